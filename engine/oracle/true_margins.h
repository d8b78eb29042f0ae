#pragma once

#include "engine/game/oracle.h"
#include "engine/oracle/kalah_rules.h"
#include "engine/oracle/opening_book.h"

namespace mancala {

/// The final margins of Kalah under perfect play: from a book of proofs where there is one, and
/// otherwise from the solver. Each answer is nothing if the control stopped it.
class TrueMargins {
public:
    struct Effort {
        std::size_t megabytes = 64;
        int threads = 1;
        std::shared_ptr<const EndgameTable> endings;
        CheckpointStore* checkpoints = nullptr;
    };

    TrueMargins(const KalahRules& rules, std::shared_ptr<const OpeningBook> book,
                const Effort& effort);

    /// Of a game that is not over.
    std::optional<Solution> solve(const Game& game, const SearchControl& control = {}) const;
    /// For the side that makes the move.
    std::optional<Seeds> marginAfter(const Game& game, const std::string& move,
                                     const SearchControl& control = {}) const;

    /// The same from the book alone, which may be null.
    static std::optional<Solution> lookUp(const OpeningBook* book, const Game& game);
    static std::optional<Seeds> lookUp(const OpeningBook* book, const Game& game,
                                       const std::string& move);

private:
    std::shared_ptr<const OpeningBook> m_book;
    KalahSolver m_solver;
    int m_threads;
};

/// The seeds that are in the pits.
Seeds seedsInPlay(const Game& game);

} // namespace mancala
