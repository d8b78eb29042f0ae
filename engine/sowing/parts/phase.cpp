#include "engine/sowing/parts/phase.h"

#include <utility>

namespace mancala::sowing {
namespace {

constexpr std::size_t mostPhases = 8;
constexpr int mostSteps = 30; // so that a side's steps in all its phases fit a byte

void widen(Condition& watched, const Condition& condition) {
    watched.in.own |= condition.in.own;
    watched.in.opposing |= condition.in.opposing;
    watched.in.marked |= condition.in.marked;
    for (const Side side : bothSides) {
        watched.in.listed[side] = watched.in.listed[side] | condition.in.listed[side];
    }
    watched.makes = watched.makes | condition.makes;
    watched.facing = watched.facing | condition.facing;
    watched.next = watched.next | condition.next;
}

bool isUnusual(const Capture& capture) {
    return capture.when >= Trigger::TurnEnd || capture.condition.followsTheMove() ||
           capture.optional || (capture.interruptsLap() && capture.then == Sequel::MoveAgain) ||
           capture.to >= Destination::ResownIntoLandingPit;
}

void noteOddities(Play& play) {
    const Lift& lift = play.lift;
    const Sow& sow = play.sow;
    play.capturesOnLifting =
        std::ranges::count(play.captures, Trigger::Lifting, &Capture::when) > 0;
    play.hasOtherMoves = lift.some || lift.carry || lift.entry || !play.layouts.empty() ||
                         !play.marks.isEmpty() || sow.lots.kind == Lots::Kind::Chosen ||
                         sow.lots.kind == Lots::Kind::Dealt;
    play.hasOneMoveToAPit =
        !play.hasOtherMoves && sow.hasOneWay() && sow.reverseFrom.isEmpty() && !lift.loneSeedSteps;
    play.unusual = play.hasOtherMoves || !sow.dropsPlainly() || sow.relay.turnsAbout ||
                   sow.reversesOnce || sow.mayPark || !sow.reverseOnto.isEmpty() || lift.isChoosy ||
                   !lift.takesOneWholePit() ||
                   std::ranges::any_of(lift.bars, &Lift::Bar::unlessCrossing) ||
                   std::ranges::any_of(play.captures, isUnusual);
    const auto sowsOnOrForbids = [](const Capture& capture) {
        return capture.isResown() || capture.then >= Sequel::SowLandingPit ||
               capture.grandSlam == GrandSlam::Forbidden;
    };
    play.stopsInAnEmptyPit = play.hasOneMoveToAPit && lift.bars.empty() && !lift.noReturn &&
                             sow.origin <= Origin::Skipped &&
                             sow.relay.from != Relay::From::NextPit &&
                             std::ranges::none_of(play.captures, sowsOnOrForbids);
}

void compileMasks(Play& play, const Board& board) {
    const Counts none = Counts::none();
    play.watchedInPassing = none;
    play.watchedOnLanding = {.makes = none, .facing = none, .next = none};
    play.forbidsGrandSlam = false;
    for (const Capture& capture : play.captures) {
        if (capture.interruptsLap()) {
            play.watchedInPassing = play.watchedInPassing | capture.condition.makes;
        } else if (capture.when == Trigger::EveryPit ||
                   (capture.when == Trigger::LastSeed &&
                    capture.condition.claimedBy == Condition::Claimant::Nobody)) {
            widen(play.watchedOnLanding, capture.when == Trigger::EveryPit
                                             ? Condition{Zone::everywhere(board)}
                                             : capture.condition);
        }
        play.forbidsGrandSlam |= capture.grandSlam == GrandSlam::Forbidden;
    }
    const Relay& relay = play.sow.relay;
    play.relaysPlainly = relay.from != Relay::From::None && relay.makes.isAny() &&
                         relay.next.isAny() && play.sow.origin <= Origin::Skipped;
}

/// Changes the parts that the object gives.
Play readPlay(const Json& json, const Board& board, Play play) {
    if (const Json* lift = json.find("lift")) {
        play.lift = readLift(*lift, board);
    }
    if (const Json* sow = json.find("sow")) {
        play.sow = readSow(*sow, board, play.sow);
    }
    if (const Json* captures = json.find("captures")) {
        play.captures = readCaptures(*captures, board);
    }
    if (const Json* layouts = json.find("layouts")) {
        play.layouts = readLayouts(*layouts, board);
    }
    play.marks = readZone(json, "marks", board, {});
    compileMasks(play, board);
    noteOddities(play);
    if (play.lift.loneSeedSteps && (play.sow.origin == Origin::AlwaysKeepsFirstSeed ||
                                    !play.sow.reverseFrom.isEmpty() || play.unusual)) {
        json.refuseAt("lift",
                      phrase("RuleFile", "A lone seed cannot step forwards where it must "
                                         "stay in its pit, or where laps can be reversed."));
    }
    const bool inLots =
        play.sow.lots.kind == Lots::Kind::Chosen || play.sow.lots.kind == Lots::Kind::Dealt;
    if (inLots && (play.lift.some ||
                   (play.sow.lots.kind == Lots::Kind::Dealt && !play.lift.takesOneWholePit()))) {
        json.refuse(phrase(
            "RuleFile",
            "Where the mover chooses how many seeds fall in a pit, a move lifts one whole pit."));
    }
    return play;
}

void readUntil(const Json& json, const Board& board, Phase& phase) {
    using enum Phase::Until;
    if (!json.isObject()) {
        const std::array named{Stuck, OwnSingles, AllSingles, RoundEnds};
        phase.until =
            named[json.choice<std::size_t>({"stuck", "own-singles", "all-singles", "round-ends"})];
    } else if (json.only({"turns", "captures", "lost", "lifting"}).members().size() != 1) {
        json.refuse(phrase("RuleFile", "Give just one of these keys."));
    } else if (const Json* lost = json.find("lost")) {
        phase.until = Lost;
        phase.seeds = lost->number(1, mostSeeds);
    } else if (json.find("lifting") != nullptr) {
        phase.until = Lifting;
        phase.zone = readZone(json, "lifting", board, {});
    } else {
        phase.until = json.find("turns") != nullptr ? Turns : Captures;
        phase.steps = json.members().front().number(1, mostSteps);
    }
}

Phase readPhase(const Json& json, const Board& board, const Play& main) {
    json.only({"until", "side", "lift", "sow", "captures", "layouts", "marks", "safe", "repeats"});
    const Json& until = json["until"];
    Phase phase{.play = readPlay(json, board, main),
                .who = json.choiceAt<Phase::Who>("side", {"both", "first", "second"}),
                .ownLift = json.find("lift") != nullptr,
                .ownSow = json.find("sow") != nullptr,
                .ownCaptures = json.find("captures") != nullptr,
                .safe = readZone(json, "safe", board, {}),
                .repeats = json.flagAt("repeats")};
    readUntil(until, board, phase);
    const Play& play = phase.play;
    const bool replacesSowing = !play.layouts.empty() || !play.marks.isEmpty();
    if (!phase.ownLift && !phase.ownSow && !phase.ownCaptures && !replacesSowing &&
        phase.safe.isEmpty()) {
        json.refuse(phrase("RuleFile", "This phase changes nothing."));
    }
    if (replacesSowing && (phase.until != Phase::Until::Turns || board.shape == Shape::Ring)) {
        json.refuse(phrase("RuleFile", "A layout or a choice of pits needs a phase of so many "
                                       "turns, on a board with sides."));
    }
    if (phase.until == Phase::Until::Lifting &&
        (play.hasOtherMoves || main.hasOtherMoves || !play.sow.reverseFrom.isEmpty() ||
         !main.sow.reverseFrom.isEmpty() || play.lift.loneSeedSteps)) {
        until.refuse(phrase("RuleFile", "This needs moves that are only a pit and a direction."));
    }
    if (phase.until == Phase::Until::Captures && phase.play.captures.empty()) {
        until.refuse(phrase("RuleFile", "This phase has no captures, so it would never end."));
    }
    return phase;
}

} // namespace

Play readMainPlay(const Json& file, const Board& board) {
    return readPlay(file, board, {usualLift(board)});
}

Phase readRace(const Json* json, const Board& board, Play main) {
    const auto gives = [&](const char* key) {
        return json != nullptr && json->find(key) != nullptr;
    };
    const bool reverses = !std::exchange(main.sow.reverseFrom, {}).isEmpty();
    main.sow.reverseOnto = {};
    main.sow.reversesOnce = main.sow.mayPark = false;
    noteOddities(main);
    return {.play = json == nullptr
                        ? main
                        : readPlay(json->only({"lift", "sow", "captures"}), board, main),
            .ownLift = gives("lift"),
            .ownSow = reverses || gives("sow"),
            .ownCaptures = gives("captures")};
}

std::vector<Phase> readPhases(const Json& json, const Board& board, const Play& main) {
    std::vector<Phase> phases;
    for (const Json& phase : json.items(0, mostPhases)) {
        phases.push_back(readPhase(phase, board, main));
    }
    const auto cycle = std::ranges::find_if(phases, &Phase::repeats);
    const auto isCountedOut = [](const Phase& phase) {
        return phase.until <= Phase::Until::Captures && phase.who == Phase::Who::Both;
    };
    if (std::ranges::count_if(phases, &Phase::repeats) > 1 ||
        !std::all_of(cycle, phases.end(), isCountedOut)) {
        json.refuse(phrase("RuleFile", "One phase can begin those that repeat, and each of them "
                                       "lasts so many turns or captures, for both sides."));
    }
    return phases;
}

} // namespace mancala::sowing
