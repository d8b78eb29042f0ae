#pragma once

#include "engine/core/event.h"
#include "engine/sowing/pit_set.h"

#include <algorithm>
#include <span>

namespace mancala::sowing {

/// Four rows of twelve, two stores and two racing hands.
inline constexpr int mostHollows = 52;

enum class Stage : std::uint8_t { Play, SetUp, Race };
enum class Holder : std::uint8_t { Board, South, North };

constexpr Holder holding(Side side) {
    return side == Side::South ? Holder::South : Holder::North;
}

/// Pebbles borrowed to refill a row. A repetition ignores them, so all debts compare equal.
struct Debt {
    /// The most that a position string holds, and far more than could ever be paid.
    static constexpr int largest = 999;

    std::int16_t southOwes = 0; ///< negative when North does

    bool operator==(const Debt& /*other*/) const { return true; }
};

/// In a race the mover is choosing a pit. This is what the other side is doing meanwhile: it has
/// stopped, or is sowing if its hand holds seeds, or else has yet to choose.
struct Rival {
    std::uint8_t over = 0;
    bool stopped = false;

    bool operator==(const Rival&) const = default;
};

/// A position of any game of the family. What a game has no use for stays at its default.
struct Position {
    std::array<std::uint8_t, mostHollows> seeds{}; ///< pits as in the position string, then stores
    Side mover = Side::South;
    Side lastCapturer = Side::South;
    Stage stage = Stage::Play;
    std::array<Holder, 2> mandarins{}; ///< of the end after South's row, then after North's
    Rival rival;
    Debt debt;
    PitSet claimed; ///< each belongs to the side that does not own the pit
    PitSet emptied; ///< lifted at least once this round, where a claim depends on that

    std::uint8_t round = 1;
    Side starter = Side::South;
    std::int8_t southHalvesSold = 0; ///< half fields; negative when North has sold
    PitSet closed;
    PitSet annexed;

    std::optional<Outcome> outcome;

    bool operator==(const Position&) const = default;
};

/// A whole turn's choices.
struct Move {
    /// A reversal must capture, and a capture empties a column.
    static constexpr std::size_t mostReversals = 8;

    std::uint8_t pit = 0;
    bool backwards = false;
    std::uint8_t reversalCount = 0;
    std::uint16_t chances = 0;                            ///< to reverse, in the whole turn
    std::array<std::uint16_t, mostReversals> reversals{}; ///< the chances taken, counted from 0

    bool reversesAt(int chance) const {
        const auto taken = std::span(reversals).first(reversalCount);
        return std::ranges::find(taken, chance) != taken.end();
    }
};

/// Nearly always a handful of moves, held in place. Reversals can multiply them without a useful
/// bound, and only then does the list allocate.
class Moves {
public:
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

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Move operator[](std::size_t index) const { return begin()[index]; }
    const Move* begin() const { return m_many.empty() ? m_few.data() : m_many.data(); }
    const Move* end() const { return begin() + m_size; }

private:
    std::array<Move, 24> m_few;
    std::vector<Move> m_many;
    std::size_t m_size = 0;
};

} // namespace mancala::sowing
