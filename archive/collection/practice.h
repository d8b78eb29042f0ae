#pragma once

#include "archive/collection/collection.h"
#include "engine/analysis/review.h"

/// What a collection gives its owner to practise. Each function throws DatabaseError.
namespace mancala {

struct RepertoireLine {
    qint64 id = 0;
    Side side = Side::South; ///< whose moves are to be learnt
    Record record;
};

/// By board and side. A line whose board is unavailable is kept, and not listed.
std::vector<RepertoireLine> repertoireOf(Collection& collection);
/// The moves up to `place`. They replace any line that they continue. False if one of the side's
/// lines has them all already.
bool addToRepertoire(Collection& collection, const Record& record, Record::Place place, Side side);
void removeFromRepertoire(Collection& collection, qint64 id);

/// A move of the player's own that a review called a mistake or a blunder.
struct OwnMistake {
    qint64 gameId = 0;
    QString opponent;
    QString date;
    const RuleSet* rules = nullptr;
    std::shared_ptr<const Game> before;
    int moveNumber = 0;
    ReviewedMove move;
};

inline constexpr std::size_t mostMistakes = 100;

/// From the latest games first, and each position once.
std::vector<OwnMistake> mistakesIn(Collection& collection, const QString& ownName);

} // namespace mancala
