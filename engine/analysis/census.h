#pragma once

#include "engine/library/census_file.h"

namespace mancala {

/// Tries to prove the first round for so much of the processor's time, however busy the computer
/// is. Playing out the line is not counted in that. Nothing if the control cancelled it.
std::optional<CensusEntry> takeCensus(const RuleSet& rules, std::chrono::seconds allowed,
                                      const SearchControl& control = {});

/// The census has a win, in a game for two, that leaves the loser one turn at most, or a few
/// and has a short proof. A few lines learnt by heart could then win game after game.
bool isQuickForcedWin(const RuleSet& rules);

} // namespace mancala
