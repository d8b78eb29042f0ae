#pragma once

#include "engine/sowing/move.h"
#include "engine/sowing/play/drops.h"
#include "engine/sowing/play/quick_laps.h"

/// The one sowing loop.
namespace mancala::sowing {

/// With `mayRelay`, search may go on through any later laps in which nothing happens.
template <class Sower>
void sowLap(Sower& sower, bool mayRelay = false) {
    if (sower.play.sow.keepsFirstSeedOf(sower.hand)) {
        dropIn(sower, sower.origin);
    }
    if constexpr (std::same_as<typename Sower::Observer, Unobserved>) {
        if (!sower.watchesReach && sower.position.closed.empty() &&
            (!sower.game.claims.drain || sower.position.claimed.empty())) {
            sowQuickly(sower, mayRelay);
        }
    }
    while (sower.hand > 0) {
        dropNext(sower);
    }
}

template <class Sower>
Next relay(Sower& sower) {
    const Relay& rule = sower.play.sow.relay;
    const Seeds made = sower.seeds(sower.at);
    if (rule.from == Relay::From::None || !rule.makes.has(made) ||
        !sower.pitsOf(rule.in).has(sower.at) ||
        (!rule.next.isAny() && !rule.next.has(sower.seeds(sower.pitAfter(sower.at))))) {
        return Next::Stop;
    }
    if (rule.from == Relay::From::NextPit) {
        return relayFrom(sower, sower.pitAfter(sower.at));
    }
    if (made < 2) {
        return Next::Stop;
    }
    return sower.pitsOf(rule.mayStop).has(sower.at) && sower.isLiftable(sower.at)
               ? Next::Pause
               : relayFrom(sower, sower.at);
}

/// The store, then each capture, then the relay: the first with something to say decides.
template <class Sower>
Next afterLanding(Sower& sower) {
    if (sower.at == sower.store(sower.side)) {
        return sower.board().stores == Stores::SownForAnotherMove ? Next::MoveAgain : Next::Stop;
    }
    if (sower.play.watchedOnLanding.makes.has(sower.seeds(sower.at)) ||
        sower.position.claimed.has(sower.at)) {
        if (const Next next = onLanding(sower); next != Next::Undecided) {
            return next;
        }
    }
    return relay(sower);
}

template <class Position, class Observer>
[[gnu::noinline]] bool capturesBackwards(const Sower<Position, Observer>& sower) {
    Position position = sower.position;
    Unobserved nobody;
    Sower<Position, Unobserved> trial{{sower.game, position, nobody}, sower.side, sower.play};
    trial.way = reversed(sower.play.sow.usualWay());
    trial.at = trial.origin = sower.origin;
    trial.hand = trial.lapSeeds = sower.hand;
    if (!sower.play.unusual) {
        sowLap(trial);
        return wouldCapture(trial);
    }
    trial.course = sower.course;
    trial.found.reachedOpponent = sower.found.reachedOpponent;
    sowUnusualLap(trial);
    const Zone& onto = sower.play.sow.reverseOnto;
    return (onto.isEmpty() || (sower.laps == 0 && trial.pitsOf(onto).has(trial.at))) &&
           !trial.course.halted && !trial.course.quiet && wouldCapture(trial);
}

/// Where a plain lap cannot reach the facing pits, the tables rule most reversals out.
template <class Sower>
bool surelyMissesBackwards(const Sower& sower) {
    const Play& play = sower.play;
    const Board& board = sower.board();
    const Board::Laps& laps =
        board.route(sower.side, reversed(play.sow.usualWay())).laps[sower.origin];
    if (play.unusual || !play.relaysPlainly || !board.ownTracks || sower.hand > laps.longest ||
        play.watchedInPassing != Counts::none() ||
        !(sower.position.closed | sower.position.claimed).empty()) {
        return false;
    }
    const int landing = laps.landing[sower.hand];
    const Condition& watch = play.watchedOnLanding;
    return !sower.pitsOf(watch.in).has(landing) || !watch.makes.has(sower.seeds(landing) + 1) ||
           !watch.facing.has(sower.contents(board.facing[landing]));
}

template <class Sower>
bool mayReverse(const Sower& sower) {
    return sower.pitsOf(sower.play.sow.reverseFrom).has(sower.origin) &&
           !surelyMissesBackwards(sower) && capturesBackwards(sower);
}

/// Returns Stop, MoveAgain or Pause.
template <class Sower>
Next sowUsualMove(Sower& sower, const Move& move, EventKind firstLift) {
    const bool reverses = !sower.play.sow.reverseFrom.isEmpty();
    sower.way = move.firstWay();
    sower.lift(move.pit, firstLift);
    Next next = Next::SowOn;
    while (next == Next::SowOn) {
        if (reverses) {
            const bool turns = mayReverse(sower) && move.reversesAt(sower.found.chancesToReverse++);
            sower.way = turns ? reversed(move.way) : move.way;
            if (turns) {
                sower.note(EventKind::Reverse, sower.origin);
            }
        }
        sowLap(sower, sower.way == move.way);
        ++sower.laps;
        next = afterLanding(sower);
        sower.way = move.steps ? move.way : sower.way;
    }
    return next;
}

} // namespace mancala::sowing
