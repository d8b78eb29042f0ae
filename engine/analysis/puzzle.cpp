#include "engine/analysis/puzzle.h"

#include "engine/analysis/appraisal.h"
#include "engine/analysis/odds.h"
#include "engine/core/random.h"

#include <algorithm>
#include <array>
#include <map>

namespace mancala {

namespace {

constexpr int siftingThousands = 15;
constexpr int confirmingThousands = 1500;
constexpr std::size_t mostSolverMoves = 3;
constexpr std::size_t pliesToPayOff = 8;

/// Thrown from within a search that has been cancelled.
struct MiningCancelled {};

Report unlessCancelled(std::optional<Report> report) {
    if (!report) {
        throw MiningCancelled();
    }
    return std::move(*report);
}

/// The first of the graders to play every move of the solver's, whatever the seed.
std::string weakestSolver(const Game& start, const std::vector<std::string>& solution,
                          const SearchControl& control) {
    const auto solves = [&](const Opponent& grader) {
        const std::unique_ptr<Game> game = start.clone();
        return std::ranges::all_of(solution, [&](const std::string& move) {
            for (std::uint64_t seed = 1; seed <= 4 && game->mover() == start.mover(); ++seed) {
                if (unlessCancelled(game->think(grader, seed, control)).move != move) {
                    return false;
                }
            }
            return static_cast<bool>(game->play(move));
        });
    };
    const auto graders = puzzleGraders();
    return std::ranges::find_if(graders.first(graders.size() - 1), solves)->id();
}

/// A puzzle should have a point that a person can see: seeds won, or the game.
bool paysOff(const Game& start, const Candidate& best) {
    const std::unique_ptr<Game> game = start.clone();
    Seeds net = 0;
    for (const std::string& move :
         std::span(best.line).first(std::min(pliesToPayOff, best.line.size()))) {
        const Turn turn = *game->play(move);
        net += turn.mover == start.mover() ? turn.gain : -turn.gain;
    }
    return net >= 3 || (game->outcome() && game->outcome()->winner == start.mover());
}

/// Follows the best line for as long as the solver has only one good move.
Puzzle puzzleFrom(const RuleSet& rules, const Game& start, Report appraisal,
                  const SearchControl& control) {
    Puzzle puzzle{start.position()};
    const std::unique_ptr<Game> game = start.clone();
    for (std::size_t found = 1;; ++found) {
        const std::vector<std::string> line = appraisal.chosen().line;
        static_cast<void>(game->play(line.front()));
        puzzle.solution = game->moves();
        puzzle.sequel.assign(line.begin() + 1, line.begin() + std::min<std::ptrdiff_t>(
                                                                  std::ssize(line), pliesToPayOff));
        for (std::size_t ply = 1; ply < line.size() && game->mover() != start.mover(); ++ply) {
            static_cast<void>(game->play(line[ply]));
        }
        if (found == mostSolverMoves || game->outcome() || game->mover() != start.mover() ||
            !hasOneSolution(rules, unlessCancelled(appraise(*game, siftingThousands, control)))) {
            return puzzle;
        }
        appraisal = unlessCancelled(appraise(*game, confirmingThousands, control));
        if (!hasOneSolution(rules, appraisal)) {
            return puzzle;
        }
    }
}

class Miner {
public:
    Miner(const RuleSet& rules, int count, const SearchControl& control)
        : m_rules(rules), m_control{.cancelled = control.cancelled}, m_quota(count / 4 + 1) {}

