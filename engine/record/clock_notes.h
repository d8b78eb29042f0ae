#pragma once

#include "engine/game/time_control.h"
#include "engine/record/record.h"

#include <span>

/// Clocks in a record: the TimeControl tag, and [%clk] and [%emt] in the main line's comments.
namespace mancala {

/// `spent` has a time for each move of the main line. The last is taken to end a turn.
void noteClocks(Record& record, const TimeControls& controls,
                std::span<const TimeControl::Time> spent);

struct MoveTime {
    Side mover = Side::South;
    std::optional<TimeControl::Time> spent;
    std::optional<TimeControl::Time> left;
};

/// For each move of the main line, as far as its comments tell. Empty if none does.
std::vector<MoveTime> timesOf(const Record& record);

} // namespace mancala
