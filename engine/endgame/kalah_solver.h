#pragma once

#include "engine/core/checkpoint.h"
#include "engine/kernels/word.h"
#include "engine/search/control.h"

#include <memory>

namespace mancala {

class EndgameTable;
struct Network;

struct KalahRules {
    static constexpr int mostPits = packed::TwoRows::length;
    static constexpr Seeds mostSeeds = 6;

    int pits = mostPits;
    Seeds seedsPerPit = 4;
    bool emptyCapture = false;
};

struct KalahSolution {
    Seeds margin = 0; ///< the mover's, of the seeds that are still in play
    int pit = 0;      ///< from 0, of a move that gets it
};

/// Works out perfect play. Its answers are proofs: no line is cut short by a guess, and no two
/// boards share a key. It remembers what it has proved, so a later question costs less.
class KalahSolver {
public:
    /// The mover's pits and the other side's, each in the order of sowing.
    struct Rows {
        std::array<Seeds, KalahRules::mostPits> own;
        std::array<Seeds, KalahRules::mostPits> other;
    };

    /// None of these changes an answer, save that the guide chooses between equally good moves.
    struct Aids {
        const Network* guide = nullptr; ///< the weights of a KalahGuide
        std::shared_ptr<const EndgameTable> endings;
        std::size_t megabytes = 256;
        /// What it has proved of one board holds wherever that is met under the same rules.
        CheckpointStore* checkpoints = nullptr;
    };

    KalahSolver(const KalahRules& rules, const Aids& aids);
    KalahSolver(const KalahSolver&) = delete;
    KalahSolver& operator=(const KalahSolver&) = delete;
    ~KalahSolver();

    /// The table that repays its building for one board of so many seeds, if any does.
    static std::shared_ptr<const EndgameTable>
    endingsFor(const KalahRules& rules, Seeds seeds, int threads, const SearchControl& control);

    /// Neither row is empty. Nothing if the control stopped it. Several threads may ask at once.
    std::optional<KalahSolution> solve(const Rows& rows, int threads,
                                       const SearchControl& control = {}) const;

private:
    struct Workings;

    std::unique_ptr<Workings> m_workings;
    int m_firstPit;
};

} // namespace mancala