    std::optional<Puzzle> fromGame(Random lots) {
        constexpr std::size_t longestGame = 120;
        const std::unique_ptr<Game> game = m_rules.newGame();
        // Relays stir a board in fewer moves.
        const std::size_t firstLook =
            6 + lots.below(m_rules.relays ? 40 : 60) / (1 + lots.below(3));
        while (!game->outcome() && game->moves().size() < longestGame) {
            if (game->moves().size() >= firstLook && game->legalMoves().size() >= 3) {
                // Reopened, since a puzzle is shown without its history.
                if (std::optional<Puzzle> puzzle = at(**m_rules.open(game->position()))) {
                    return puzzle;
                }
            }
            const bool byLot = game->moves().size() < 4 || lots.below(12) == 0;
            const Opponent player = byLot ? Opponent() : Opponent{Method::Master, 3};
            static_cast<void>(
                game->play(unlessCancelled(game->think(player, lots.next(), m_control)).move));
        }
        return std::nullopt;
    }

private:
    bool hasRoomFor(const std::string& grade) {
        return m_found[grade] < (grade == puzzleGraders().front().id() ? m_quota / 3 + 1 : m_quota);
    }

    std::optional<Puzzle> at(const Game& game) {
        const auto promises = [&](const Report& appraisal) {
            return hasOneSolution(m_rules, appraisal) && paysOff(game, appraisal.chosen());
        };
        const Report quick = unlessCancelled(appraise(game, siftingThousands, m_control));
        if (!promises(quick) || !hasRoomFor(weakestSolver(game, {quick.move}, m_control))) {
            return std::nullopt;
        }
        const Report deep = unlessCancelled(appraise(game, confirmingThousands, m_control));
        if (deep.move != quick.move || !promises(deep)) {
            return std::nullopt;
        }
        Puzzle puzzle = puzzleFrom(m_rules, game, deep, m_control);
        puzzle.solvedBy = weakestSolver(game, puzzle.solution, m_control);
        if (!hasRoomFor(puzzle.solvedBy)) {
            return std::nullopt;
        }
        ++m_found[puzzle.solvedBy];
        return puzzle;
    }

    const RuleSet& m_rules;
    SearchControl m_control;
    int m_quota; ///< for each grade, so that they spread
    std::map<std::string, int> m_found;
};

} // namespace

std::span<const Opponent> puzzleGraders() {
    static const std::array graders{Opponent{Method::Greedy}, alphaBetaAt(2),
                                    alphaBetaAt(3),           alphaBetaAt(4),
                                    alphaBetaAt(6),           Opponent{Method::Master}};
    return graders;
}

bool hasOneSolution(const RuleSet& rules, const Report& appraisal) {
    const Odds odds(rules, appraisal);
    const std::vector<const Candidate*> ranked = appraisal.ranked();
    return ranked.size() > 1 && odds.chanceOf(ranked[0]->score) >= 0.6 &&
           odds.costOf(appraisal, ranked[1]->move) >= 0.3;
}

std::vector<Puzzle> minePuzzles(const RuleSet& rules, int count, std::uint64_t seed,
                                const SearchControl& control,
                                const std::function<void(const Puzzle&)>& onFound) {
    Miner miner(rules, count, control);
    std::vector<Puzzle> puzzles;
    try {
        for (int game = 0;
             std::ssize(puzzles) < count && game / 400 < count && control.mayGoOn({puzzles.size()});
             ++game) {
            const std::optional<Puzzle> puzzle = miner.fromGame(Random(seedFor(seed, game)));
            if (puzzle && std::ranges::count(puzzles, puzzle->position, &Puzzle::position) == 0) {
                puzzles.push_back(*puzzle);
                if (onFound) {
                    onFound(*puzzle);
                }
            }
        }
    } catch (const MiningCancelled&) {
        return fromEasiest(puzzles);
    }
    return fromEasiest(puzzles);
}

std::vector<Puzzle> fromEasiest(const std::vector<Puzzle>& puzzles) {
    std::vector<Puzzle> graded;
    for (const Opponent& grader : puzzleGraders()) {
        std::ranges::copy_if(puzzles, std::back_inserter(graded),
                             [&](const Puzzle& puzzle) { return puzzle.solvedBy == grader.id(); });
    }
    return graded;
}

} // namespace mancala
