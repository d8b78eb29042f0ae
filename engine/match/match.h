#pragma once

#include "engine/match/distinct_games.h"
#include "engine/match/player.h"
#include "engine/match/statistics.h"

#include <algorithm>

namespace mancala {

/// The work of one player's turns.
struct Effort {
    std::uint64_t turns = 0;
    std::uint64_t positions = 0;
    double seconds = 0;

    void operator+=(const Effort& more) {
        turns += more.turns;
        positions += more.positions;
        seconds += more.seconds;
    }
    /// Time is left out, since it is never the same twice.
    bool operator==(const Effort& other) const {
        return turns == other.turns && positions == other.positions;
    }
};

/// A game of a match, played to its end.
struct MatchGame {
    int index = 0;
    Side firstPlays = Side::South; ///< the side of the match's first opponent
    std::vector<std::string> moves;
    Outcome outcome;
    std::string forfeit;             ///< why the loser forfeited, if it did
    std::array<Effort, 2> efforts{}; ///< the first opponent's, and the second's

    int halfPoints() const;
    bool operator==(const MatchGame&) const = default;
};

/// Results for the first opponent.
struct MatchTally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    std::uint64_t moves = 0;
    int forfeits = 0;  ///< games that either side forfeited
    PairCounts pairs;  ///< of those finished
    PairCounts played; ///< of those in which nobody forfeited
    DistinctGames distinct;

    /// Games must come in order.
    void add(const MatchGame& game);
    int games() const { return wins + draws + losses; }
    double score() const { return games() == 0 ? 0.5 : (wins + draws / 2.0) / games(); }
    int distinctGames() const { return std::min(distinct.count(), games()); }
    /// If so, its interval and its sequential test are surer than the games allow.
    bool hasFewDistinctGames() const { return games() > 0 && 2 * distinctGames() <= games(); }
    bool operator==(const MatchTally&) const = default;

    // Of the latest game, which may be waiting for its partner.
    int lastHalfPoints = 0;
    bool lastForfeited = false;
};

/// Games come in pairs that share an opening; the first opponent is South in the first of a pair
/// and North in the second. Without a clock, a game depends only on the seed and its index.
struct Match {
    /// Two machines can circle a few seeds for hours before a position comes round often enough.
    /// After so many moves without a gain, the stores decide.
    static constexpr int longestQuiet = 1000;
    static constexpr std::size_t longestGame = 20'000; ///< for gains that go back into play

    const RuleSet* rules = nullptr;
    Entrant first;
    Entrant second;
    int games = 0;
    std::uint64_t seed = 0;
    int openingMoves = 0; ///< drawn by lot, stopping short of one that would end the game
    std::optional<SequentialTest> test;     ///< ends the match as soon as it decides
    std::optional<TimeControl> timeControl; ///< of each player; running out forfeits the game
    bool balanced = false; ///< a RuleSet::balancedGame comes before any moves by lot

    /// Nothing if the control stopped it.
    std::optional<MatchGame> playGame(int index, const SearchControl& control = {}) const {
        return playGame(index, *first.seat(), *second.seat(), control);
    }
    std::optional<MatchGame> playGame(int index, Player& firstPlayer, Player& secondPlayer,
                                      const SearchControl& control) const;

    /// Called for each finished game in order, one call at a time.
    using Watcher = std::function<void(const MatchGame& game, const MatchTally& soFar)>;

    /// Plays `jobs` games at a time. If it is stopped, the tally holds only the finished games.
    MatchTally play(int jobs, const SearchControl& control = {}, const Watcher& watcher = {}) const;
};

} // namespace mancala
