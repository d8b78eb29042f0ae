#pragma once

#include "engine/game/rule_set.h"

#include <map>

namespace mancala {

/// Moves and their scores for positions near the start of one rule set.
struct OpeningBook {
    static constexpr std::size_t mostPositions = 50'000;
    static constexpr std::size_t largestFile = 1 << 23;

    struct Move {
        std::string name;
        int score = 0; ///< for the side that makes it

        bool operator==(const Move&) const = default;
    };
    /// Not empty, and the best first. It need not have every legal move.
    using Moves = std::vector<Move>;

    std::string digest;
    /// Of positions that `master` examined for each entry, whose scores are on its scale. It is 0
    /// in a book of proofs, whose scores are the final margins under perfect play.
    int thousands = 0;
    std::map<std::string, Moves> positions;

    bool isProved() const { return thousands == 0; }
    /// Null if the book does not have the game's position, or has a move there that is not legal.
    const Moves* movesIn(const Game& game) const;
    /// The move, and then the book's best play for as long as it has any.
    std::vector<std::string> lineAfter(const Game& game, const std::string& move) const;

    std::string text() const;
    /// The error names the file, the place and the cause.
    static Result<OpeningBook> from(std::string_view text, const std::string& file);

    bool operator==(const OpeningBook&) const = default;
};

void sortBestFirst(OpeningBook::Moves& moves);
/// The move must be legal.
std::unique_ptr<Game> gameAfter(const Game& game, const std::string& move);

/// Within a game's folder.
std::string bookFileOf(const RuleSet& rules);
/// Null unless the game's folder has a sound book for these very rules.
std::shared_ptr<const OpeningBook> bookOf(const RuleSet& rules);

} // namespace mancala
