#pragma once

#include "archive/whole_file.h"
#include "engine/record/filed_games.h"

namespace mancala {

struct GameFile {
    FiledGames games;
    /// Empty for Unicode, and for an encoding that was named.
    std::string assumedEncoding;
    /// A few of its bytes, by which a person could tell the right encoding.
    std::string excerpt;
};

/// Finds the games of a file. With no `encoding`, `decodeText` decides. The error is empty if the
/// control stopped the reading. Progress counts per cent.
Result<GameFile> openGameFile(const QString& path, const std::string& encoding = {},
                              const ogn::ReadOptions& options = {},
                              const SearchControl& control = {});

/// Writes games to a file one by one. The old file stays until `commit`.
class GameFileWriter {
public:
    /// `source` is the file that the games came from, if any.
    GameFileWriter(const QString& path, const QString& source);

    /// False once the writing has failed.
    bool add(const Record& record);
    /// For a game that could not be read.
    bool addText(std::string_view text);
    [[nodiscard]] std::optional<Phrase> commit();
    /// What has failed so far.
    const std::optional<Phrase>& trouble() const { return m_file.trouble(); }

private:
    WholeFile m_file;
    bool m_replacesSource;
    std::size_t m_bytes = 0;
    bool m_holdsOverlongGame = false;
};

} // namespace mancala
