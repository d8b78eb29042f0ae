#pragma once

#include "engine/library/move_cost.h"

namespace mancala {

/// Finds a rule set's levels and streak ladder by play. Every limit is on counted work, so the
/// answer is the same on any computer.
struct LevelSearch {
    /// A step of the ladder, with its score against the one below. Those that were too dear to
    /// play have none.
    struct Step {
        Opponent opponent;
        std::optional<double> score;
        std::uint64_t mostPositions = 0; ///< for one move, on the sample positions
    };

    struct Found {
        Levels levels;
        std::vector<Step> steps;
    };

    const RuleSet* rules = nullptr;
    int effort = 1; ///< multiplies the games of each match, and the work allowed for all of them
    /// Keeps the rule set's present opponents, and only measures them and the cost.
    bool keepsOpponents = false;

    /// Nothing if the control stopped it. Progress counts positions.
    std::optional<Found> run(const SearchControl& control = {}) const;
    /// The estimated Easy, with less attention until it clearly loses to `normal`.
    Opponent easyBelow(const Opponent& normal, const MoveCost& cost,
                       const SearchControl& control = {}) const;
};

} // namespace mancala
