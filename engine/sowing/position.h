#pragma once

#include "engine/core/event.h"
#include "engine/sowing/pit_set.h"

#include <algorithm>
#include <limits>

namespace mancala::sowing {

inline constexpr int mostPits = 128;
inline constexpr Seeds mostSeeds = 5000;

/// On a listed track, Anticlockwise is the order of the list.
enum class Way : std::uint8_t { Anticlockwise, Clockwise, Straight };

constexpr Way reversed(Way way) {
    return way == Way::Clockwise ? Way::Anticlockwise : Way::Clockwise;
}

/// What the mover has to choose.
enum class Stage : std::uint8_t {
    Play,
    SetUp,
    Race,
    FreeCapture,
    StopOrGoOn,
    TakeOrGoOn,
    Dealing,
    TurnBoard,
};

enum class Holder : std::uint8_t { Board, South, North };

constexpr Holder holding(Side side) {
    return side == Side::South ? Holder::South : Holder::North;
}

/// Seeds borrowed to refill a row. A repetition ignores them, so all debts compare equal.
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

/// What the rules remember from move to move, in one word. All zero is ordinary play.
struct Recall {
    BySide<std::uint8_t> phaseSteps; ///< the turns and captures that its phases have yet to last
    BySide<std::uint8_t> chosenWay;  ///< one more than the Way, once it is chosen for good
    std::uint8_t lastPit = 0;        ///< one more than the pit on which the next lift depends
    std::uint8_t freeCaptures = 0;
    std::uint8_t pausedAt = 0; ///< the pit from which the mover may sow on
    Way pausedWay = Way::Anticlockwise;

    bool operator==(const Recall&) const = default;
};

/// What few games remember.
struct Notes {
    BySide<std::uint8_t> carried; ///< from earlier rounds: points, or a side's spare seeds
    BySide<std::uint8_t> rear;    ///< one more than the pit that its train last moved from
    /// One more than the pit last dealt to, or whose neighbours the mover is choosing between.
    std::uint8_t beside = 0;
    std::uint8_t boundWay = 0; ///< one more than the Way that the mover's extra move must go
    bool hadExtraMove = false; ///< the one that a turn may earn

    bool operator==(const Notes&) const = default;
};

/// The part of a position that is the same at either size. What a game has no use for stays at
/// its default.
struct Standing {
    Side mover = Side::South;
    Side lastCapturer = Side::South;
    Stage stage = Stage::Play;
    std::array<Holder, 2> largeCounters{}; ///< of the end after South's row, then after North's
    Rival rival;
    std::uint8_t round = 1;
    Side starter = Side::South;
    std::int8_t southHalvesSold = 0; ///< half pits; negative when North has sold
    Debt debt;
    Recall recall;
    Notes notes;
    std::optional<Outcome> outcome;

    bool operator==(const Standing&) const = default;
};

template <class CountType, int PitCount>
struct BasicPosition : Standing {
    using Count = CountType;
    using Pits = PitSetOf<(PitCount + 63) / 64>;

    static constexpr bool holds(int pits, Seeds total) {
        return pits <= PitCount && total <= std::numeric_limits<Count>::max();
    }

    /// Pits as in the position string, then two stores and two racing hands.
    alignas(8) std::array<Count, PitCount + 4> seeds{};
    Pits claimed;
    Pits claimedByNorth;
    Pits emptied; ///< lifted at least once this round, where a capture depends on that
    Pits closed;
    Pits annexed;
    Pits marked; ///< in the one sense that the game's Marking gives

    Side claimant(int pit) const { return claimedByNorth.has(pit) ? Side::North : Side::South; }
    void claim(int pit, Side side) {
        claimed.add(pit);
        if (side == Side::North) {
            claimedByNorth.add(pit);
        }
    }

    bool operator==(const BasicPosition&) const = default;
};

/// Search uses the small size wherever a game fits it. All that is not search uses the large.
using Position = BasicPosition<std::uint8_t, 48>;
using LargePosition = BasicPosition<std::uint16_t, mostPits>;

template <class To, class From>
To resized(const From& from) {
    To to{from,         {},          from.claimed, from.claimedByNorth,
          from.emptied, from.closed, from.annexed, from.marked};
    for (std::size_t hollow = 0; hollow < std::min(to.seeds.size(), from.seeds.size()); ++hollow) {
        to.seeds[hollow] = static_cast<typename To::Count>(from.seeds[hollow]);
    }
    return to;
}

} // namespace mancala::sowing
