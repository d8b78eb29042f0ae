#pragma once

#include "engine/analysis/odds.h"

namespace mancala {

/// One move of a game as `master` judges it. The grade and the best move come from one search, so
/// the best move is never a mistake.
struct ReviewedMove {
    std::string move;
    Side mover = Side::South;
    Report appraisal; ///< empty for a seed of a set-up, which is not judged
    Grade grade = Grade::Good;
    double cost = 0;          ///< in winning chances
    double southChance = 0.5; ///< once it has been played

    /// Takes an appraisal that has this move among its candidates, and what follows from it.
    void judge(Report appraised, const RuleSet& rules);
};

/// Whether a review judges it. A seed of a set-up and an agreed stop are passed over.
bool isAChoice(std::string_view move, const Game& game);

/// Judges the moves that `game` has played, in order, and tells `watcher` of each. It has no clock,
/// so it says the same every time. False if the control stopped it.
bool review(const RuleSet& rules, const Game& game, const SearchControl& control,
            const std::function<void(const ReviewedMove&)>& watcher);

} // namespace mancala
