#pragma once

#include "engine/endgame/kalah_solver.h"
#include "engine/game/rule_set.h"

namespace mancala {

/// What has been proved of a position, for the side to move.
struct Solution {
    GameValue value = GameValue::Draw;
    std::string move;            ///< keeps the value; empty in a game that is over
    std::optional<Seeds> margin; ///< the final one, which only the Kalah solver finds
};

/// The start of these rules as the Kalah solver takes it, if they are Kalah's.
std::optional<KalahPuzzle> kalahPuzzleOf(const RuleSet& rules);
std::string ruleFileOf(const KalahPuzzle& puzzle);

/// A game's earlier moves count towards a repetition. Nothing if the control stopped it.
std::optional<Solution> solutionOf(const RuleSet& rules, const Game& game,
                                   const ProofRequest& request, const SearchControl& control = {});
/// Its move is named by its letter.
std::optional<Solution> solutionOf(const KalahPuzzle& puzzle, const SearchControl& control = {});

} // namespace mancala
