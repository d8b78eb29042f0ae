#include "engine/oracle/book_proving.h"

#include "engine/oracle/true_margins.h"

namespace mancala {
namespace {

/// Walks the games in which one side is `perfect`, and the other plays anything.
class BookProver {
public:
    BookProver(OpeningBook& book, const KalahRules& kalah, std::uint64_t quick,
               std::size_t megabytes, const SearchControl& control)
        : m_book(book),
          m_kalah(kalah),
          m_quick(quick),
          m_quickMegabytes(std::min<std::size_t>(megabytes, 16)),
          m_control(control),
          m_endings(KalahSolver::endingsFor(kalah, 2 * kalah.pits * kalah.seedsPerPit, 1, control)),
          m_thorough(kalah, nullptr, {megabytes, 1, m_endings}) {}

    /// The final margin of `perfect`; nothing if the control stopped it.
    std::optional<Seeds> walk(const Game& game, Side perfect) {
        if (game.outcome()) {
            return game.score(perfect) - game.score(!perfect);
        }
        const std::pair key(game.position(), perfect);
        if (const auto walked = m_walked.find(key); walked != m_walked.end()) {
            return walked->second;
        }
        if (!m_control.mayGoOn({m_book.positions.size()})) {
            return std::nullopt;
        }
        return m_walked[key] =
                   game.mover() == perfect ? walkBest(game, perfect) : walkEvery(game, perfect);
    }

private:
    std::optional<Seeds> walkBest(const Game& game, Side perfect) {
        std::optional<Solution> best = TrueMargins::lookUp(&m_book, game);
        if (!best) {
            best = TrueMargins(m_kalah, nullptr, {m_quickMegabytes, 1, m_endings})
                       .solve(game, {.cancelled = m_control.cancelled, .mostPositions = m_quick});
            if (best) {
                return best->margin;
            }
            best = m_thorough.solve(game, {m_control.cancelled});
        }
        if (!best) {
            return std::nullopt;
        }
        m_book.positions.try_emplace(game.position(),
                                     OpeningBook::Moves{{best->move, *best->margin}});
        return walk(*gameAfter(game, best->move), perfect) ? best->margin : std::nullopt;
    }

    /// An entry with every move was made after all that follows it, and so is not walked again.
    /// The move that `perfect` already has there stays first, since the book goes on from it.
    std::optional<Seeds> walkEvery(const Game& game, Side perfect) {
        const std::vector<LegalMove> legal = game.legalMoves();
        const OpeningBook::Moves* known = m_book.movesIn(game);
        if (known != nullptr && known->size() == legal.size() && legal.size() > 1) {
            return -known->front().score;
        }
        OpeningBook::Moves moves;
        for (const LegalMove& move : legal) {
            const std::optional<Seeds> margin = walk(*gameAfter(game, move.name), perfect);
            if (!margin) {
                return std::nullopt;
            }
            moves.push_back({move.name, -*margin});
        }
        sortBestFirst(moves);
        if (known != nullptr) {
            std::iter_swap(moves.begin(),
                           std::ranges::find(moves, known->front().name, &OpeningBook::Move::name));
        }
        return -(m_book.positions[game.position()] = moves).front().score;
    }

    OpeningBook& m_book;
    KalahRules m_kalah;
    std::uint64_t m_quick;
    std::size_t m_quickMegabytes;
    const SearchControl& m_control;
    std::shared_ptr<const EndgameTable> m_endings;
    TrueMargins m_thorough;
    std::map<std::pair<std::string, Side>, std::optional<Seeds>> m_walked;
};

} // namespace

bool proveBook(OpeningBook& book, const RuleSet& kalah, std::uint64_t quick, std::size_t megabytes,
               const SearchControl& control) {
    BookProver prover(book, *kalahRulesOf(kalah), quick, megabytes, control);
    return std::ranges::all_of(bothSides, [&](Side perfect) {
        return prover.walk(*kalah.newGame(), perfect).has_value();
    });
}

} // namespace mancala
