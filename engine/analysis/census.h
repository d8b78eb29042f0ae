#pragma once

#include "engine/library/census_file.h"

namespace mancala {

/// Tries for so long to prove the first round. Playing out the line is not counted in that.
/// Nothing if the control cancelled it.
std::optional<CensusEntry> takeCensus(const RuleSet& rules, std::chrono::seconds allowed,
                                      const SearchControl& control = {});

} // namespace mancala
