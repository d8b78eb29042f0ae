#pragma once

#include "engine/game/rule_set.h"

namespace mancala {

/// What a few seeded games by lot say of a rule set. It is counted and not timed, so it is the same
/// on every computer, however busy.
struct MoveCost {
    int work = 1;    ///< for one move on average: see Levels::cost
    int choices = 1; ///< legal moves, on average

    /// Stops after so many moves, or sooner where they are very long.
    static MoveCost of(const RuleSet& rules, int moves);

    /// The positions that a search can examine in about a quarter of a second.
    std::uint64_t affordablePositions() const;
};

/// `casual`, with attention for about one average move.
Opponent easyFor(const MoveCost& cost);

/// Levels from the cost alone, with no games played, for a rule set that has none of its own.
Levels estimatedLevels(const MoveCost& cost);

} // namespace mancala
