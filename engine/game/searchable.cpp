#include "engine/game/searchable.h"

#include <algorithm>

namespace mancala {

std::optional<Report> Searchable::think(const Opponent& opponent, std::uint64_t seed,
                                        const SearchControl& control,
                                        const SearchOptions& options) const {
    const auto began = SearchControl::Clock::now();
    SearchControl timed = control;
    if (opponent.method == Method::MonteCarlo && (options.movetime || opponent.hasClock())) {
        const auto deadline = began + options.movetime.value_or(SearchOptions::usualMovetime);
        timed.deadline = std::min(deadline, control.deadline.value_or(deadline));
    }
    const bool mayProve = opponent == Opponent{Method::Master} && options.lines == 1 &&
                          options.onlyMoves.empty() && !options.exhaustive;
    std::optional<Report> report =
        mayProve ? proveThenSearch(seed, timed, options) : search(opponent, seed, timed, options);
    if (opponent.method >= Method::MonteCarlo && control.isCancelled()) {
        return std::nullopt; // these answer even when they are stopped
    }
    if (report) {
        report->opponent = opponent.id();
        report->seconds = secondsSince(began);
    }
    return report;
}

/// A search reads a long turn as many moves, and knows no game to be won before its end. A proof
/// does both better, and gets a small share of the time.
std::optional<Report> Searchable::proveThenSearch(std::uint64_t seed, const SearchControl& control,
                                                  SearchOptions options) const {
    using std::chrono::milliseconds;
    constexpr int shares = 40;
    constexpr milliseconds longest(25);
    constexpr std::size_t megabytes = 4;
    const milliseconds movetime = options.movetime.value_or(SearchOptions::usualMovetime);
    const milliseconds share = std::min(movetime / shares, longest);
    if (share.count() == 0) {
        return search({Method::Master}, seed, control, options);
    }
    // With no table, whose wins the search sees for itself, each proof is of the quickest win.
    const std::optional<Proof> proof =
        prove({megabytes}, {control.cancelled, SearchControl::Clock::now() + share});
    const bool wins = proof && proof->value == GameValue::Win;
    options.movetime =
        wins && !proof->anyMoveDoes ? std::min(movetime - share, 4 * longest) : movetime - share;
    std::optional<Report> report = search({Method::Master}, seed, control, options);
    if (!report || !wins || report->chosen().score > provedWinScore) {
        return report;
    }
    Candidate& chosen = proof->anyMoveDoes
                            ? *std::ranges::find(report->candidates, report->move, &Candidate::move)
                            : report->candidates[proof->move];
    if (chosen.move != report->move) {
        chosen = {.move = chosen.move, .depth = chosen.depth, .line = {chosen.move}};
        report->move = chosen.move;
    }
    chosen.score = provedWinScore;
    return report;
}

} // namespace mancala
