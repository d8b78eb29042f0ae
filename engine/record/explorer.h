#pragma once

#include "engine/record/record.h"

#include <span>

/// What was played from a position, in many games.
namespace mancala {

/// The same for a position of the same rules, however it was reached, in any version.
using PositionKey = std::uint64_t;

PositionKey positionKeyOf(const RuleSet& rules, const Game& game);

enum class GameResult : std::uint8_t { Unknown, SouthWon, Drawn, NorthWon };

/// All that the explorer needs of a game.
struct MainLine {
    std::string moves;                  ///< with a space after each
    std::vector<PositionKey> positions; ///< before each move, and after the last
    GameResult result = GameResult::Unknown;

    MainLine() = default;
    /// The result is the one that the record gives, or else the one that its moves reach.
    explicit MainLine(const Record& record);

    /// How many moves first lead to the position.
    std::optional<int> plyOf(PositionKey position) const;
};

struct Continuation {
    std::string move;
    int games = 0; ///< with those whose result is unknown
    int south = 0;
    int draws = 0;
    int north = 0;

    bool operator==(const Continuation&) const = default;
};

class Explorer {
public:
    explicit Explorer(PositionKey position) : m_position(position) {}

    /// A game that comes back to the position counts once for each move that it tries there. False
    /// if it never reaches the position.
    bool add(const MainLine& game);
    /// The most played first, and then by name.
    std::vector<Continuation> continuations() const;

private:
    void count(std::string_view move, GameResult result);

    PositionKey m_position;
    std::vector<Continuation> m_continuations;
};

} // namespace mancala
