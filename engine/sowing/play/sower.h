#pragma once

#include "engine/sowing/play/tableau.h"

#include <utility>

namespace mancala::sowing {

/// What follows a lap.
enum class Next : std::uint8_t {
    Undecided, ///< the rule that was asked has nothing to say
    Stop,
    MoveAgain,
    SowOn, ///< the hand has been filled again
    Pause, ///< for the mover to choose whether to sow on
    Offer, ///< or whether to capture
    Deal,  ///< or how many seeds the next pit gets
};

/// What a move turned out to be, for the rules that allow it or follow from it.
struct Findings {
    Seeds gain = 0;
    int chancesToReverse = 0;
    int laps = 0; ///< only of a move that was tried out
    int freePits = 0;
    Sequel extraMove = Sequel::Stop; ///< the kind that it has earned, if any
    bool betweenNeighbours = false;  ///< its free capture is one of the landing pit's two
    bool captured = false;
    bool reachedOpponent = false; ///< only if the sower was told to watch for it
    bool parked = false;
    bool grandSlam = false;
    bool endless = false;
    bool bothEnds = false;
};

/// How a move has gone. It is kept up only where the rules are played seed by seed.
template <class Pits>
struct Course {
    Pits sown;
    Pits lifted;
    Seeds lot = 1; ///< where the mover has chosen it
    bool firstLap = true;
    bool wasEmpty = false;       ///< the pit that got the last lot
    bool startsInOrigin = false; ///< the next lap's first seed falls there
    bool entered = false;
    bool runsOn = false; ///< it passes over no pit
    bool quiet = false;  ///< it captures nothing, and ends with the lap
    bool halted = false; ///< the turn ends where the last seed has fallen
    bool parks = false;  ///< what this lap captures stays in the lap's origin
};

/// One side's hand as it goes round the board: the acts from which laps and captures are made.
template <class Position, class Observer>
struct Sower : Tableau<Position, Observer> {
    using Pits = typename Position::Pits;

    // As an aggregate it would be cleared by a string instruction, at a twentieth of a move's time.
    Sower(Tableau<Position, Observer> table, Side sowing, const Play& rules,
          Pit shownAs = Pit::Hand, Way going = Way::Anticlockwise)
        : Tableau<Position, Observer>(table),
          side(sowing),
          play(rules),
          handShownAs(shownAs),
          way(going) {}

    Side side;
    const Play& play;
    Pit handShownAs;
    Way way; ///< of this lap
    bool watchesReach = false;
    int at = 0;     ///< the last hollow touched
    int origin = 0; ///< of this lap
    Seeds hand = 0;
    Seeds lapSeeds = 0;
    int laps = 0;
    Pits capturedAt;
    Findings found;
    Course<Pits> course;

    const Board::Route& route() const { return this->board().route(side, way); }
    Pits pitsOf(const Zone& zone) const {
        return zone.pitsFor(side, this->board(), this->position);
    }
    bool isOpposing(int pit) const { return this->game.territory(this->position, !side).has(pit); }

    /// With what a large counter there is worth. No pit holds nothing.
    Seeds contents(int pit) const {
        if (pit == Board::noPit) {
            return 0;
        }
        const bool large = this->game.hasLargeCounter(this->position, pit);
        return this->seeds(pit) + (large ? this->game.largeCounters.worth : 0);
    }
    /// Seeds can be put there.
    bool isVacant(int pit) const {
        return !(this->position.claimed | this->position.closed).has(pit);
    }
    bool isLiftable(int pit) const {
        return this->seeds(pit) > 0 && !this->position.claimed.has(pit) &&
               !this->board().ends.has(pit) && !this->game.dormant(this->position).has(pit);
    }

    int step(const Board::Table& steps, int hollow) const {
        do {
            hollow = steps[hollow];
        } while (this->position.closed.has(hollow));
        return hollow;
    }
    int pitAfter(int pit) const { return step(route().ahead, pit); }
    int pitBefore(int pit) const { return step(route().behind, pit); }

    void lift(int pit, EventKind kind) { lift(pit, kind, this->seeds(pit)); }
    void lift(int pit, EventKind kind, Seeds count) {
        course.lifted.add(pit);
        if (this->game.remembersEmptied) {
            this->position.emptied.add(pit);
        }
        at = origin = pit;
        takeInHand(pit, count, kind);
    }

    void takeInHand(int pit, Seeds count, EventKind kind) {
        this->position.seeds[pit] -= count;
        hand += count;
        lapSeeds = hand;
        this->observe(Event{kind, pitAt(pit), handShownAs, count});
    }

    /// Empties the hand into one hollow, or leaves a single seed there.
    void put(int hollow, Seeds count, EventKind kind) {
        hand -= count;
        this->position.seeds[hollow] += count;
        this->observe(Event{kind, handShownAs, pitAt(hollow), count});
    }

    void capture(int pit, Seeds count, Side taker) {
        this->move(EventKind::Capture, pit, this->store(taker), count);
        count += this->takeLargeCounter(pit, taker);
        found.gain += taker == side ? count : 0;
    }

    /// Whether another lap may begin. If not, the move is endless.
    bool hasLapsLeft() {
        found.endless = laps >= this->game.endless.laps;
        return !found.endless;
    }
};

/// The mover's hand, under the rules of its present phase.
template <class Position, class Observer>
Sower<Position, Observer> moversHand(Tableau<Position, Observer> board) {
    return {board, board.position.mover, board.game.playOf(board.position)};
}

} // namespace mancala::sowing
