#pragma once

#include "archive/collection/collected_game.h"

#include <QMap>

namespace mancala {

/// Which games of a collection are wanted, and in what order. What is empty takes any.
struct Query {
    /// `Won` and `Lost` are `player`'s or, if none is given, the collection's owner's.
    enum class Outcome : std::uint8_t { Any, SouthWon, Drawn, NorthWon, Won, Lost };
    enum class Order : std::uint8_t { Added, South, North, Result, Length, Event, Date };

    // Part of a name, in any case and with or without accents.
    QString player;
    QString opponent;
    QString event;
    // As `dateIn` gives them. Both ends are included.
    QString from;
    QString until;
    Outcome outcome = Outcome::Any;
    std::optional<BoardKey> board;
    std::optional<PositionKey> position;
    QString set;
    Shelf shelf = Shelf::Kept;
    bool ownOnly = false;
    QString ownName;
    Order order = Order::Added;
    bool descending = true;

    using Found = std::vector<const CollectedGame*>;

    /// In the order of adding.
    Found find(const std::vector<CollectedGame>& games) const;
    /// Those that would stand at these places if all were sorted.
    Found page(Found found, std::size_t skipped, std::size_t most) const;
};

/// What a collection's filters can offer, with the number of games in each.
struct CollectionContents {
    QMap<QString, int> sets;
    QMap<std::pair<QString, QString>, int> boards; ///< by game and rules
    int kept = 0;
    int binned = 0;

    CollectionContents() = default;
    explicit CollectionContents(const std::vector<CollectedGame>& games);
};

} // namespace mancala
