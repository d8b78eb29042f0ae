#pragma once

#include "engine/game/rule_set.h"
#include "engine/match/cross_table.h"

namespace mancala {

/// A rule set's file in `resources/ratings/`.
struct ShippedRatings {
    struct Standing {
        Opponent opponent;
        Rating rating;
        double positions = 0; ///< for a move
        double seconds = 0;
    };

    explicit ShippedRatings(const RuleSet& board);

    std::vector<Standing> standings;
    int games = 0;
};

} // namespace mancala
