#pragma once

#include "engine/game/game_clock.h"
#include "engine/game/rule_set.h"

namespace mancala {

/// Something that takes turns and may remember them. It is used by the thread that made it.
class Player {
public:
    virtual ~Player() = default;

    /// Forgets the last game.
    virtual void reset() = 0;
    /// How the clocks stand for its next turn, if the game is timed.
    virtual void readClock(const std::optional<GameClock>& clock) = 0;
    /// The error says why it forfeits, unless the control cancelled the turn.
    virtual Result<Report> takeTurn(const RuleSet& rules, const Game& game, std::uint64_t seed,
                                    const SearchControl& control) = 0;
};

/// Makes as many players of one kind as there are games to play at once.
struct Entrant {
    Entrant() = default;
    /// A built-in opponent. `master` gets a transposition table, which it keeps through a game.
    Entrant(const Opponent& opponent, SearchOptions searchOptions = {},
            std::size_t megabytes = SearchResources::usualMegabytes);

    std::string name;
    ScoreUnit unit = ScoreUnit::None;
    std::function<std::unique_ptr<Player>()> seat;
};

} // namespace mancala
