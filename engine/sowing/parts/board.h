#pragma once

#include "engine/json/json.h"
#include "engine/sowing/position.h"

namespace mancala::sowing {

enum class Shape : std::uint8_t {
    Ring,      ///< one circle of pits that belong to nobody
    TwoRows,   ///< one loop through both, and through a pit at each end if there are any
    ThreeRows, ///< one loop, in which each side has half of the middle row
    FourRows,  ///< each side sows round its own two
    Listed,    ///< the track is written pit by pit
};

/// Whether a side sows its own store, and what a last seed there does.
enum class Stores : std::uint8_t { Aside, SownForAnotherMove, SownToEndTheTurn };

/// A pit at each end of two rows.
enum class Ends : std::uint8_t { None, Unowned, OwnedOnTheRight, OwnedOnTheLeft };

enum class Notation : std::uint8_t {
    Letters,         ///< "C"
    RowAndNumber,    ///< "B5": the row, from the inner one, and the place from the owner's left
    StartAndLanding, ///< "76", and "36x" for a claim; the pits are "S7" and "N6"
};

/// A board as tables. South's pits come first, and North's lie opposite them through the centre.
struct Board {
    using Table = std::array<std::uint8_t, mostPits + 2>;
    static constexpr std::uint8_t noPit = 255;

    /// The laps from one pit that stop short of coming round, so that each is one vector addition.
    struct Laps {
        static constexpr int width = 32;
        static constexpr std::uint8_t never = 127;
        using Row = std::array<std::uint8_t, width>;

        Row seedNumber{}; ///< which seed of the lap falls in each hollow, from 1
        Row kept{};       ///< all ones, but for the pit itself
        Row landing{};    ///< for each number of seeds
        int longest = 0;
    };

    /// How one side sows in one direction.
    struct Route {
        Table next{};           ///< through the store, if it is sown
        Table ahead{};          ///< pits alone
        Table behind{};         ///< the inverse of `ahead`
        std::vector<Laps> laps; ///< from each hollow
    };

    Shape shape = Shape::TwoRows;
    int rows = 0;
    int columns = 0;
    Stores stores = Stores::Aside;
    Notation notation = Notation::Letters;
    bool letteredClockwise = false; ///< two rows are named in the order of their sowing
    bool ownTracks = false;         ///< each side sows its own pits alone
    bool listsNorthsTrack = false;  ///< it is not simply South's, turned half round
    bool mirrorsTrack = false; ///< the second direction swaps left and right, and does not reverse
    Ends endPits = Ends::None;
    bool halves = false;    ///< South owns the left half of two rows
    bool solitaire = false; ///< one row and a store, for one player

    int pits = 0;
    std::vector<Hollow> hollows;         ///< the pits, then the two stores
    BySide<PitSet> home;                 ///< the pits that a side owns at the start
    PitSet ends;                         ///< those that nobody owns
    BySide<std::array<Route, 3>> routes; ///< for each Way
    Table facing{};   ///< the nearest pit of the other side in the same column, or noPit
    Table outwards{}; ///< the next pit of the same side and column, away from the centre

    const Route& route(Side side, Way way) const {
        return routes[side][static_cast<std::size_t>(way)];
    }
    int store(Side side) const { return pits + static_cast<int>(side); }
    int hand(Side side) const { return pits + 2 + static_cast<int>(side); }
    /// The last hollow of a side's half: its end pit, if the board has them.
    int lastOf(Side side) const { return (static_cast<int>(side) + 1) * (pits / 2) - 1; }
    /// A pit's place in its row, from 1.
    int number(int pit) const { return pit % (pits / 2) % columns + 1; }
    /// The pit that is to North what this one is to South.
    int mirror(int pit) const { return shape == Shape::Ring ? pit : (pit + pits / 2) % pits; }
    /// One of South's rows, counted from 0 at the inner one, on a board of four rows or more.
    PitSet southRow(int row) const { return PitSet::range(row * columns, columns); }
    bool isEndPit(int pit) const { return hollows[pit].kind == HollowKind::End; }
    /// Where a side's own pits begin, in one direction.
    int firstOf(Side side, Way way) const;
    std::optional<int> pitNamed(std::string_view name) const;
};

/// The refusal of an object that has both of two keys, or neither.
Phrase eitherKey(const char* one, const char* other);

Board readBoard(const Json& json, bool sownClockwise);
int readPit(const Json& json, const Board& board);

} // namespace mancala::sowing
