#pragma once

#include "engine/game/game.h"

namespace mancala {

/// What `master` makes of every legal move, each with an exact score and a line. It has no clock,
/// so with the same weights it says the same every time.
std::optional<Report> appraise(const Game& game, int thousands, const SearchControl& control = {});

/// What a move gives up against the best, in hundredths of a seed. A forced result counts as a
/// large lead, and a slower win gives up nothing.
int costOf(const Report& appraisal, std::string_view move);

inline constexpr int negligibleCost = hundredths / 2;

/// A score of `master`'s, with forced results brought down to that large lead.
int tempered(int score);

} // namespace mancala
