#include "archive/collection/query.h"

#include "archive/catalogue/words.h"

#include <algorithm>

namespace mancala {
namespace {

/// A game that is dated only to its year or month is in any period that overlaps that.
bool isInPeriod(const QString& date, const QString& from, const QString& until) {
    if (from.isEmpty() && until.isEmpty()) {
        return true;
    }
    return !date.isEmpty() && date >= QStringView(from).left(date.size()) &&
           QStringView(date).left(until.size()) <= until;
}

GameResult winOf(Side side) {
    return side == Side::South ? GameResult::SouthWon : GameResult::NorthWon;
}

/// With the query's player on `side`. Its names have been folded.
bool fitsFrom(Side side, const Query& query, const CollectedGame& game) {
    using enum Query::Outcome;
    if (query.outcome == Won || query.outcome == Lost) {
        const bool isNamed = !query.player.isEmpty() || game.sideOf(query.ownName) == side;
        if (!isNamed || game.line.result != winOf(query.outcome == Won ? side : !side)) {
            return false;
        }
    } else if (query.outcome != Any &&
               static_cast<int>(query.outcome) != static_cast<int>(game.line.result)) {
        return false;
    }
    return game.foldedPlayers[side].contains(query.player) &&
           game.foldedPlayers[!side].contains(query.opponent);
}

bool fits(const Query& query, const CollectedGame& game) {
    return game.shelf == query.shelf && (!query.board || game.board == *query.board) &&
           (!query.ownOnly || game.isOwn(query.ownName)) &&
           (query.set.isEmpty() || game.sets.contains(query.set)) &&
           game.foldedEvent.contains(query.event) &&
           isInPeriod(game.date, query.from, query.until) &&
           (fitsFrom(Side::South, query, game) || fitsFrom(Side::North, query, game)) &&
           (!query.position || game.line.plyOf(*query.position));
}

std::tuple<QStringView, int, qint64> rankOf(const CollectedGame& game, Query::Order order) {
    switch (order) {
    case Query::Order::South:
        return {game.foldedPlayers[Side::South], 0, game.id};
    case Query::Order::North:
        return {game.foldedPlayers[Side::North], 0, game.id};
    case Query::Order::Result:
        return {{}, static_cast<int>(game.line.result), game.id};
    case Query::Order::Length:
        return {{}, game.length(), game.id};
    case Query::Order::Event:
        return {game.foldedEvent, 0, game.id};
    case Query::Order::Date:
        return {game.date, 0, game.id};
    case Query::Order::Added:
        break;
    }
    return {{}, 0, game.id};
}

} // namespace

static_assert(static_cast<int>(Query::Outcome::SouthWon) ==
                  static_cast<int>(GameResult::SouthWon) &&
              static_cast<int>(Query::Outcome::NorthWon) == static_cast<int>(GameResult::NorthWon));

Query::Found Query::find(const std::vector<CollectedGame>& games) const {
    Query plain = *this;
    for (QString* name : {&plain.player, &plain.opponent, &plain.event, &plain.ownName}) {
        *name = folded(*name);
    }
    Found found;
    for (const CollectedGame& game : games) {
        if (fits(plain, game)) {
            found.push_back(&game);
        }
    }
    return found;
}

Query::Found Query::page(Found found, std::size_t skipped, std::size_t most) const {
    const auto precedes = [this](const CollectedGame* one, const CollectedGame* other) {
        return descending ? rankOf(*other, order) < rankOf(*one, order)
                          : rankOf(*one, order) < rankOf(*other, order);
    };
    const auto first = found.begin() + static_cast<std::ptrdiff_t>(std::min(skipped, found.size()));
    const auto last =
        first + static_cast<std::ptrdiff_t>(std::min<std::size_t>(most, found.end() - first));
    std::nth_element(found.begin(), last, found.end(), precedes);
    std::nth_element(found.begin(), first, last, precedes);
    std::sort(first, last, precedes);
    return {first, last};
}

CollectionContents::CollectionContents(const std::vector<CollectedGame>& games) {
    for (const CollectedGame& game : games) {
        binned += game.shelf == Shelf::Bin ? 1 : 0;
        if (game.shelf == Shelf::Kept) {
            ++kept;
            ++boards[{game.board.game, game.board.rules}];
            for (const QString& set : game.sets) {
                ++sets[set];
            }
        }
    }
}

} // namespace mancala
