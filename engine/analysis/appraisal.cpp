#include "engine/analysis/appraisal.h"

#include <algorithm>

namespace mancala {

std::optional<Report> appraise(const Game& game, int thousands, const SearchControl& control) {
    // A stop in the middle of a depth would leave some moves read less deeply than others.
    std::optional<Report> lastWhole;
    SearchOptions searchOptions{.lines = static_cast<int>(game.legalMoves().size()),
                                .usesLearned = true};
    searchOptions.hooks.onDepth = [&](const Report& report) { lastWhole = report; };
    const Opponent master{.method = Method::Master, .thousands = thousands};
    return game.think(master, 1, control, searchOptions) ? lastWhole : std::nullopt;
}

int tempered(int score) {
    constexpr int largeLead = 50 * hundredths;
    return std::clamp(score, -largeLead, largeLead);
}

int costOf(const Report& appraisal, std::string_view move) {
    return tempered(appraisal.chosen().score) - tempered(appraisal.of(move).score);
}

} // namespace mancala
