#include "engine/game/game_clock.h"

#include <algorithm>

namespace mancala {

GameClock::GameClock(const TimeControls& controls) : m_controls(controls) {
    for (const Side side : bothSides) {
        m_left[side] = controls[side].base;
        m_delay[side] = controls[side].isDelay ? controls[side].bonus : Time();
    }
}

GameClock::Time GameClock::left(Side side, Time thinking) const {
    return std::clamp(allowance(side) - thinking, Time(), m_left[side]);
}

/// An even share of what is above a reserve, and most of the bonus. The reserve is for a computer
/// that is busy with something else at the wrong moment, and for turns of many moves.
std::chrono::milliseconds GameClock::budget(Side side) const {
    constexpr int movesAhead = 25;
    const TimeControl& own = m_controls[side];
    const Time reserve = std::min<Time>(own.base * 2 / 5, std::chrono::seconds(3));
    const Time spare = m_left[side] - reserve;
    const Time bonus = own.isDelay ? m_delay[side] : own.bonus;
    const Time share =
        spare > Time() ? spare / movesAhead + bonus * 3 / 4 : m_left[side] / 200 + bonus / 8;
    return std::max(std::chrono::milliseconds(1), std::chrono::floor<std::chrono::milliseconds>(
                                                      std::min(share, allowance(side) / 2)));
}

void GameClock::charge(Side side, Time spent, bool endsTurn) {
    m_left[side] = left(side, spent);
    m_delay[side] = std::max(Time(), m_delay[side] - spent);
    if (endsTurn && m_controls[side].isDelay) {
        m_delay[side] = m_controls[side].bonus;
    } else if (endsTurn) {
        m_left[side] += m_controls[side].bonus;
    }
}

} // namespace mancala
