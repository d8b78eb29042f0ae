#pragma once

#include "engine/record/record.h"

namespace mancala::ogn {

/// The winner that a result names, or none for a draw; nothing at all if it is not a result.
std::optional<std::optional<Side>> winnerIn(std::string_view written);

/// Puts the result that closes a game's moves into its Result tag, or into a last comment if the
/// tag has another. Returns any disagreement between those two and the game as it was played.
std::vector<Phrase> settleResult(Record& record, const std::string& closing, const Game& played);

} // namespace mancala::ogn
