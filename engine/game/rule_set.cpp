#include "engine/game/rule_set.h"

#include "engine/core/random.h"

#include <cstdlib>
#include <limits>

namespace mancala {
namespace {

/// Plays by lot until the turn has changed hands so often. False if the game ended first.
bool playTurnsByLot(Game& game, int turns, Random& lots) {
    while (turns > 0 && !game.outcome()) {
        const Side mover = game.playByLot(lots).mover;
        turns -= game.mover() != mover ? 1 : 0;
    }
    return !game.outcome();
}

} // namespace

/// The most level of a few openings, by the stores and by a look two decisions ahead.
std::string RuleSet::streakStart(std::uint64_t seed) const {
    constexpr int openingsTried = 24;
    Random lots(seed);
    std::string best = start;
    int leastTilt = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < openingsTried && levels.balancedTurns > 0; ++attempt) {
        const std::unique_ptr<Game> opened = newGame();
        if (!playTurnsByLot(*opened, levels.balancedTurns, lots)) {
            continue;
        }
        const Seeds south = opened->score(Side::South);
        const Seeds north = opened->score(Side::North);
        const int ahead = opened->think(alphaBetaAt(2), seed)->chosen().score;
        // An opening that has already used up the seeds is level, but no game.
        const int tilt = std::abs(ahead) + std::abs(south - north) + (south + north) / 2;
        if (tilt < leastTilt) {
            leastTilt = tilt;
            best = opened->position();
        }
    }
    return best;
}

} // namespace mancala
