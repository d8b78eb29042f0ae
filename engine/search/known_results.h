#pragma once

#include "engine/rules/rules.h"
#include "engine/search/proof.h"
#include "engine/search/report.h"

#include <functional>

namespace mancala {

/// What a proof may take as given, without playing on. A goal is a draw or a win.
template <Rules R>
struct KnownResults {
    using Position = typename R::Position;

    /// All the seeds, under rules by which a side that has won over half of them must win.
    std::optional<Seeds> decidingTotal;
    /// An endgame table's word, for the mover. Empty if there is no table.
    std::function<std::optional<Margin>(const Position&)> marginOf;
    bool circlingDraws = false;

    /// What the other side must reach, to keep a side from this goal.
    static GameValue answerTo(GameValue goal) {
        return goal == GameValue::Win ? GameValue::Draw : GameValue::Win;
    }

    /// Whatever is played.
    bool isInHand(const R& rules, const Position& position, Side side, GameValue goal) const {
        const Seeds spare = goal == GameValue::Draw ? 1 : 0;
        return decidingTotal && 2 * rules.score(position, side) + spare > *decidingTotal;
    }

    /// Whether the table says that the side can force it, were there no history.
    bool canForce(const Position& position, Side side, GameValue goal) const {
        const std::optional<Margin> movers = marginOf ? marginOf(position) : std::nullopt;
        if (!movers) {
            return false;
        }
        const Margin margin = side == position.mover ? *movers : -*movers;
        if (goal == GameValue::Win) {
            return margin.least > 0;
        }
        return (circlingDraws ? margin.most : margin.least) >= 0;
    }
};

} // namespace mancala
