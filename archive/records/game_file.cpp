#include "archive/records/game_file.h"

#include "archive/records/encoding.h"
#include "archive/records/file_kind.h"
#include "engine/record/writer.h"

#include <QFile>
#include <QFileInfo>

namespace mancala {

namespace {

constexpr std::size_t mostFileBytes = FiledGames::mostMegabytes << 20U;

Result<std::string> bytesOfGameFile(const QString& path) {
    QFile file(path);
    const auto unreadable = [&] {
        return phrase("Record", "It cannot be read: %1.").with(file.errorString().toStdString());
    };
    if (QFileInfo(path).isDir()) {
        return phrase("Record", "It is a folder, not a game file.");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable();
    }
    if (std::cmp_greater(file.size(), mostFileBytes)) {
        return FiledGames::tooLarge();
    }
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(file.size()));
    for (QByteArray more = file.read(1 << 20); !more.isEmpty(); more = file.read(1 << 20)) {
        bytes.append(more.data(), static_cast<std::size_t>(more.size()));
        if (bytes.size() > mostFileBytes) { // a pipe has no size
            return FiledGames::tooLarge();
        }
    }
    if (file.error() != QFile::NoError) {
        return unreadable();
    }
    return bytes;
}

} // namespace

Result<GameFile> openGameFile(const QString& path, const std::string& encoding,
                              const ogn::ReadOptions& options, const SearchControl& control) {
    Result<std::string> bytes = bytesOfGameFile(path);
    if (!bytes) {
        return bytes.error();
    }
    Result<DecodedText> text = decodeText(std::move(*bytes), encoding);
    if (!text) {
        return *text.error().pattern == '\0' ? refusalOfOtherFile(path, false) : text.error();
    }
    if (const std::optional<Phrase> refusal = refusalOfBracedText(text->utf8)) {
        return *refusal;
    }
    Result<FiledGames> games = FiledGames::index(std::move(text->utf8), options, control);
    if (!games) {
        const bool gameless =
            std::string_view(games.error().pattern) == FiledGames::noGame().pattern;
        return gameless ? refusalOfOtherFile(path, true) : games.error();
    }
    return GameFile{std::move(*games), text->assumed, text->excerpt};
}

GameFileWriter::GameFileWriter(const QString& path, const QString& source)
    : m_file(path), m_replacesSource(!source.isEmpty() && isSameFile(path, source)) {}

bool GameFileWriter::add(const Record& record) {
    const std::string text = ogn::write(record);
    if (text.size() > ogn::Splitter::mostTokens) {
        m_holdsOverlongGame = m_holdsOverlongGame || !ogn::Splitter(text).next();
    }
    return addText(std::string_view(text).substr(0, text.size() - 1));
}

bool GameFileWriter::addText(std::string_view text) {
    const std::string lines = std::string(m_bytes > 0 ? "\n" : "").append(text) + '\n';
    m_bytes += lines.size();
    return m_file.write(lines);
}

std::optional<Phrase> GameFileWriter::commit() {
    if (m_replacesSource && (m_bytes > mostFileBytes || m_holdsOverlongGame)) {
        return phrase("Record", "Written out in full, these games would be too long to open again, "
                                "so the file is left as it was. Save them under another name.");
    }
    return m_file.commit();
}

} // namespace mancala
