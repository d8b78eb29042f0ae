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

/// How far games stray from good play.
struct Variety {
    std::size_t unsampled = 0; ///< random moves that begin every game, and are not learned from
    std::size_t movesForEachRandomOne = 24;
    int wonMoves = 15; ///< that are played once the result is in sight
};

/// Where there are few moves to choose from, the usual games repeat each other. These do not, and
/// they show more of the poor moves that a search has to judge.
inline constexpr Variety wandering{5, 8, 2};

/// One game of `master` against itself, after a random opening and with a few random moves. The
/// control is asked before each move.
std::vector<Sample> playItself(const RuleSet& rules, const Opponent& master,
                               const SearchOptions& searchOptions, int spread,
                               const Variety& variety, std::uint64_t seed,
                               const SearchControl& control);

} // namespace mancala
