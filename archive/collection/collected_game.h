#pragma once

#include "archive/store/records.h"
#include "engine/record/explorer.h"
#include "engine/record/filed_game.h"

namespace mancala {

/// A game that has been emptied from the bin leaves a mark, so that one of the player's own is not
/// collected again.
enum class Shelf : std::uint8_t { Kept, Bin, Gone };

/// What a game of the collection is searched by.
struct CollectedGame {
    qint64 id = 0;
    Shelf shelf = Shelf::Kept;
    QStringList sets;
    bool reviewed = false;
    QString ownId;               ///< among the finished games of the store, if it was played here
    std::optional<Side> ownSide; ///< in such a game against the machine

    BoardKey board;
    BySide<QString> players;
    QString event;
    QString date;  ///< as `dateIn` gives it
    QString score; ///< the result as it is written
    MainLine line;
    qint64 identity = 0;   ///< the same for the same moves by the same players on the same day
    qint64 annotation = 0; ///< of its notes and variations; 0 if it has none

    // Without case or accents. These are not stored.
    BySide<QString> foldedPlayers;
    QString foldedEvent;

    int length() const { return std::max(0, static_cast<int>(line.positions.size()) - 1); }
    /// The player's, who in a game from elsewhere is known by name. The name is folded.
    std::optional<Side> sideOf(const QString& ownName) const;
    bool isOwn(const QString& ownName) const { return !ownId.isEmpty() || sideOf(ownName); }
};

/// A game on its way into the collection.
struct NewGame {
    CollectedGame summary;
    std::string text; ///< OGN that names its board, and holds any rules that are not shipped
    QString review;

    NewGame() = default;
    explicit NewGame(const Record& record);
};

/// The one game of a `NewGame`'s text.
FiledGame readCollected(const std::string& text);

/// "2024-12-26", "2024-12" or "2024", as far as the text is sure; empty if it gives no year.
QString dateIn(const QString& text);

} // namespace mancala
