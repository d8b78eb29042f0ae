#pragma once

#include "engine/core/board.h"
#include "engine/search/control.h"

namespace mancala {

struct KalahPuzzle {
    static constexpr int mostPits = 6;
    static constexpr Seeds mostSeeds = 6;

    /// The mover's pits and the other side's, each in the order of sowing. Neither row is empty.
    struct Rows {
        std::array<Seeds, mostPits> own;
        std::array<Seeds, mostPits> other;
    };

    int pits = 6;
    Seeds seedsPerPit = 4;
    bool emptyCapture = false;
    std::size_t megabytes = 256;
    std::optional<Rows> rows; ///< in place of the start, with no more seeds than that has
};

struct KalahSolution {
    Seeds margin = 0; ///< the mover's, of the seeds that are still in play
    int pit = 0;      ///< from 0, of a move that gets it
};

/// Under perfect play, worked out from nothing. It is a proof: no line is cut short by a guess, and
/// no two boards share a key. Nothing if the control stopped it.
std::optional<KalahSolution> solve(const KalahPuzzle& puzzle, const SearchControl& control = {});

} // namespace mancala
