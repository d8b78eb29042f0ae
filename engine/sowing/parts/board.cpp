#include "engine/sowing/parts/board.h"

#include <numeric>

namespace mancala::sowing {
namespace {

constexpr int mostRows = 8;
constexpr int letterCount = 26;
constexpr int lettersBeforeQ = 16; // which names an end pit

using Loop = std::vector<int>;

struct Cell {
    int column;
    int row;
};

Shape shapeOf(const Json& json, int rows) {
    if (json.find("track") != nullptr) {
        if (rows < 4 || rows % 2 != 0) {
            json.refuseAt("track", phrase("RuleFile", "A track is listed only for a board of 4, 6 "
                                                      "or 8 rows."));
        }
        return Shape::Listed;
    }
    if (rows > 4 || json.find("norths-track") != nullptr || json.find("backwards") != nullptr) {
        json.refuse(phrase("RuleFile", "This board needs a \"track\" that lists its pits in the "
                                       "order of sowing."));
    }
    return static_cast<Shape>(rows - 1);
}

Notation notationOf(const Json& json, const Board& board, bool hasEnds) {
    const int named = board.shape == Shape::Ring ? board.pits : board.pits / 2 - (hasEnds ? 1 : 0);
    const bool lettersDo = named <= (hasEnds ? lettersBeforeQ : letterCount);
    const auto notation =
        json.choiceAt("notation", {"letters", "row-and-number", "start-and-landing"},
                      lettersDo && board.rows < 4 ? Notation::Letters : Notation::RowAndNumber);
    const bool digitsDo = board.shape == Shape::TwoRows && board.columns <= 9 && !hasEnds &&
                          !board.halves && board.stores == Stores::Aside;
    if ((notation == Notation::Letters && !lettersDo) ||
        (notation == Notation::StartAndLanding && !digitsDo)) {
        json.refuseAt("notation", phrase("RuleFile", "This notation cannot name every pit of this "
                                                     "board. Use \"row-and-number\"."));
    }
    return notation;
}

/// Where South's pit at `place` lies.
Cell southCell(const Board& board, int place) {
    const int columns = board.columns;
    switch (board.shape) {
    case Shape::Ring:
        return {place, 0};
    case Shape::TwoRows:
        if (board.halves) {
            return place < columns / 2 ? Cell{columns / 2 - 1 - place, 0}
                                       : Cell{place - columns / 2, 1};
        }
        return {board.letteredClockwise ? columns - 1 - place : place, 1};
    case Shape::ThreeRows:
        return place < columns ? Cell{place, 2} : Cell{2 * columns - 1 - place, 1};
    default:
        return {place % columns, board.rows / 2 + place / columns};
    }
}

std::string pitName(const Board& board, Side side, int place) {
    const char firstLetter = side == Side::South ? 'A' : 'a';
    const std::string number = std::to_string(place % board.columns + 1);
    switch (board.notation) {
    case Notation::StartAndLanding:
        return letterOf(side) + number;
    case Notation::RowAndNumber:
        return static_cast<char>(firstLetter + place / board.columns) + number;
    case Notation::Letters:
        break;
    }
    return {static_cast<char>(firstLetter + place)};
}

void addHollow(Board& board, Side side, Hollow hollow, Cell cell) {
    const bool south = side == Side::South;
    hollow.owner = side;
    hollow.column = south ? cell.column : board.columns - 1 - cell.column;
    hollow.row = south ? cell.row : board.rows - 1 - cell.row;
    board.hollows.push_back(std::move(hollow));
}

void cutRing(Board& board) {
    for (int pit = 0; pit < board.pits; ++pit) {
        addHollow(board, Side::South,
                  {.name = pitName(board, Side::South, pit), .shared = !board.solitaire},
                  southCell(board, pit));
    }
}

void cutRows(Board& board, bool hasEnds) {
    for (const Side side : bothSides) {
        const int first = static_cast<int>(side) * board.pits / 2;
        board.home[side] = PitSet::range(first, board.pits / 2 - (hasEnds ? 1 : 0));
        for (const int pit : board.home[side]) {
            addHollow(board, side, {pitName(board, side, pit - first)},
                      southCell(board, pit - first));
        }
        if (hasEnds) {
            (board.endPits == Ends::Unowned ? board.ends : board.home[side])
                .add(board.lastOf(side));
            const bool left = board.letteredClockwise || board.endPits == Ends::OwnedOnTheLeft;
            addHollow(board, side,
                      {.name = side == Side::South ? "Q" : "q", .kind = HollowKind::End},
                      {left ? -1 : board.columns, 0});
        }
    }
}

void cutStores(Board& board) {
    const int beyond = board.endPits == Ends::None ? 0 : 1;
    for (const Side side : bothSides) {
        addHollow(board, side, {.kind = HollowKind::Store}, southCell(board, 0));
        const bool right = (board.letteredClockwise || board.halves) == (side == Side::North);
        board.hollows.back().column = right ? board.columns + beyond : -1 - beyond;
    }
}

/// The nearest of `pits` in the same column, upwards or downwards.
std::uint8_t nearestInColumn(const Board& board, int from, PitSet pits, int step) {
    const Hollow& start = board.hollows[from];
    for (int row = start.row + step; row >= 0 && row < board.rows; row += step) {
        for (const int pit : pits) {
            if (board.hollows[pit].column == start.column && board.hollows[pit].row == row) {
                return static_cast<std::uint8_t>(pit);
            }
        }
    }
    return Board::noPit;
}

void lineUpColumns(Board& board) {
    board.facing.fill(Board::noPit);
    board.outwards.fill(Board::noPit);
    for (const Side side : bothSides) {
        const int forwards = side == Side::South ? -1 : 1;
        Board::Route& straight = board.routes[side][static_cast<std::size_t>(Way::Straight)];
        straight = board.route(side, Way::Anticlockwise);
        straight.next.fill(Board::noPit);
        for (const int pit : board.home[side]) {
            board.facing[pit] = nearestInColumn(board, pit, board.home[!side], forwards);
            board.outwards[pit] = nearestInColumn(board, pit, board.home[side], -forwards);
            straight.next[pit] = nearestInColumn(board, pit, board.home[side], forwards);
        }
    }
}

/// South's loop. Four rows run rightwards along the outer row and back along the inner.
Loop usualLoop(const Board& board) {
    Loop loop(
        static_cast<std::size_t>(board.shape == Shape::FourRows ? board.pits / 2 : board.pits));
    std::iota(loop.begin(), loop.end(), 0);
    if (board.shape == Shape::FourRows) {
        std::reverse(loop.begin(), loop.begin() + board.columns);
    } else if (board.letteredClockwise) {
        std::ranges::reverse(loop);
    } else if (board.endPits == Ends::OwnedOnTheLeft) {
        std::swap(loop[board.lastOf(Side::South)], loop[board.lastOf(Side::North)]);
    }
    return loop;
}

Loop listedLoop(const Json& json, const Board& board, Side side) {
    Loop loop;
    PitSet seen;
    for (const Json& name : json.items(1, mostPits)) {
        loop.push_back(readPit(name, board));
        if (seen.has(loop.back())) {
            name.refuse(phrase("RuleFile", "This pit is on the track twice."));
        }
        seen.add(loop.back());
    }
    if (seen != board.home[side] && seen.size() != board.pits) {
        json.refuse(phrase("RuleFile", "A track lists all of its side's pits and no others, or "
                                       "else every pit of the board."));
    }
    return loop;
}

void layLoop(Board& board, Side side, Way way, const Loop& loop) {
    Board::Route& route = board.routes[side][static_cast<std::size_t>(way)];
    for (std::size_t place = 0; place < loop.size(); ++place) {
        const int from = loop[place];
        const int to = loop[(place + 1) % loop.size()];
        route.next[from] = route.ahead[from] = static_cast<std::uint8_t>(to);
        route.behind[to] = static_cast<std::uint8_t>(from);
    }
    if (board.stores != Stores::Aside) {
        const bool inOrder = (way == Way::Clockwise) == board.letteredClockwise;
        const int last = board.solitaire ? board.pits - 1 : board.lastOf(side);
        const int before = inOrder ? last : route.behind[last];
        route.next[board.store(side)] = route.next[before];
        route.next[before] = static_cast<std::uint8_t>(board.store(side));
    }
}

Loop backwardsOf(Loop loop, const Board& board) {
    if (!board.mirrorsTrack) {
        std::ranges::reverse(loop);
        return loop;
    }
    for (int& pit : loop) {
        pit += board.columns + 1 - 2 * board.number(pit);
    }
    return loop;
}

void layTracks(const Json& json, Board& board) {
    board.mirrorsTrack = json.choiceAt<int>("backwards", {"reversed", "mirrored"}) == 1;
    BySide<Loop> loops;
    loops[Side::South] = board.shape == Shape::Listed
                             ? listedLoop(json["track"], board, Side::South)
                             : usualLoop(board);
    if (const Json* norths = json.find("norths-track")) {
        board.listsNorthsTrack = true;
        loops[Side::North] = listedLoop(*norths, board, Side::North);
        if (loops[Side::North].size() != loops[Side::South].size()) {
            norths->refuse(phrase("RuleFile", "Both tracks must be of the same length."));
        }
    } else {
        for (const int pit : loops[Side::South]) {
            loops[Side::North].push_back(board.mirror(pit));
        }
    }
    board.ownTracks = std::ssize(loops[Side::South]) < board.pits;
    for (const Side side : bothSides) {
        // A pit of the other side's, if it may be lifted, is sown along that side's track.
        for (const Side whose : {!side, side}) {
            const Loop& loop = loops[board.ownTracks ? whose : side];
            layLoop(board, side, Way::Anticlockwise, loop);
            layLoop(board, side, Way::Clockwise, backwardsOf(loop, board));
        }
    }
}

Ends endsOf(const Json& json) {
    const Json* ends = json.find("ends");
    if (ends != nullptr && ends->isText()) {
        return ends->choice<int>({"owned-on-the-right", "owned-on-the-left"}) == 0
                   ? Ends::OwnedOnTheRight
                   : Ends::OwnedOnTheLeft;
    }
    return json.flagAt("ends") ? Ends::Unowned : Ends::None;
}

void checkBoard(const Json& json, const Board& board) {
    const bool hasEnds = board.endPits != Ends::None;
    const bool plainRows = board.shape == Shape::TwoRows && !hasEnds;
    if (board.shape == Shape::ThreeRows && board.columns % 2 != 0) {
        json.refuseAt("columns",
                      phrase("RuleFile", "The sides share the middle row, so it needs an "
                                         "even number of pits."));
    }
    if (hasEnds && board.shape != Shape::TwoRows) {
        json.refuseAt("ends", phrase("RuleFile", "Only a board of two rows can have end pits."));
    }
    if (board.solitaire && (board.rows > 1 || board.stores != Stores::SownForAnotherMove)) {
        json.refuseAt("players",
                      phrase("RuleFile", "A game for one has one row, and a store that is sown."));
    }
    if (board.stores != Stores::Aside && !board.solitaire && (!plainRows || board.halves)) {
        json.refuseAt("stores", phrase("RuleFile", "Stores are sown only on a board of two rows "
                                                   "without end pits."));
    }
    if (board.halves && (!plainRows || board.columns % 2 != 0)) {
        json.refuseAt("sides", phrase("RuleFile", "Only two rows of an even length, without end "
                                                  "pits, can be split into halves."));
    }
}

Board::Laps lapsFrom(int origin, const Board::Table& next) {
    using Laps = Board::Laps;
    Laps laps;
    if (origin >= Laps::width) {
        return laps;
    }
    laps.seedNumber.fill(Laps::never);
    laps.kept.fill(0xff);
    laps.kept[origin] = 0;
    for (int at = next[origin];
         at != origin && at < Laps::width && laps.seedNumber[at] == Laps::never; at = next[at]) {
        laps.seedNumber[at] = static_cast<std::uint8_t>(++laps.longest);
        laps.landing[laps.longest] = static_cast<std::uint8_t>(at);
    }
    return laps;
}

void tabulateLaps(Board& board) {
    for (const Side side : bothSides) {
        for (Board::Route& route : board.routes[side]) {
            for (int hollow = 0; hollow <= board.store(Side::North); ++hollow) {
                route.laps.push_back(lapsFrom(hollow, route.next));
            }
        }
    }
}

} // namespace

int Board::firstOf(Side side, Way way) const {
    for (const int pit : home[side]) {
        if (!home[side].has(route(side, way).behind[pit])) {
            return pit;
        }
    }
    const int outer = rows < 4 ? 0 : southRow(rows / 2 - 1).first();
    return side == Side::South ? outer : mirror(outer);
}

std::optional<int> Board::pitNamed(std::string_view name) const {
    const auto found =
        std::ranges::find(hollows.begin(), hollows.begin() + pits, name, &Hollow::name);
    const auto pit = static_cast<int>(found - hollows.begin());
    return pit < pits ? std::optional(pit) : std::nullopt;
}

Phrase eitherKey(const char* one, const char* other) {
    return phrase("RuleFile", R"(Give either "%1" or "%2".)").with(one).with(other);
}

int readPit(const Json& json, const Board& board) {
    constexpr std::size_t longestName = 40;
    const std::optional<int> pit = board.pitNamed(json.text(longestName));
    if (!pit) {
        json.refuse(phrase("RuleFile", "There is no pit \"%1\". The pits run from %2 to %3, with "
                                       "South's in capitals.")
                        .with(json.text(longestName))
                        .with(board.hollows.front().name)
                        .with(board.hollows[board.pits - 1].name));
    }
    return *pit;
}

Board readBoard(const Json& json, bool sownClockwise) {
    json.only({"rows", "columns", "ends", "stores", "track", "norths-track", "backwards",
               "notation", "sides", "players"});
    Board board;
    board.rows = json["rows"].number(1, mostRows);
    board.shape = shapeOf(json, board.rows);
    board.columns = json["columns"].number(board.shape == Shape::Ring ? 3 : 2, mostPits);
    board.stores = json.choiceAt<Stores>("stores", {"aside", "sown", "sown-ends-turn"});
    board.endPits = endsOf(json);
    board.halves = json.choiceAt<int>("sides", {"rows", "halves"}) == 1;
    board.solitaire = json.numberAt("players", 1, 2, 2) == 1;
    board.letteredClockwise = sownClockwise && board.shape == Shape::TwoRows && !board.halves &&
                              board.endPits <= Ends::Unowned;
    const bool hasEnds = board.endPits != Ends::None;
    board.pits = board.rows * board.columns + (hasEnds ? 2 : 0);
    if (board.pits > mostPits) {
        json.refuse(phrase("RuleFile", "This board has %1 pits, and the most allowed is %2.")
                        .with(board.pits)
                        .with(mostPits));
    }
    checkBoard(json, board);
    board.notation = notationOf(json, board, hasEnds);
    if (board.shape == Shape::Ring) {
        cutRing(board);
    } else {
        cutRows(board, hasEnds);
    }
    cutStores(board);
    layTracks(json, board);
    lineUpColumns(board);
    tabulateLaps(board);
    return board;
}

} // namespace mancala::sowing
