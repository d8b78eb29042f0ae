#include "engine/sowing/sowing_rules.h"

#include "engine/core/flatten.h"
#include "engine/core/hash.h"
#include "engine/sowing/board_view.h"
#include "engine/sowing/play/turn.h"
#include "engine/sowing/text/move_text.h"
#include "engine/sowing/text/position_string.h"

#include <cstring>
#include <tuple>

namespace mancala {

using namespace sowing;

namespace {

template <class Sized>
LargePosition enlarged(const Sized& position) {
    return resized<LargePosition>(position);
}

template <class Sized, class Observer>
Effect playOn(const Description& game, Sized& position, const Move& move, Observer& observe) {
    const auto progress = [&] {
        // Where rows are refilled, seeds come back from the stores, and only large counters do not.
        return std::tuple(game.storesGiveBack ? 0 : game.storedSeeds(position),
                          position.largeCounters[0], position.largeCounters[1], position.round);
    };
    const auto before = progress();
    Tableau<Sized, Observer> table{game, position, observe};
    const Seeds gain = playMove(table, move);
    return {gain, progress() != before || game.repetition.number == 0};
}

// Search's two calls are each compiled as one piece, but for the rare paths, which are noinline.

template <class Sized>
MANCALA_FLATTEN Effect playInSearch(const Description& game, Sized& position, const Move& move) {
    Unobserved nobody;
    return playOn(game, position, move, nobody);
}

template <class Sized>
MANCALA_FLATTEN Moves movesInSearch(const Description& game, const Sized& position) {
    return legalMoves(game, position);
}

/// Where seeds leave a side by one end of its row, those from its rearmost seed to that end; on any
/// other board, those that hold seeds. Counting the seeds themselves plays worse than chance.
template <class Sized>
int pitsToClear(const Description& game, const Sized& position, Side side) {
    const bool flowsOut = game.board.shape == Shape::TwoRows && game.play.sow.hasOneWay();
    int pits = 0;
    for (const int pit : game.territory(position, side)) {
        pits += position.seeds[pit] > 0 || (flowsOut && pits > 0) ? 1 : 0;
    }
    return pits;
}

/// A race is not ordinary play, and has seeds in the air, so it is left to go on.
template <class Sized, class Observer>
void settleRepetition(const Description& game, Sized& position, Ending ending, Observer& observe) {
    Tableau<Sized, Observer> table{game, position, observe};
    if (position.stage != Stage::Race) {
        endRound(table, {ending, game.repetition.settlement, position.mover});
        settle(table);
    }
}

/// Where a move is one lap in one direction, seeds come back only once every pit of their loop has
/// been lifted. Otherwise it takes a move of each side, unless one can keep the turn.
int shortestCycleOf(const Description& game) {
    const Play& play = game.play;
    const auto keepsTurnWithoutTaking = [](const Capture* capture) {
        return capture->onlySteers();
    };
    if (game.unusual || game.find(Finish::When::CannotGive) != nullptr ||
        std::ranges::any_of(game.allCaptures(), keepsTurnWithoutTaking)) {
        return 1;
    }
    const bool circulates = !game.relays && game.phases.empty() && play.sow.hasOneWay() &&
                            play.sow.reverseFrom.isEmpty() && !play.lift.loneSeedSteps &&
                            play.sow.origin != Origin::AlwaysKeepsFirstSeed && !game.refillsRows &&
                            game.board.shape != Shape::Listed && !game.isMatch();
    if (circulates) {
        return game.board.ownTracks ? game.board.pits / 2 : game.board.pits;
    }
    const bool keepsTurn = game.refillsRows || game.find(Finish::When::BothStuck) != nullptr ||
                           game.find(Finish::When::Unfed) != nullptr ||
                           std::ranges::any_of(game.plays(), [](const Play* one) {
                               return !one->sow.relay.mayStop.isEmpty();
                           });
    return keepsTurn ? 1 : 2;
}

} // namespace

template <class P>
BasicSowingRules<P>::BasicSowingRules(std::shared_ptr<const Description> game)
    : m_game(std::move(game)),
      m_repetition{m_game->repetition.number, shortestCycleOf(*m_game),
                   m_game->repetition.moveLimit} {}

template <class P>
P BasicSowingRules<P>::start() const {
    return resized<P>(startOf(*m_game));
}

template <class P>
Moves BasicSowingRules<P>::legalMoves(const P& position) const {
    return movesInSearch(*m_game, position);
}

template <class P>
Effect BasicSowingRules<P>::play(P& position, const Move& move, Unobserved& /*nobody*/) const {
    return playInSearch(*m_game, position, move);
}

template <class P>
Effect BasicSowingRules<P>::play(P& position, const Move& move, EventLog& log) const {
    LargePosition large = enlarged(position);
    const Effect effect = playOn(*m_game, large, move, log);
    position = resized<P>(large);
    return effect;
}

template <class P>
void BasicSowingRules<P>::settle(P& position) const {
    Unobserved nobody;
    Tableau<P, Unobserved> table{*m_game, position, nobody};
    sowing::settle(table);
}

template <class P>
void BasicSowingRules<P>::endByRepetition(P& position, Ending ending, Unobserved& nobody) const {
    settleRepetition(*m_game, position, ending, nobody);
}

template <class P>
void BasicSowingRules<P>::endByRepetition(P& position, Ending ending, EventLog& log) const {
    LargePosition large = enlarged(position);
    settleRepetition(*m_game, large, ending, log);
    position = resized<P>(large);
}

/// Seeds won, with those in claimed pits; or, where running out decides, how near each side is to
/// it.
template <class P>
Seeds BasicSowingRules<P>::evaluate(const P& position) const {
    const Description& game = *m_game;
    const Side mover = position.mover;
    if (position.stage == Stage::SetUp) {
        return 0;
    }
    if (game.aim == Aim::KeepSeeds) {
        return game.seedsOf(position, mover) - game.seedsOf(position, !mover) +
               (game.storesGiveBack ? game.score(position, mover) - game.score(position, !mover)
                                    : 0);
    }
    if (game.aim == Aim::LoseSeeds) {
        return pitsToClear(game, position, !mover) - pitsToClear(game, position, mover);
    }
    Seeds lead = game.score(position, mover) - game.score(position, !mover);
    for (const int pit : position.claimed) {
        lead += position.claimant(pit) == mover ? position.seeds[pit] : -position.seeds[pit];
    }
    if (position.round > 1) {
        lead += southsCarriedLead(game, position) * (mover == Side::South ? 1 : -1);
    }
    return std::clamp(lead, -mostSeeds, mostSeeds); // well short of a win's score
}

template <class P>
Seeds BasicSowingRules<P>::score(const P& position, Side side) const {
    return m_game->score(position, side);
}

template <class P>
P BasicSowingRules<P>::passed(P position) const {
    position.mover = !position.mover;
    if (position.stage != Stage::Play) {
        position.outcome.emplace(); // the other side has no turn to take, and so no threat
    }
    return position;
}

/// Debts are left out, as they are when positions are compared.
template <class P>
std::uint64_t BasicSowingRules<P>::hash(const P& position) const {
    std::array<std::uint64_t, (sizeof position.seeds + 7) / 8> seeds{};
    std::memcpy(seeds.data(), position.seeds.data(), sizeof position.seeds);
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    const auto turn = std::bit_cast<std::uint64_t>(std::array{
        byte(position.mover), byte(position.lastCapturer), byte(position.stage),
        byte(position.largeCounters[0]), byte(position.largeCounters[1]), position.rival.over,
        byte(2 * position.round + byte(position.rival.stopped)), byte(position.southHalvesSold)});
    const auto marked = position.closed | position.annexed;
    const auto keptByOwner =
        position.claimedByNorth ^ (position.claimed & m_game->territory(position, Side::South));
    const auto recall = std::bit_cast<std::uint64_t>(position.recall);
    std::uint64_t rare =
        (recall | keptByOwner.word(0)) == 0 ? 0 : hashOf({recall, keptByOwner.word(0)});
    const Notes& notes = position.notes;
    const auto noted = std::bit_cast<std::uint64_t>(std::array{
        notes.carried[Side::South], notes.carried[Side::North], notes.rear[Side::South],
        notes.rear[Side::North], notes.beside, notes.boundWay, byte(notes.hadExtraMove), byte(0)});
    if (noted != 0 || !position.marked.empty()) [[unlikely]] {
        rare = hashOf({rare, noted, position.marked.word(0), position.marked.word(1)});
    }
    if constexpr (std::same_as<P, LargePosition>) {
        rare = hashOf({rare, position.claimed.word(1), position.emptied.word(1), marked.word(1),
                       keptByOwner.word(1)});
        for (std::size_t index = 7; index < seeds.size(); ++index) {
            rare = hashOf({rare, seeds[index]});
        }
    }
    return hashOf({seeds[0], seeds[1], seeds[2], seeds[3], seeds[4], seeds[5], seeds[6], turn,
                   position.claimed.word(0), position.emptied.word(0), marked.word(0) ^ rare});
}

template <class P>
Features BasicSowingRules<P>::features(const P& position) const {
    const Description& game = *m_game;
    const Board& board = game.board;
    const auto count = [](Seeds seeds) {
        return static_cast<std::uint8_t>(std::min<Seeds>(seeds, Features::marked));
    };
    // A ring has no halves, and its pits go with the mover's.
    const int southsPits = board.shape == Shape::Ring ? board.pits : board.pits / 2;
    const auto marked = position.claimed | position.closed;
    const auto special = marked | board.ends;
    Features features;
    std::uint8_t* slot = features.counts.data();
    for (const Side side : {position.mover, !position.mover}) {
        const bool first = side == (board.shape == Shape::Ring ? position.mover : Side::South);
        const int end = first ? southsPits : board.pits;
        for (int pit = first ? 0 : southsPits; pit < end; ++pit) {
            Seeds seeds = position.seeds[pit];
            if (special.has(pit)) [[unlikely]] {
                seeds += game.hasLargeCounter(position, pit) ? game.largeCounters.worth : 0;
                seeds = marked.has(pit) ? Features::marked : seeds;
            }
            *slot++ = count(seeds);
        }
        *slot++ = count(position.seeds[board.store(side)]);
    }
    features.size = static_cast<std::uint8_t>(slot - features.counts.data());
    return features;
}

template <class P>
std::string BasicSowingRules<P>::format(const P& position) const {
    return formatPosition(*m_game, enlarged(position));
}

template <class P>
Result<P> BasicSowingRules<P>::parse(std::string_view text) const {
    Result<LargePosition> position = parsePosition(*m_game, text);
    if (!position) {
        return position.error();
    }
    Unobserved nobody;
    Tableau<LargePosition, Unobserved> table{*m_game, *position, nobody};
    sowing::settle(table);
    return resized<P>(*position);
}

template <class P>
std::string BasicSowingRules<P>::name(const P& position, const Move& move) const {
    return nameOfMove(*m_game, enlarged(position), move);
}

/// Tournament notation may leave out the landing pit and the x, which the board decides anyway.
template <class P>
bool BasicSowingRules<P>::abbreviates(std::string_view typed, std::string_view name) const {
    const bool shortens = m_game->board.notation == Notation::StartAndLanding && !typed.empty();
    return shortens ? name.starts_with(typed) : typed == name;
}

template <class P>
std::optional<Pit> BasicSowingRules<P>::pitNamedBy(const P& position,
                                                   std::string_view typed) const {
    const std::optional<int> pit = pitOfMove(*m_game, position.mover, typed);
    return pit ? std::optional(pitAt(*pit)) : std::nullopt;
}

template <class P>
Geometry BasicSowingRules<P>::geometry() const {
    return m_game->geometry;
}

template <class P>
BoardView BasicSowingRules<P>::view(const P& position) const {
    return viewOf(*m_game, enlarged(position));
}

template <class P>
Phrase BasicSowingRules<P>::refusal(const P& position, Pit pit) const {
    return whyNoMoveFrom(*m_game, enlarged(position), static_cast<int>(pit));
}

template class BasicSowingRules<Position>;
template class BasicSowingRules<LargePosition>;

} // namespace mancala
