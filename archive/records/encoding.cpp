#include "archive/records/encoding.h"

#include <QStringDecoder>

#include <algorithm>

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

/// Qt has Windows's code pages only where it was built with ICU.
QString fromCodePage(QByteArrayView line) {
    static const QString western = QStringLiteral("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ");
    const auto isLetter = [](char byte) { return static_cast<uchar>(byte) >= 0xc0; };
    const bool cyrillic = std::search_n(line.begin(), line.end(), 4, true, [&](char byte, bool) {
                              return isLetter(byte);
                          }) != line.end();
    QString text = QString::fromLatin1(line);
    for (QChar& sign : text) {
        if (cyrillic && sign.unicode() >= 0xc0) {
            sign = QChar(u'А' + sign.unicode() - 0xc0);
        } else if (sign.unicode() >= 0x80 && sign.unicode() < 0xa0) {
            sign = western[sign.unicode() - 0x80];
        }
    }
    return text;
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
    std::string text;
    while (!rest.isEmpty()) { // line by line, since files in two encodings get joined
        const auto* end =
            std::ranges::find_if(rest, [](char byte) { return byte == '\n' || byte == '\r'; });
        const QByteArrayView line =
            rest.first(std::min<qsizetype>(end - rest.begin() + 1, rest.size()));
        text += line.isValidUtf8() ? std::string(line.begin(), line.end())
                                   : fromCodePage(line).toStdString();
        rest = rest.sliced(line.size());
    }
    return text;
}

} // namespace mancala
