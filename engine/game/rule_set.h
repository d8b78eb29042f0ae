#pragma once

#include "engine/game/game.h"
#include "engine/game/learned_weights.h"
#include "engine/opponents/levels.h"

namespace mancala {

namespace sowing {
struct Description;
}

/// What a player's best score on a board is.
enum class Scoring : std::uint8_t { MostSeeds, ShortestWin };

/// The ways in which one mancala differs from another.
enum class Dimension : std::uint8_t {
    Board,
    Start,
    Lifting,
    Lap,
    Skip,
    Capture,
    Feeding,
    Ending,
    Safeguards,
    Rounds,
};

/// One rule in a sentence. Games that share a rule have the same sentence for it.
struct RulePart {
    Dimension dimension = Dimension::Board;
    Phrase text;
};

/// A game under one set of rules.
struct RuleSet {
    using Weights = std::function<const Network*()>;

    std::string game;   ///< the name of its folder
    std::string rules;  ///< the name of its file; stored with every saved game and score
    std::string name;   ///< the game's
    Phrase title;       ///< the rule set's, in a few words
    int order = 0;      ///< among the game's rule sets, of which the lowest is the usual one
    std::string file;   ///< the rule file, whole
    std::string digest; ///< of what the file says about play, however it is laid out or titled
    std::shared_ptr<const sowing::Description> description; ///< null for rules that are code
    Levels levels;
    Weights weights; ///< empty if none were trained for these very rules
    /// Where weights go that were learned on this computer, for rules that have none of their own.
    std::shared_ptr<LearnedWeights> learned;

    Scoring scoring = Scoring::MostSeeds;
    bool tuned = false;                   ///< a kernel written for these rules does the searching
    bool relays = false;                  ///< a move can be more than one lap
    std::vector<Phrase> positionFields;   ///< the names of those that follow the mover
    std::optional<EndgameRules> endgames; ///< if there can be a table
    /// All the seeds, under rules by which a side that has won over half of them must win.
    std::optional<Seeds> decidingTotal;
    std::string start;
    std::function<Result<std::unique_ptr<Game>>(std::string_view position)> open;

    /// A game after a seeded opening that leaves the sides about level and South to move, where
    /// Levels asks for one, and otherwise a new game.
    std::unique_ptr<Game> balancedGame(std::uint64_t seed) const;
    std::string streakStart(std::uint64_t seed) const { return balancedGame(seed)->position(); }

    const Network* network() const { return weights ? weights() : nullptr; }
    std::unique_ptr<Game> newGame() const { return std::move(*open(start)); }
};

} // namespace mancala
