#pragma once

#include "engine/game/game.h"

namespace mancala {

inline constexpr std::chrono::milliseconds promptBudget{1600};

/// Streak play and the named levels promise a move within two seconds. Their depths are chosen to
/// fit, so this is a guard for slow computers and freak positions: a search that overruns is
/// abandoned for a shallower one, and the report names the opponent that really chose.
std::optional<Report> thinkPromptly(const Game& game, Opponent opponent, std::uint64_t seed,
                                    SearchControl control = {},
                                    std::chrono::milliseconds budget = promptBudget,
                                    const SearchOptions& options = {});

/// The same in a timed game, where an opponent with no limit of its own takes the whole budget.
std::optional<Report> thinkOnTheClock(const Game& game, const Opponent& opponent,
                                      std::uint64_t seed, const SearchControl& control,
                                      std::chrono::milliseconds budget, SearchOptions options);

} // namespace mancala
