#pragma once

#include "engine/core/result.h"
#include "engine/core/side.h"

#include <chrono>

namespace mancala {

/// One side's time for a game. With no bonus, it is sudden death.
struct TimeControl {
    using Time = std::chrono::microseconds;

    static constexpr std::chrono::hours longest{24};

    Time base{};
    Time bonus{};         ///< for each turn, however many moves that has
    bool isDelay = false; ///< the bonus passes before the clock runs, and is never saved up

    /// In seconds, as PGN has it: "300", "900+5", "1+0.01"; or "300d3" for a delay.
    static Result<TimeControl> parse(std::string_view text);
    std::string text() const;

    bool operator==(const TimeControl&) const = default;
};

using TimeControls = BySide<TimeControl>;

/// One control for both sides, or South's and North's with a space between them.
Result<TimeControls> parseTimeControls(std::string_view text);
std::string textOf(const TimeControls& controls);

/// "90", "1.5", "1:30" or "0:01:30.25"; nothing for other text, or more than the longest time.
std::optional<TimeControl::Time> timeIn(std::string_view text);
/// "0:01:30.25", to the millisecond.
std::string clockText(TimeControl::Time time);

} // namespace mancala
