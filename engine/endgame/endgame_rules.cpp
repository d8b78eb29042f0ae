#include "engine/endgame/endgame_rules.h"

#include "engine/endgame/ranking.h"
#include "engine/sowing/description.h"

namespace mancala {
namespace {

using namespace sowing;

/// Between moves there is nothing to remember, and nothing to choose but the next move.
bool isMemoryless(const Description& game) {
    const Play& play = game.play;
    const auto leavesATrace = [](const Capture& capture) {
        return capture.freePits > 0 || capture.optional || capture.takes(Target::OneNeighbour) ||
               capture.then == Sequel::MoveAgainOnce || capture.then == Sequel::MoveAgainOtherWay ||
               capture.condition.makesSpare;
    };
    const auto lasts = [](const Phase& phase) {
        return phase.repeats || phase.until == Phase::Until::RoundEnds;
    };
    // A board that a given seed has made goes on, where the same board by a sowing might not.
    return game.find(Finish::When::CannotGive) == nullptr && !game.hasClaims &&
           !game.remembersEmptied && !game.remembersLanding && !game.remembersCrossing &&
           !game.remembersRear && !game.overtakes && game.marking == Marking::None &&
           game.largeCounters.worth == 0 && game.start.opening != Opening::RaceEveryTurn &&
           play.sow.relay.mayStop.isEmpty() && play.sow.direction != Direction::ChosenOnce &&
           play.sow.direction != Direction::ChosenOnceForBoth &&
           play.sow.lots.kind != Lots::Kind::Dealt &&
           !(play.lift.carry && play.lift.carry->optional) &&
           std::ranges::none_of(play.captures, leavesATrace) &&
           std::ranges::none_of(game.phases, lasts);
}

/// A draw by repetition is allowed where a majority ends the game before it could be spoilt.
bool isWonByCount(const Description& game) {
    const bool circlingDraws = game.repetition.settlement == Settlement::Draw;
    const auto counts = [&](const Finish& finish) {
        if (finish.when == Finish::When::Occurs) {
            return finish.moveLimit == 0 &&
                   (circlingDraws ? game.find(Finish::When::Majority) != nullptr
                                  : isCounted(finish.settlement));
        }
        // An unfed game that jams is settled as a repetition is.
        const bool blursDraws =
            finish.when == Finish::When::Unfed ||
            (finish.settlement == Settlement::Nobody && finish.when != Finish::When::Majority);
        return !finish.decidesResult() && isCounted(finish.settlement) &&
               finish.settlement != Settlement::LastCapturer && !(circlingDraws && blursDraws);
    };
    return game.aim == Aim::MostCaptured && !game.isMatch() && !game.storesGiveBack &&
           game.target == 0 && game.endless.then <= Endless::Then::Illegal &&
           std::ranges::all_of(game.endings, counts);
}

Seeds seedsWithin(const EndgameRules& rules, std::uint64_t boards) {
    Seeds seeds = 0;
    while (seeds < std::min(EndgameRules::mostSeedsOfAny, rules.game->start.total) &&
           rules.boardsUpTo(seeds + 1) <= boards) {
        ++seeds;
    }
    return seeds;
}

} // namespace

std::optional<EndgameRules> EndgameRules::of(std::shared_ptr<const Description> game,
                                             std::string digest) {
    const Board& board = game->board;
    if (!Position::holds(board.pits, game->start.total) || board.solitaire ||
        board.listsNorthsTrack || !isMemoryless(*game) || !isWonByCount(*game)) {
        return std::nullopt;
    }
    EndgameRules rules(Described);
    rules.game = std::move(game);
    rules.digest = std::move(digest);
    return rules;
}

int EndgameRules::pits() const {
    return kind == Described ? game->board.pits : endgame::pitCount;
}

std::uint64_t EndgameRules::boardsUpTo(Seeds seeds) const {
    return endgame::layingsOfAnyBoard[seeds + 1][pits() - 1];
}

Seeds EndgameRules::usualSeeds() const {
    constexpr Seeds ofTunedKernels = 15;
    return kind == Described ? seedsWithin(*this, 6'000'000) : ofTunedKernels;
}

Seeds EndgameRules::mostSeeds() const {
    return kind == Described ? seedsWithin(*this, 400'000'000) : mostSeedsOfAny;
}

Seeds EndgameRules::seedsForPlay() const {
    constexpr Seeds ofAbapa = 18;
    return kind == Abapa ? ofAbapa : usualSeeds();
}

Seeds EndgameRules::nextSeeds(Seeds built, Seeds wanted) const {
    return std::min(wanted, std::max(usualSeeds(), built + 1));
}

bool EndgameRules::circlingDraws() const {
    return kind == Described && game->repetition.settlement == Settlement::Draw;
}

std::string EndgameRules::name() const {
    constexpr std::array names{"oware-abapa", "kalah", "kalah-empty-capture"};
    return kind == Described ? digest : names.at(kind);
}

} // namespace mancala
