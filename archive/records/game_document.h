#pragma once

#include "engine/record/filed_games.h"

#include <QString>

#include <map>

namespace mancala {

/// Games that are open for editing. One of them is current; of the others, only those that have
/// been edited are held as records.
class GameDocument {
public:
    /// With no games.
    GameDocument() = default;
    explicit GameDocument(Record only);
    /// `game` is the one at `index`, which becomes current.
    GameDocument(FiledGames games, int index, FiledGame game);

    int size() const {
        return m_games.size() > 0 ? m_games.size() : static_cast<int>(m_edited.size());
    }
    int currentIndex() const { return m_index; }
    const FiledGame& current() const;
    /// Null if the current game could not be read. Call `markEdited` after changing it.
    Record* record();
    /// It may move the record.
    void markEdited();

    void select(int index);
    /// Reads the current game by one of its choices, and so any others that have that choice.
    void choose(const Reading& reading);
    FiledGame game(int index, const SearchControl& control = {}) const;

    /// Writes every game, and those that could not be read as they stand. `source` is the file that
    /// they came from. The error is empty if the control stopped it. Progress counts per cent.
    std::optional<Phrase> save(const QString& path, const QString& source,
                               const SearchControl& control = {}) const;

private:
    FiledGames m_games;
    int m_index = 0;
    FiledGame m_unedited; ///< the current game, unless it is among the edited
    std::map<int, FiledGame> m_edited;
};

} // namespace mancala
