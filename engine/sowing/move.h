#pragma once

#include "engine/sowing/position.h"

#include <span>

namespace mancala::sowing {

/// One choice. It has no default values, so that a list of moves costs nothing to make.
struct Move {
    static constexpr std::size_t mostReversals = 8;

    enum class Kind : std::uint8_t {
        Sow,
        Some,        ///< `count` of the pit's seeds
        InLots,      ///< `count` seeds to each pit
        Deal,        ///< `count` seeds from the pit to the next in turn
        Carry,       ///< to the pit `count`
        Layout,      ///< the phase's layout at the place `count`
        Enter,       ///< `count` seeds from the store, or all for 0, the first into the pit
        EnterOnward, ///< the same, passing over nothing
        Mark,
        Take, ///< the capture that has been offered
    };

    std::uint8_t pit;
    Way way;
    bool stops; ///< of two choices, the one that stops, takes, parks or turns the board
    bool steps; ///< a lone seed goes straight forwards, and what it captures goes `way`
    Kind kind;
    std::uint8_t count;
    std::uint8_t reversalCount;
    std::uint16_t chances;                              ///< to reverse, in the whole turn
    std::array<std::uint16_t, mostReversals> reversals; ///< the chances taken, counted from 0

    /// It begins with seeds of its own pit, and in a direction.
    bool liftsItsPit() const { return kind <= Kind::Deal; }
    Way firstWay() const { return steps ? Way::Straight : way; }
    bool reversesAt(int chance) const {
        const auto taken = std::span(reversals).first(reversalCount);
        return std::ranges::find(taken, chance) != taken.end();
    }
};

inline Move moveFrom(int pit, Way way = Way::Anticlockwise) {
    return {static_cast<std::uint8_t>(pit), way};
}

inline Move moveOfKind(Move::Kind kind, int pit, Way way, int count = 0) {
    return {.pit = static_cast<std::uint8_t>(pit),
            .way = way,
            .kind = kind,
            .count = static_cast<std::uint8_t>(count)};
}

/// Nearly always a handful of moves, held in place. Only a large board, or many chances to reverse,
/// makes the list allocate.
class Moves {
public:
    /// Reversals multiply moves, so past this many no more of them are offered.
    static constexpr std::size_t mostWithReversals = 10'000;
    /// Nor once their laps, times the seeds in the game, come to this: all 10,000 at 1,000 laps
    /// each for a game of 64 seeds, and fewer for a larger one.
    static constexpr std::int64_t mostReversalWork = 640'000'000;

    void add(const Move& move) {
        if (m_size == m_few.size()) {
            m_many.assign(m_few.begin(), m_few.end());
        }
        if (m_size < m_few.size()) {
            m_few[m_size] = move;
        } else {
            m_many.push_back(move);
        }
        ++m_size;
    }

    /// Written in place, since a move that has just been made is slow to copy.
    void addSowing(int pit, Way way) {
        if (m_size >= m_few.size()) {
            add(moveFrom(pit, way));
            return;
        }
        Move& move = m_few[m_size++];
        move = {};
        move.pit = static_cast<std::uint8_t>(pit);
        move.way = way;
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Move operator[](std::size_t index) const { return begin()[index]; }
    const Move* begin() const { return m_many.empty() ? m_few.data() : m_many.data(); }
    const Move* end() const { return begin() + m_size; }

private:
    std::array<Move, 32> m_few;
    std::vector<Move> m_many;
    std::size_t m_size = 0;
};

} // namespace mancala::sowing
