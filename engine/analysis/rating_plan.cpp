#include "engine/analysis/rating_plan.h"

#include "engine/core/hash.h"
#include "engine/library/registry.h"

#include <algorithm>

namespace mancala {

Opponent ratedAs(Opponent opponent) {
    if (opponent.hasClock() && opponent.method != Method::Outside) {
        opponent.thousands = opponent.method == Method::Master ? 25 : 10;
    }
    return opponent;
}

Tournament ratingPlan(const RuleSet& rules) {
    std::vector<Opponent> field{ratedAs({Method::MonteCarlo}), ratedAs({Method::Master})};
    for (const char* id : {"random", "greedy", "five-replies", "minimax-3", "alphabeta-3",
                           "alphabeta-5", "monte-carlo-3k", "master-1k", "master-5k"}) {
        field.push_back(*Opponent::parse(id));
    }
    for (const Opponent& level : rules.levels.named) {
        // The strength scale places every skill of `casual` among the rest.
        if (level.method != Method::Casual && std::ranges::find(field, level) == field.end()) {
            field.push_back(level);
        }
    }
    const bool balanced = rules.levels.balancedTurns > 0;
    return {.rules = &rules,
            .entrants = {field.begin(), field.end()},
            .gamesEach = isUsual(rules) ? 12 : 6,
            .seed = 1,
            .openingMoves = balanced ? 0 : 4,
            .balanced = balanced};
}

std::string ratingFingerprint(const RuleSet& rules) {
    const Tournament plan = ratingPlan(rules);
    std::string decisive = rules.digest;
    for (const Entrant& entrant : plan.entrants) {
        decisive.append(" ") += entrant.name;
    }
    std::uint64_t digest = hashOf({static_cast<std::uint64_t>(plan.gamesEach), plan.seed,
                                   static_cast<std::uint64_t>(plan.openingMoves)});
    for (const unsigned char byte : decisive) {
        digest = hashOf({digest, byte});
    }
    return std::to_string(digest);
}

} // namespace mancala
