#include "engine/kernels/lap_rules.h"

namespace mancala::laps {
namespace {

using namespace sowing;

Pits pitsOf(const Zone& zone, Side side, const Board& board) {
    return zone.pitsFor(side, board, Position());
}

bool takesOnlyItsOwnPit(const Capture& capture) {
    const Condition& condition = capture.condition;
    return capture.take == std::vector{Target::LandingPit} && capture.claim == Claiming::None &&
           !capture.isResown() && capture.atMost == mostSeeds && condition.makes.only() > 0 &&
           !condition.looksFurther && condition.claimedBy == Condition::Claimant::Nobody;
}

bool hasListableLaps(const Description& game) {
    const Play& play = game.play;
    const auto isPassing = [](const Capture& capture) { return capture.interruptsLap(); };
    const auto isTooOdd = [&](const Capture& capture) {
        return capture.when >= Trigger::EveryPit ||
               (isPassing(capture) &&
                (!takesOnlyItsOwnPit(capture) || play.sow.origin > Origin::Skipped));
    };
    const auto endsOddly = [](const Finish& finish) { return finish.decidesResult(); };
    return !play.unusual && play.sow.reverseFrom.isEmpty() && !play.lift.loneSeedSteps &&
           play.lift.ranks.front().holding.lowerBound() && game.marking == Marking::None &&
           !game.remembersLanding && !game.remembersCrossing && !game.remembersRear &&
           game.largeCounters.worth == 0 && game.start.opening != Opening::RaceEveryTurn &&
           std::ranges::count_if(play.captures, isPassing) <= 1 &&
           std::ranges::none_of(play.captures, isTooOdd) &&
           std::ranges::none_of(game.endings, endsOddly);
}

/// Nothing for a target that depends on the seeds.
std::optional<Pits> targetFrom(int pit, Target target, const Board& board,
                               const Board::Table& ahead) {
    const auto one = [](int taken) {
        return taken == Board::noPit ? Pits() : Pits::range(taken, 1);
    };
    Pits column;
    switch (target) {
    case Target::LandingPit:
        return one(pit);
    case Target::NextPit:
        return one(ahead[pit]);
    case Target::BeyondNext:
        return one(ahead[ahead[pit]]);
    case Target::FacingPit:
        return one(board.facing[pit]);
    case Target::FacingNext:
        return one(board.facing[ahead[pit]]);
    case Target::Column:
        for (int other = board.facing[pit]; other != Board::noPit; other = board.outwards[other]) {
            column.add(other);
        }
        return column;
    default:
        return std::nullopt;
    }
}

bool hasMaskedEffect(const Capture& capture, const Description& game) {
    const Claims& claims = game.claims;
    const bool claimsPlainly = capture.claim == Claiming::LandingPit && capture.take.empty() &&
                               capture.then <= Sequel::MoveAgain && !claims.drain &&
                               !claims.notAlike && claims.most == mostPits;
    const bool goesOnPlainly = capture.then != Sequel::MoveAgainOnce &&
                               capture.then != Sequel::MoveAgainOtherWay &&
                               capture.then != Sequel::SowNextOccupied;
    const bool resowsPlainly = capture.claim == Claiming::None &&
                               game.play.watchedInPassing == Counts::none() &&
                               capture.grandSlam == GrandSlam::Captures;
    return (capture.claim == Claiming::None || claimsPlainly) && goesOnPlainly &&
           (!capture.isResown() || resowsPlainly) && capture.freePits == 0 &&
           !capture.condition.looksFurthest && !capture.condition.stepped;
}

MaskedCapture masked(const Capture& capture, const Description& game, Side side,
                     const Board::Route& steps, Pits track) {
    MaskedCapture masks{.parts = &capture,
                        .in = pitsOf(capture.condition.in, side, game.board),
                        .runIn = pitsOf(capture.run.in, side, game.board),
                        .isMasked = hasMaskedEffect(capture, game)};
    if (capture.condition.lastPit && game.board.home[!side].size() != 1) {
        masks.in = {};
    }
    for (const Target target : capture.take) {
        if (target == Target::RunBehind || target == Target::RunAhead) {
            // A run stops at a pit that another target has taken.
            masks.isMasked &= capture.take.size() == (capture.takes(Target::LandingPit) ? 2U : 1U);
            masks.runSteps = target == Target::RunBehind ? &steps.behind : &steps.ahead;
            continue;
        }
        for (const int pit : track) {
            const std::optional<Pits> taken = targetFrom(pit, target, game.board, steps.ahead);
            masks.isMasked &= taken.has_value();
            masks.takes[pit] = masks.takes[pit] | taken.value_or(Pits());
        }
    }
    return masks;
}

/// The pits that a side's seeds can come to, from those that it lifts.
Pits trackOf(const Board& board, const Board::Route& steps, Pits lifted) {
    Pits track;
    for (const int first : lifted) {
        for (int pit = first; pit < board.pits && !track.has(pit); pit = steps.ahead[pit]) {
            track.add(pit);
        }
    }
    return track;
}

/// The facing pit and the one behind it, where each capture at a pit needs them to hold seeds.
std::array<std::uint8_t, 2> needsAt(int pit, const Route& route, const Board& board) {
    const std::uint8_t facing = pit < board.pits ? board.facing[pit] : Board::noPit;
    const std::uint8_t behind = facing == Board::noPit ? facing : board.outwards[facing];
    bool needsFacing = facing != Board::noPit;
    bool needsBehind = behind != Board::noPit;
    for (const MaskedCapture& capture : route.captures) {
        const Capture& parts = *capture.parts;
        if (capture.in.has(pit)) {
            needsFacing &= !parts.condition.facing.has(0) ||
                           (capture.isMasked && parts.take == std::vector{Target::FacingPit});
            needsBehind &= !parts.condition.behindFacing.has(0);
        }
    }
    const auto own = static_cast<std::uint8_t>(pit);
    return {needsFacing ? facing : own, needsBehind ? behind : own};
}

/// Adds a lap's seeds to the hollows that they fall in, and returns the last of those.
int dropSeeds(ByHollow<Seeds>& hollows, const Sow& sow, const Board::Table& next, int origin,
              Seeds hand) {
    int at = origin;
    for (Seeds seed = 0; seed < hand; ++seed) {
        if (seed > 0 || !sow.keepsFirstSeedOf(hand)) {
            at = next[at] == origin && sow.origin == Origin::Skipped ? next[origin] : next[at];
        }
        ++hollows[at];
    }
    return at;
}

void listLaps(Route& route, const Description& game, const LapRules& rules, Pits track) {
    const Seeds watched = game.play.watchedInPassing.only();
    route.longest = std::min(game.start.total, Route::longestListed);
    route.ends.resize(Route::placeOf(game.board.pits, 0));
    const int words = 2 * rules.blocks;
    route.changes.resize(route.ends.size() * words);
    for (const int origin : track) {
        for (Seeds hand = 1; hand <= route.longest; ++hand) {
            const std::size_t lap = Route::placeOf(origin, hand);
            ByHollow<Seeds> changes{};
            const int at = dropSeeds(changes, game.play.sow, route.steps->next, origin, hand);
            // The kernel would not see a capture in passing from the pit that was lifted.
            if (watched > 0 && changes[origin] >= watched) {
                route.longest = hand - 1;
            }
            changes[origin] -= hand;
            for (int hollow = 0; hollow < words * hollowsInWord; ++hollow) {
                route.changes[lap * words + hollow / hollowsInWord] +=
                    packed::seedsAt(hollow % hollowsInWord, changes[hollow]);
            }
            const auto touched = [&](int hollow) {
                return Touched{static_cast<std::uint8_t>(hollow),
                               static_cast<std::uint8_t>(changes[hollow])};
            };
            const auto [one, other] = needsAt(at, route, game.board);
            route.ends[lap] = {touched(at), {touched(one), touched(other)}};
        }
    }
}

Landing landingAt(int pit, const Route& route, const Description& game, Side side) {
    const Board& board = game.board;
    const Relay& relay = game.play.sow.relay;
    Landing landing;
    for (const MaskedCapture& capture : route.captures) {
        const Condition& condition = capture.parts->condition;
        if (capture.in.has(pit) && condition.claimedBy == Condition::Claimant::Nobody) {
            landing.mayCapture = landing.mayCapture | condition.makes;
        }
    }
    if (relay.from == Relay::From::None || !pitsOf(relay.in, side, board).has(pit)) {
        return landing;
    }
    const bool fromLanding = relay.from == Relay::From::LandingPit;
    landing.mayRelay =
        fromLanding ? relay.makes - Counts::exactly(0) - Counts::exactly(1) : relay.makes;
    if (fromLanding && relay.next.isAny() && !board.ends.has(pit) &&
        !pitsOf(relay.mayStop, side, board).has(pit)) {
        for (Seeds made = 0; made <= route.longest; ++made) {
            landing.relays |= landing.mayRelay.has(made) ? std::uint64_t{1} << made : 0;
        }
    }
    return landing;
}

Route routeOf(const Description& game, const LapRules& rules, Side side, Way way) {
    Route route{&game.board.route(side, way)};
    const Pits track = trackOf(game.board, *route.steps, rules.liftable[side]);
    for (const Capture& capture : game.play.captures) {
        if (capture.when == Trigger::LastSeed) {
            route.captures.push_back(masked(capture, game, side, *route.steps, track));
        }
    }
    listLaps(route, game, rules, track);
    for (const int pit : track) {
        route.landings[pit] = landingAt(pit, route, game, side);
    }
    return route;
}

Calm calmOf(const Description& game, const LapRules& rules) {
    const Seeds total = game.start.total;
    Calm calm{.leastHeld = rules.leastLifted,
              .homes = {{game.board.home[Side::South], game.board.home[Side::North]}},
              .mostInStore = game.find(Finish::When::Majority) == nullptr ? total : total / 2,
              .mostStored = total};
    for (const Finish& finish : game.endings) {
        if (finish.when == Finish::When::Majority && game.refillsRows) {
            calm.mostInStore = -1; // a debt counts towards it
        } else if (finish.when == Finish::When::RowSingles ||
                   finish.when == Finish::When::OnlySingles) {
            calm.leastHeld = std::max(calm.leastHeld, 2);
        } else if (finish.when == Finish::When::FewLeft) {
            calm.mostStored = std::min(calm.mostStored, total - finish.number - 1);
        }
    }
    // Having only endless moves can be found out later, if it ends the game.
    const bool goesOnWhenStuck = game.isMatch() || game.find(Finish::When::BothStuck) != nullptr;
    if (!game.play.forbidsGrandSlam && game.play.lift.bars.empty() &&
        (game.endless.then != Endless::Then::Illegal || !goesOnWhenStuck)) {
        calm.movable = rules.liftable;
    }
    return calm;
}

} // namespace

std::optional<LapRules> LapRules::of(const Description& game) {
    const Board& board = game.board;
    const Play& play = game.play;
    const int sown = board.pits + (board.stores == Stores::Aside ? 0 : 2);
    if (!hasListableLaps(game) || sown > 3 * hollowsInBlock) {
        return std::nullopt;
    }
    const Lift::Rank& rank = play.lift.ranks.front();
    LapRules rules{.blocks = (sown + hollowsInBlock - 1) / hollowsInBlock,
                   .leastLifted = std::max(1, *rank.holding.lowerBound()),
                   .listsPlainly = play.hasOneMoveToAPit && play.lift.bars.empty(),
                   .endMayForbid =
                       play.forbidsGrandSlam || game.endless.then == Endless::Then::Illegal};
    for (const Side side : bothSides) {
        rules.liftable[side] = pitsOf(rank.from, side, board) - board.ends;
        for (const Capture& capture : play.captures) {
            if (capture.interruptsLap()) {
                rules.inPassing = &capture;
                rules.watched = static_cast<std::uint8_t>(capture.condition.makes.only());
                rules.inPassingFrom[side] = pitsOf(capture.condition.in, side, board);
            }
        }
        for (const Way way : {Way::Anticlockwise, Way::Clockwise}) {
            if (!play.sow.hasOneWay() || way == play.sow.usualWay()) {
                rules.routes[side][static_cast<std::size_t>(way)] = routeOf(game, rules, side, way);
            }
        }
    }
    rules.calm = calmOf(game, rules);
    return rules;
}

} // namespace mancala::laps
