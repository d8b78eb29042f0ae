#pragma once

#include "engine/endgame/kalah_solver.h"
#include "engine/game/rule_set.h"

namespace mancala {

/// These rules as the Kalah solver takes them, if they are Kalah's.
std::optional<KalahRules> kalahRulesOf(const RuleSet& rules);
std::string ruleFileOf(const KalahRules& kalah);

KalahSolver::Rows kalahRowsOf(const Game& game);

/// The shipped weights of the solver's guide.
const Network* kalahGuide();

} // namespace mancala
