#include "engine/analysis/census.h"

#include "engine/analysis/solution.h"
#include "engine/boards/rule_file.h"

#include <ctime>

namespace mancala {
namespace {

CensusEntry::Verdict verdictOf(GameValue value, Side mover) {
    using enum CensusEntry::Verdict;
    if (value == GameValue::Draw) {
        return Draw;
    }
    return (value == GameValue::Win) == (mover == Side::South) ? SouthWins : NorthWins;
}

bool isBeyondDoubt(const RuleSet& rules, const Game& game) {
    const Seeds most = std::max(game.score(Side::South), game.score(Side::North));
    return game.outcome() || (rules.decidingTotal && 2 * most > *rules.decidingTotal);
}

} // namespace

std::optional<CensusEntry> takeCensus(const RuleSet& rules, std::chrono::seconds allowed,
                                      const SearchControl& control) {
    const RuleSet round = firstRoundOf(rules);
    const std::unique_ptr<Game> game = round.newGame();
    const auto solveWithin = [&](std::chrono::seconds time) {
        std::atomic<bool> isUp = false;
        const std::clock_t end = std::clock() + time.count() * CLOCKS_PER_SEC;
        const auto watch = [&, asked = 0U](const Progress& progress) mutable {
            constexpr unsigned betweenReadings = 64;
            isUp = isUp || !control.mayGoOn(progress) ||
                   (++asked % betweenReadings == 0 && std::clock() >= end);
        };
        return solutionOf(round, *game, {}, {.cancelled = &isUp, .onProgress = watch});
    };
    CensusEntry entry{rules.rules, rules.digest, static_cast<int>(allowed.count())};
    std::optional<Solution> solution = solveWithin(allowed);
    if (solution) {
        entry.result = verdictOf(solution->value, game->mover());
    }
    while (solution && game->moves().size() < longestCensusLine) {
        // Only the Kalah solver tells one losing move from another.
        const bool resists = solution->value == GameValue::Loss && !solution->margin;
        const Opponent master{.method = Method::Master, .thousands = 20};
        static_cast<void>(game->play(resists ? game->think(master, 1)->move : solution->move));
        while (game->legalMoves().size() == 1 && !isBeyondDoubt(round, *game) &&
               game->moves().size() < longestCensusLine) {
            static_cast<void>(game->play(game->legalMoves().front().name));
        }
        solution = isBeyondDoubt(round, *game) ? std::nullopt : solveWithin(4 * allowed);
    }
    entry.line = game->moves();
    return control.isCancelled() ? std::nullopt : std::optional(entry);
}

bool isQuickForcedWin(const RuleSet& rules) {
    using enum CensusEntry::Verdict;
    constexpr int fewTurns = 4;
    const std::optional<CensusEntry> entry = censusOf(rules);
    const std::unique_ptr<Game> game = rules.newGame();
    if (!entry || !entry->isProved() || entry->result == Draw || game->geometry().solitaire) {
        return false;
    }
    const Side loser = entry->result == SouthWins ? Side::North : Side::South;
    int turns = 0;
    for (const std::string& move : entry->line) {
        turns += game->play(move)->mover == loser && game->mover() != loser ? 1 : 0;
    }
    constexpr std::uint64_t shortProof = 300'000;
    return turns <= 1 || (turns <= fewTurns && firstRoundOf(rules).newGame()->prove(
                                                   {16}, {.mostPositions = shortProof}));
}

} // namespace mancala
