#include "engine/oracle/true_margins.h"

namespace mancala {
namespace {

Seeds leadOf(Side side, const Game& game) {
    return game.score(side) - game.score(!side);
}

const OpeningBook::Moves* provedMovesIn(const OpeningBook* book, const Game& game) {
    return book != nullptr && book->isProved() ? book->movesIn(game) : nullptr;
}

} // namespace

TrueMargins::TrueMargins(const KalahRules& rules, std::shared_ptr<const OpeningBook> book,
                         const Effort& effort)
    : m_book(std::move(book)),
      m_solver(rules, {kalahGuide(), effort.endings, effort.megabytes, effort.checkpoints}),
      m_threads(effort.threads) {}

std::optional<Solution> TrueMargins::lookUp(const OpeningBook* book, const Game& game) {
    const OpeningBook::Moves* moves = provedMovesIn(book, game);
    if (moves == nullptr) {
        return std::nullopt;
    }
    const auto& [move, margin] = moves->front();
    return Solution{valueOfMargin(margin), move, margin};
}

std::optional<Seeds> TrueMargins::lookUp(const OpeningBook* book, const Game& game,
                                         const std::string& move) {
    if (const OpeningBook::Moves* moves = provedMovesIn(book, game)) {
        const auto found = std::ranges::find(*moves, move, &OpeningBook::Move::name);
        if (found != moves->end()) {
            return found->score;
        }
    }
    return std::nullopt;
}

std::optional<Solution> TrueMargins::solve(const Game& game, const SearchControl& control) const {
    if (std::optional<Solution> known = lookUp(m_book.get(), game)) {
        return known;
    }
    const KalahSolver::Rows rows = kalahRowsOf(game);
    const std::optional<KalahSolution> solved = m_solver.solve(rows, m_threads, control);
    if (!solved) {
        return std::nullopt;
    }
    const auto movesBefore = std::ranges::count_if(std::span(rows.own).first(solved->pit),
                                                   [](Seeds seeds) { return seeds > 0; });
    const Seeds margin = solved->margin + leadOf(game.mover(), game);
    return Solution{valueOfMargin(margin), game.legalMoves()[movesBefore].name, margin};
}

std::optional<Seeds> TrueMargins::marginAfter(const Game& game, const std::string& move,
                                              const SearchControl& control) const {
    if (const std::optional<Seeds> known = lookUp(m_book.get(), game, move)) {
        return known;
    }
    const std::unique_ptr<Game> after = game.clone();
    if (after->play(move)->outcome) {
        return leadOf(game.mover(), *after);
    }
    const std::optional<Solution> next = solve(*after, control);
    if (!next) {
        return std::nullopt;
    }
    return after->mover() == game.mover() ? *next->margin : -*next->margin;
}

Seeds seedsInPlay(const Game& game) {
    const BoardView view = game.view();
    Seeds seeds = 0;
    for (std::size_t hollow = 0; hollow < view.seeds.size(); ++hollow) {
        seeds += game.geometry().hollows[hollow].isPit() ? view.seeds[hollow] : 0;
    }
    return seeds;
}

} // namespace mancala
