#pragma once

#include "engine/game/time_control.h"

namespace mancala {

/// The time that each side has left. It measures nothing: its owner says what each move took.
class GameClock {
public:
    using Time = TimeControl::Time;

    explicit GameClock(const TimeControls& controls);

    const TimeControl& control(Side side) const { return m_controls[side]; }
    /// What its clock shows, once it has thought so long about its next move.
    Time left(Side side, Time thinking = {}) const;
    /// A move that takes this long loses on time.
    Time allowance(Side side) const { return m_left[side] + m_delay[side]; }
    /// What a machine should spend on its next move.
    std::chrono::milliseconds budget(Side side) const;

    /// A side that moves again, or has a choice still to make, has not ended its turn.
    void charge(Side side, Time spent, bool endsTurn);

private:
    TimeControls m_controls;
    BySide<Time> m_left;
    BySide<Time> m_delay; ///< that is left of this turn's
};

} // namespace mancala
