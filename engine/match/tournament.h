#pragma once

#include "engine/match/match.h"

namespace mancala {

/// A round robin: a Match between every two entrants, all from the same openings. Its games are
/// numbered a pair from each match in turn, so that at any moment all have got about as far.
struct Tournament {
    struct Pairing {
        std::size_t first = 0;
        std::size_t second = 0;
    };

    const RuleSet* rules = nullptr;
    std::vector<Entrant> entrants;
    int gamesEach = 0; ///< in each match; even, unless there are only two entrants
    std::uint64_t seed = 0;
    int openingMoves = 0;
    std::optional<TimeControl> timeControl;
    bool balanced = false; ///< see Match

    /// Told of each game in order, one call at a time. It returns whether to go on.
    using Watcher = std::function<bool(const MatchGame& game)>;

    /// Plays the games from number `from` on, `jobs` at a time. Each game's `index` is its number.
    void play(int from, int jobs, const SearchControl& control, const Watcher& watcher) const;
};

constexpr int pairingsOf(std::size_t entrants) {
    return static_cast<int>(entrants * (entrants - 1) / 2);
}

Tournament::Pairing pairingOf(int game, std::size_t entrants);

} // namespace mancala
