#pragma once

#include "engine/search/report.h"

namespace mancala {

/// What a search found of a position.
struct SearchedEntry {
    static constexpr std::uint8_t noMove = 255;

    std::int16_t score = 0;
    std::uint8_t move = noMove; ///< by its place among the legal moves
    std::uint8_t depth = 0;     ///< 0 if only the move can be trusted
    Bound bound = Bound::Exact;

    /// Whether its score, as the search counts it, falls on the side that it is a bound for.
    bool settles(int itsScore, int beta) const {
        return bound != (itsScore >= beta ? Bound::Upper : Bound::Lower);
    }
};

} // namespace mancala
