#include "engine/analysis/solution.h"

#include "engine/core/hash.h"
#include "engine/endgame/endgame_table.h"
#include "engine/oracle/true_margins.h"

namespace mancala {
namespace {

/// The way to a position is part of the question, since it counts towards a repetition.
std::uint64_t keyOf(const RuleSet& rules, const Game& game) {
    std::uint64_t key = hashOfText(rules.digest + ' ' + game.start());
    for (const std::string& move : game.moves()) {
        key = hashOfText(' ' + move, key);
    }
    return key;
}

/// An ending that a short search does not settle gets a table, if it has none and one is soon
/// built.
std::optional<Proof> proofOf(const RuleSet& rules, const Game& game, ProofRequest request,
                             const SearchControl& control) {
    constexpr std::chrono::milliseconds firstTry(100);
    request.checkpoint.key = keyOf(rules, game);
    const Seeds seeds = seedsInPlay(game);
    if (!rules.endgames || seeds > rules.endgames->usualSeeds() ||
        (request.endgames != nullptr && request.endgames->seeds() >= seeds)) {
        return game.prove(request, control);
    }
    SearchControl brief = control;
    brief.deadline = std::min(SearchControl::Clock::now() + firstTry,
                              control.deadline.value_or(SearchControl::Clock::time_point::max()));
    if (const std::optional<Proof> proof = game.prove(request, brief)) {
        return proof;
    }
    const std::optional<EndgameTable> table = EndgameTable::build(*rules.endgames, seeds, control);
    if (!table) {
        return std::nullopt;
    }
    request.endgames = &*table;
    return game.prove(request, control);
}

} // namespace

std::optional<Solution> solutionOf(const RuleSet& rules, const Game& game,
                                   const ProofRequest& request, const SearchControl& control) {
    if (const std::optional<Outcome> outcome = game.outcome()) {
        const Seeds sign = outcome->winner == game.mover() ? 1 : -1;
        return Solution{valueOfMargin(outcome->winner ? sign : 0)};
    }
    if (const std::optional<KalahRules> board = kalahRulesOf(rules)) {
        const TrueMargins::Effort effort{
            request.megabytes, request.threads,
            KalahSolver::endingsFor(*board, seedsInPlay(game), request.threads, control),
            request.checkpoint.store};
        return TrueMargins(*board, nullptr, effort).solve(game, control);
    }
    const std::optional<Proof> proof = proofOf(rules, game, request, control);
    return proof ? std::optional(Solution{proof->value, game.legalMoves()[proof->move].name})
                 : std::nullopt;
}

std::optional<Solution> solutionOf(const KalahRules& board, const ProofRequest& request,
                                   const SearchControl& control) {
    KalahSolver::Rows rows{};
    std::fill_n(rows.own.begin(), board.pits, board.seedsPerPit);
    rows.other = rows.own;
    const KalahSolver solver(board,
                             {kalahGuide(),
                              KalahSolver::endingsFor(board, 2 * board.pits * board.seedsPerPit,
                                                      request.threads, control),
                              request.megabytes, request.checkpoint.store});
    const std::optional<KalahSolution> solved = solver.solve(rows, request.threads, control);
    if (!solved) {
        return std::nullopt;
    }
    return Solution{valueOfMargin(solved->margin),
                    std::string(1, static_cast<char>('A' + solved->pit)), solved->margin};
}

} // namespace mancala
