#pragma once

#include "engine/kernels/word.h"
#include "engine/sowing/description.h"

/// A rule file's main play, worked out for LapKernel: every lap as one addition, and the usual
/// captures as masks.
namespace mancala::laps {

using Pits = sowing::Position::Pits;
using sowing::Counts;

inline constexpr int mostHollows = 50;
template <class T>
using ByHollow = std::array<T, mostHollows>;

/// Boards are sown two words at a time.
inline constexpr int hollowsInWord = 8;
inline constexpr int hollowsInBlock = 2 * hollowsInWord;

/// A capture by the last seed, for one side and direction.
struct MaskedCapture {
    const sowing::Capture* parts = nullptr;
    Pits in;
    ByHollow<Pits> takes{}; ///< for each landing pit, but for any run
    const sowing::Board::Table* runSteps = nullptr;
    Pits runIn;
    bool isMasked = false; ///< or else a move that may come to it is left to the rules
};

/// A hollow, and what a lap adds to it, modulo 256.
struct Touched {
    std::uint8_t hollow = 0;
    std::uint8_t change = 0;

    std::uint8_t after(const std::uint8_t* before) const { return before[hollow] + change; }
};

struct alignas(8) LapEnd {
    Touched landing;
    /// There is no capture unless both of these then hold seeds.
    std::array<Touched, 2> needs;
};

/// What a last seed in one hollow may lead to, by the seeds that it makes there.
struct alignas(32) Landing {
    Counts mayCapture = Counts::none();
    Counts mayRelay = Counts::none();
    /// A bit for each count at which, but for a capture, the pit is simply lifted and sown.
    std::uint64_t relays = 0;
};

/// How one side sows in one direction.
struct Route {
    /// Longer laps are rare, and would only push the others out of the processor's cache.
    static constexpr Seeds longestListed = Counts::largestListed;
    static constexpr std::size_t lapsFromEach = 64;

    static std::size_t placeOf(int pit, Seeds hand) { return pit * lapsFromEach + hand; }

    const sowing::Board::Route* steps = nullptr;
    Seeds longest = 0; ///< of the laps that are listed
    /// What each lap adds to the board's words, with the lifting taken off.
    std::vector<packed::Word> changes;
    std::vector<LapEnd> ends;
    ByHollow<Landing> landings;
    std::vector<MaskedCapture> captures;
};

/// What shows that play goes on, unless it is that every move would be endless.
struct Calm {
    Seeds leastHeld = 1;
    /// There must be a pit of so many in each home, and in those of the mover. These last are empty
    /// where only the rules can tell whether a side has a move.
    BySide<Pits> homes;
    BySide<Pits> movable;
    Seeds mostInStore = 0;
    Seeds mostStored = 0;

    bool holdsOf(Pits full, Side mover, Seeds southsStore, Seeds northsStore) const {
        return !(full & movable[mover]).empty() && !(full & homes[Side::South]).empty() &&
               !(full & homes[Side::North]).empty() &&
               std::max(southsStore, northsStore) <= mostInStore &&
               southsStore + northsStore <= mostStored;
    }
};

struct LapRules {
    /// Nothing if the usual move has a part that cannot be worked out beforehand.
    static std::optional<LapRules> of(const sowing::Description& game);

    BySide<std::array<Route, 2>> routes;
    BySide<Pits> liftable;
    const sowing::Capture* inPassing = nullptr; ///< it takes a pit that has come to `watched`
    BySide<Pits> inPassingFrom;
    int blocks = 0; ///< that cover every hollow that is sown
    Seeds leastLifted = 1;
    std::uint8_t watched = 0;
    bool listsPlainly = false; ///< a move is a pit, and nothing bars it before it is played
    bool endMayForbid = false; ///< a move is illegal if it ends in some way
    Calm calm;
};

} // namespace mancala::laps
