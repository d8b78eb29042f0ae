#pragma once

#include "engine/sowing/parts/capture.h"
#include "engine/sowing/parts/layout.h"
#include "engine/sowing/parts/lift.h"
#include "engine/sowing/parts/sow.h"

namespace mancala::sowing {

/// How a move is made.
struct Play {
    Lift lift;
    Sow sow;
    std::vector<Capture> captures;
    // A phase alone has these. While one can be played, no sowing can.
    std::vector<Layout> layouts;
    Zone marks; ///< the move is to choose a pit from these

    // Worked out from the captures, so that most seeds are tested against one mask.
    Counts watchedInPassing = Counts::none();
    Condition watchedOnLanding; ///< holds of any unclaimed pit where a lap's end could capture
    bool relaysPlainly = false; ///< a relay depends on nothing but its zone
    bool forbidsGrandSlam = false;
    bool capturesOnLifting = false;
    bool hasOtherMoves = false; ///< than a pit and a direction
    bool hasOneMoveToAPit = false;
    bool stopsInAnEmptyPit = false; ///< and no rule forbids a move that does
    bool unusual = false;           ///< it must be played seed by seed, even in search
};

/// Other rules for a side's first turns of a round. Each side goes through the phases in order, at
/// its own pace, and then plays by the main rules.
struct Phase {
    enum class Until : std::uint8_t {
        Turns,
        Captures,
        Lost,       ///< the side has `seeds` fewer on its side than it began with
        Lifting,    ///< the side lifts a pit of `zone`, and plays that move by the next rules
        Stuck,      ///< the side has no move by these rules
        OwnSingles, ///< no pit of the side's holds two seeds
        AllSingles, ///< no pit of the board does, which ends the phase for both sides
        RoundEnds,
    };
    enum class Who : std::uint8_t { Both, First, Second };

    Play play;
    Until until = Until::Turns;
    int steps = 1; ///< the side's own turns, or its moves that capture
    Who who = Who::Both;

    // Which parts differ from the main rules.
    bool ownLift = false;
    bool ownSow = false;
    bool ownCaptures = false;

    Seeds seeds = 0;
    Zone zone;
    Zone safe;            ///< the side's pits that cannot be captured meanwhile
    bool repeats = false; ///< after the last phase the side comes back to this one

    bool appliesTo(bool startsTheRound) const {
        return who == Who::Both || (who == Who::First) == startsTheRound;
    }
};

Play readMainPlay(const Json& file, const Board& board);
/// The main rules as a race changes them, if it does. No lap of a race is reversed.
Phase readRace(const Json* json, const Board& board, Play main);
std::vector<Phase> readPhases(const Json& json, const Board& board, const Play& main);

} // namespace mancala::sowing
