#include "archive/records/encoding.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <utility>

namespace mancala {

namespace {

/// Without a mark, the zero halves of ASCII letters give UTF-16 away.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked && marked != QStringConverter::Utf8) {
        return marked;
    }
    const QByteArray sample = bytes.left(4096);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = 0; at < sample.size(); ++at) {
        zeros[at % 2] += sample[at] == '\0' ? 1 : 0;
    }
    if (std::min(zeros[0], zeros[1]) > sample.size() / 32 ||
        zeros[0] + zeros[1] <= sample.size() / 4) {
        return std::nullopt;
    }
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Whether bytes that are not UTF-8 hold a Cyrillic word, or a tuzdyk's Cyrillic "x".
bool looksCyrillic(QByteArrayView line) {
    static const QRegularExpression sign(R"([\xa8\xb8\xc0-\xff]{3}|\d\d[\xd5\xf5])");
    return !line.isValidUtf8() && QString::fromLatin1(line).contains(sign);
}

/// Windows-1251 or 1252. Qt has those code pages only where it was built with ICU.
QString fromCodePage(QByteArrayView line, bool fileIsCyrillic) {
    static const QString western = QStringLiteral("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ");
    static const QString aboveThem = QStringLiteral("\u00a0ЎўЈ¤Ґ¦§Ё©Є«¬\u00ad®Ї°±Ііґµ¶·ё№є»јЅѕї");
    static const QRegularExpression accentedWord(R"([a-z][\xc0-\xff]|[\xc0-\xff][a-z])");
    QString text = QString::fromLatin1(line);
    const bool cyrillic = looksCyrillic(line) || (fileIsCyrillic && !text.contains(accentedWord));
    for (QChar& sign : text) {
        const int code = sign.unicode();
        if (cyrillic && code >= 0xa0) {
            sign = code >= 0xc0 ? QChar(u'А' + code - 0xc0) : aboveThem[code - 0xa0];
        } else if (code >= 0x80 && code < 0xa0) {
            sign = western[code - 0x80];
        }
    }
    return text;
}

/// Takes the next line from `rest`, with its end.
QByteArrayView takeLine(QByteArrayView& rest) {
    const auto* end =
        std::ranges::find_if(rest, [](char byte) { return byte == '\n' || byte == '\r'; });
    const qsizetype length = std::min<qsizetype>(end - rest.begin() + 1, rest.size());
    return std::exchange(rest, rest.sliced(length)).first(length);
}

} // namespace

std::optional<std::string> utf8From(const QByteArray& bytes) {
    if (const auto wide = wideEncodingOf(bytes)) {
        return QString(QStringDecoder(*wide)(bytes)).toStdString();
    }
    QByteArrayView rest(bytes);
    while (rest.endsWith('\0')) { // padding
        rest.chop(1);
    }
    if (rest.contains('\0')) {
        return std::nullopt;
    }
    bool cyrillic = false;
    for (QByteArrayView ahead = rest; !cyrillic && !ahead.isEmpty();) {
        cyrillic = looksCyrillic(takeLine(ahead));
    }
    std::string text;
    while (!rest.isEmpty()) { // line by line, since files in two encodings get joined
        const QByteArrayView line = takeLine(rest);
        text += line.isValidUtf8() ? std::string(line.begin(), line.end())
                                   : fromCodePage(line, cyrillic).toStdString();
    }
    return text;
}

} // namespace mancala
