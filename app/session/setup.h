#pragma once

#include "archive/store/records.h"
#include "engine/game/rule_set.h"
#include "engine/game/time_control.h"

namespace mancala {

/// How a new game is to be played.
struct Setup {
    PlayMode mode = PlayMode::Free;
    Opponent opponent; ///< in free play; a streak picks its own
    Side side = Side::South;
    bool matched = false;               ///< in free play, the opponent follows the player's rating
    std::optional<TimeControls> clocks; ///< a streak has none
    /// A position of the board that is not over, or empty for its start. A game from any other
    /// position is an assisted one.
    std::string start;
};

} // namespace mancala
