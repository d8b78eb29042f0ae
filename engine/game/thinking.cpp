#include "engine/game/game.h"
#include "engine/game/oracle.h"

#include <algorithm>

namespace mancala {
namespace {

using std::chrono::milliseconds;

/// What a proof leaves `master` to do.
struct Finding {
    Solution solution;
    bool bindsMove = false; ///< it is no matter of taste which move is played
};

/// A search reads a long turn as many moves, and knows no game to be won before its end. A proof
/// does both better, and gets a small share of the time.
std::optional<Finding> findingOn(const Game& game, const SearchControl& control,
                                 const SearchOptions& options) {
    constexpr int shares = 40;
    constexpr milliseconds longestForSolver(2000);
    constexpr std::size_t megabytes = 4;
    const milliseconds movetime = options.movetime.value_or(SearchOptions::usualMovetime);
    if (const Oracle* oracle = options.resources.oracle.get()) {
        std::atomic<bool> stops = false;
        const auto watch = [&](const Progress& progress) {
            stops = !control.mayGoOn(progress) ||
                    (options.hooks.hurry != nullptr && *options.hooks.hurry);
        };
        if (const std::optional<Solution> known =
                oracle->solution(game, std::min(movetime / 2, longestForSolver),
                                 {.cancelled = &stops, .onProgress = watch})) {
            return Finding{*known, known->value != GameValue::Loss};
        }
    }
    const milliseconds share = std::min(movetime / shares, milliseconds(25));
    // With no table, whose wins the search sees for itself, each proof is of the quickest win.
    const std::optional<Proof> proof =
        share.count() == 0
            ? std::nullopt
            : game.prove({megabytes}, {control.cancelled, SearchControl::Clock::now() + share});
    if (!proof) {
        return std::nullopt;
    }
    return Finding{{proof->value, game.legalMoves()[proof->move].name},
                   proof->value != GameValue::Loss && !proof->anyMoveDoes};
}

/// A lost game keeps the search's move and scores, which tell where the other side may go wrong.
void addFinding(Report& report, const Finding& finding) {
    const Solution& solution = finding.solution;
    if (solution.value == GameValue::Win && report.chosen().score > provedWinScore) {
        return; // the search has seen the very end
    }
    const std::string move = finding.bindsMove ? solution.move : report.move;
    Candidate& chosen = *std::ranges::find(report.candidates, move, &Candidate::move);
    if (std::exchange(report.move, move) != move) {
        chosen = {.move = move, .depth = chosen.depth, .line = {move}};
    }
    chosen.proved = solution.value;
    chosen.margin = move == solution.move ? solution.margin : std::nullopt;
    if (solution.value != GameValue::Loss) {
        chosen.score = solution.value == GameValue::Win ? provedWinScore : 0;
        for (Candidate& other : report.candidates) {
            other.score = std::min(other.score, chosen.score);
        }
    }
}

std::optional<Report> perfectTurn(const Game& game, SearchControl control,
                                  const SearchOptions& options) {
    if (control.deadline) { // a quarter is kept for `master`
        *control.deadline -= (*control.deadline - SearchControl::Clock::now()) / 4;
    }
    const Oracle* oracle = options.resources.oracle.get();
    return oracle == nullptr ? std::nullopt : oracle->perfectMove(game, options.lines > 1, control);
}

} // namespace

std::optional<Report> Game::think(const Opponent& opponent, std::uint64_t seed,
                                  const SearchControl& control,
                                  const SearchOptions& options) const {
    const auto began = SearchControl::Clock::now();
    SearchControl timed = control;
    if (opponent.method == Method::MonteCarlo && (options.movetime || opponent.hasClock())) {
        const auto deadline = began + options.movetime.value_or(SearchOptions::usualMovetime);
        timed.deadline = std::min(deadline, control.deadline.value_or(deadline));
    }
    const Opponent master{Method::Master};
    Opponent chooser = opponent;
    std::optional<Report> report;
    if (opponent.method == Method::Perfect) {
        report = perfectTurn(*this, control, options);
        if (!report) {
            chooser = master;
            report = search(master, seed, control, options);
        }
    } else if (opponent == master && options.lines == 1 && options.onlyMoves.empty() &&
               !options.exhaustive) {
        report = proveThenSearch(seed, control, options);
    } else {
        report = search(opponent, seed, timed, options);
    }
    if (opponent.method >= Method::MonteCarlo && control.isCancelled()) {
        return std::nullopt; // these answer even when they are stopped
    }
    if (report) {
        report->opponent = chooser.id();
        report->seconds = secondsSince(began);
    }
    return report;
}

std::optional<Report> Game::proveThenSearch(std::uint64_t seed, const SearchControl& control,
                                            SearchOptions options) const {
    constexpr milliseconds onceBound(100);
    const auto began = SearchControl::Clock::now();
    const milliseconds movetime = options.movetime.value_or(SearchOptions::usualMovetime);
    // With more time than the usual, it reads further than the book's searches did.
    if (options.usesBook && options.resources.oracle && movetime <= SearchOptions::usualMovetime) {
        if (std::optional<Report> report = options.resources.oracle->bookMove(*this, seed)) {
            return report;
        }
    }
    const std::optional<Finding> finding = findingOn(*this, control, options);
    const milliseconds left =
        std::max(movetime - std::chrono::floor<milliseconds>(SearchControl::Clock::now() - began),
                 milliseconds(1));
    options.movetime = finding && finding->bindsMove ? std::min(left, onceBound) : left;
    std::optional<Report> report = search({Method::Master}, seed, control, options);
    if (report && finding) {
        addFinding(*report, *finding);
    }
    return report;
}

} // namespace mancala
