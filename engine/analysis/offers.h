#pragma once

#include "engine/game/rule_set.h"

namespace mancala {

/// Nothing has been won for so long that the seeds may only be circling.
bool seemsToCircle(const Game& game);

/// Whether a machine that plays `side` agrees to end the game now, with that winner or in a draw.
/// It does if `master` expects no better for it, but takes no draw in a level game that still has
/// life in it. Nothing if the control stopped it.
std::optional<bool> acceptsResult(const RuleSet& rules, const Game& game, Side side,
                                  std::optional<Side> winner, const SearchControl& control = {});

/// Likewise for a stop that would end only the round.
std::optional<bool> acceptsRoundStop(const RuleSet& rules, const Game& game, Side side,
                                     const SearchControl& control = {});

} // namespace mancala
