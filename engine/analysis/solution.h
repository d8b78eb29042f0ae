#pragma once

#include "engine/game/oracle.h"
#include "engine/oracle/kalah_rules.h"

namespace mancala {

/// Worked out from nothing, with no book. A game's earlier moves count towards a repetition. Only
/// Kalah's solver uses more than one thread. Of the checkpoint only the store need be given.
/// Nothing if the control stopped it.
std::optional<Solution> solutionOf(const RuleSet& rules, const Game& game,
                                   const ProofRequest& request, const SearchControl& control = {});
/// Of the start. Its move is named by its letter.
std::optional<Solution> solutionOf(const KalahRules& board, const ProofRequest& request,
                                   const SearchControl& control = {});

} // namespace mancala
