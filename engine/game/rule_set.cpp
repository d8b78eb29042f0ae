#include "engine/game/rule_set.h"

#include "engine/core/random.h"

#include <cstdlib>
#include <map>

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

/// A few openings of so many turns, by how far each is from level: by the stores, and by a look two
/// decisions ahead.
std::multimap<int, std::unique_ptr<Game>> openingsOf(const RuleSet& rules, int turns,
                                                     std::uint64_t seed) {
    constexpr int openingsTried = 24;
    Random lots(seed);
    std::multimap<int, std::unique_ptr<Game>> byTilt;
    for (int attempt = 0; attempt < openingsTried; ++attempt) {
        std::unique_ptr<Game> opened = rules.newGame();
        if (!playTurnsByLot(*opened, turns, lots)) {
            continue;
        }
        const Seeds south = opened->score(Side::South);
        const Seeds north = opened->score(Side::North);
        const int ahead = opened->think(alphaBetaAt(2), seed)->chosen().score;
        // An opening that has already used up the seeds is level, but no game.
        byTilt.emplace(std::abs(ahead) + std::abs(south - north) + (south + north) / 2,
                       std::move(opened));
    }
    return byTilt;
}

} // namespace

/// The most level opening that a short proof does not show to be won already, if need be two turns
/// longer. On a board so small that all are won, it is simply the most level.
std::unique_ptr<Game> RuleSet::balancedGame(std::uint64_t seed) const {
    constexpr std::uint64_t shortProof = 3000;
    if (levels.balancedTurns == 0) {
        return newGame();
    }
    std::unique_ptr<Game> mostLevel;
    for (const int turns : {levels.balancedTurns, levels.balancedTurns + 2}) {
        for (auto& [tilt, opened] : openingsOf(*this, turns, seed)) {
            const std::optional<Proof> proof = opened->prove({1}, {.mostPositions = shortProof});
            if (!proof || proof->value == GameValue::Draw) {
                return std::move(opened);
            }
            if (!mostLevel) {
                mostLevel = std::move(opened);
            }
        }
    }
    return mostLevel ? std::move(mostLevel) : newGame();
}

} // namespace mancala
