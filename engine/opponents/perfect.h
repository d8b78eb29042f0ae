#pragma once

#include "engine/opponents/opponent.h"

namespace mancala {

/// Its moves come from an Oracle.
inline Profile perfectProfile() {
    return {.method = Method::Perfect,
            .stem = "perfect",
            .unit = ScoreUnit::SeedLead,
            .name = phrase("Opponent", "Perfect"),
            .headline = phrase("Opponent", "Never gives away a seed. It plays only Kalah, with up "
                                           "to four seeds in a pit."),
            .how = phrase("Opponent", "It proves how the game will end if neither side errs, and "
                                      "plays a move that keeps that margin. Its first moves were "
                                      "proved beforehand, and come from a book."),
            .lookahead = phrase("Opponent", "To the end of the game"),
            .evaluation = phrase("Opponent", "None. A network suggests which move to try first, "
                                             "but never decides a result."),
            .blindSpot =
                phrase("Opponent", "It expects you to be perfect too, so it sets no traps, "
                                   "even when it is losing."),
            .source = "engine/endgame/kalah_solver.cpp",
            .function = "KalahSolver::solve"};
}

} // namespace mancala
