#pragma once

#include "engine/search/control.h"
#include "engine/search/report.h"

namespace mancala {

class Game;

/// What has been proved of a position, for the side to move.
struct Solution {
    GameValue value = GameValue::Draw;
    std::string move;            ///< keeps the value; empty in a game that is over
    std::optional<Seeds> margin; ///< the final one, which only the Kalah solver finds
};

/// What is known of one rule set's positions without a search by `master`. Several threads may ask
/// at once, each about a game that is not over.
class Oracle {
public:
    virtual ~Oracle() = default;

    /// The seed chooses among moves that are about as good. Nothing outside the book.
    virtual std::optional<Report> bookMove(const Game& game, std::uint64_t seed) const = 0;
    /// What was proved beforehand, or can be within about that time.
    virtual std::optional<Solution> solution(const Game& game, std::chrono::milliseconds time,
                                             const SearchControl& control) const = 0;
    /// The turn of `perfect`, with the true margins of every move or of the best alone. Nothing if
    /// it cannot play these rules, or the control stopped it.
    virtual std::optional<Report> perfectMove(const Game& game, bool valuesAll,
                                              const SearchControl& control) const = 0;
};

} // namespace mancala
