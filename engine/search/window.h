#pragma once

#include "engine/search/report.h"

namespace mancala {

/// The scores that can still change a choice higher up: above `alpha` and below `beta`.
struct Window {
    int alpha;
    int beta;

    Window operator-() const { return {-beta, -alpha}; }

    /// Whether a score can fall inside it, as it does along the best line.
    bool isPrincipal() const { return beta - alpha > 1; }

    /// What a search within this window knows when it returns `score`.
    Bound boundOn(int score) const {
        if (score <= alpha) {
            return Bound::Upper;
        }
        return score >= beta ? Bound::Lower : Bound::Exact;
    }
};

} // namespace mancala
