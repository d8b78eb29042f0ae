#pragma once

#include "engine/game/rule_set.h"
#include "engine/network/network.h"

namespace mancala {

/// A position, and the mover's chance of winning as its game went on to show it.
struct Sample {
    Features features;
    std::int16_t lead = 0;
    float chance = 0;
};

/// One game of `master` against itself, after a random opening and with a few random moves. The
/// control is asked before each move.
std::vector<Sample> playItself(const RuleSet& rules, const Opponent& master,
                               const SearchOptions& searchOptions, int spread, std::uint64_t seed,
                               const SearchControl& control);

} // namespace mancala
