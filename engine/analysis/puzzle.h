#pragma once

#include "engine/game/rule_set.h"

#include <span>

namespace mancala {

struct Puzzle {
    std::string position;
    /// Both sides' moves. It begins and ends with the solver's, and each of those is the only good
    /// one.
    std::vector<std::string> solution;
    std::vector<std::string> sequel; ///< the best play after it
    std::string solvedBy;            ///< the weakest of `puzzleGraders` that finds it
};

/// From the weakest up.
std::span<const Opponent> puzzleGraders();

/// Whether one move keeps the better chances, and every other gives up at least 30 points of them.
bool hasOneSolution(const RuleSet& rules, const Report& appraisal);

/// Looks through seeded games of self-play, and takes at most one puzzle from each. They come from
/// the easiest up. There are fewer than `count` only if the control stopped it, or if 400 games for
/// each were not enough. Progress counts the puzzles found.
std::vector<Puzzle> minePuzzles(const RuleSet& rules, int count, std::uint64_t seed,
                                const SearchControl& control = {},
                                const std::function<void(const Puzzle&)>& onFound = {});
std::vector<Puzzle> fromEasiest(const std::vector<Puzzle>& puzzles);

} // namespace mancala
