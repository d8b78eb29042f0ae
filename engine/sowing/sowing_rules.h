#pragma once

#include "engine/core/features.h"
#include "engine/rules/rules.h"
#include "engine/sowing/move.h"

#include <memory>

namespace mancala {

namespace sowing {
struct Description;
}

/// The rules of any rule file. Search is compiled once for each size of position, whatever the
/// number of games. A position that has been played or parsed is always one in which the mover has
/// a choice to make, with any pass, refill or final sweep already made.
template <class PositionType>
class BasicSowingRules {
public:
    using Position = PositionType;
    using Move = sowing::Move;

    explicit BasicSowingRules(std::shared_ptr<const sowing::Description> game);

    Position start() const;
    sowing::Moves legalMoves(const Position& position) const;
    Effect play(Position& position, const Move& move, Unobserved& nobody) const;
    Effect play(Position& position, const Move& move, EventLog& log) const;
    /// Makes any pass or refill that is due as a turn begins, or ends the round.
    void settle(Position& position) const;

    bool isOver(const Position& position) const { return position.outcome.has_value(); }
    RepetitionRule repetition() const { return m_repetition; }
    void endByRepetition(Position& position, Ending ending, Unobserved& nobody) const;
    void endByRepetition(Position& position, Ending ending, EventLog& log) const;

    template <class Observer>
    Outcome conclude(Position& position, Observer& /*observe*/) const {
        return *position.outcome;
    }

    Seeds evaluate(const Position& position) const;
    Seeds score(const Position& position, Side side) const;
    Position passed(Position position) const;
    std::uint64_t hash(const Position& position) const;
    Features features(const Position& position) const;

    std::string format(const Position& position) const;
    Result<Position> parse(std::string_view text) const;
    std::string name(const Position& position, const Move& move) const;
    bool abbreviates(std::string_view typed, std::string_view name) const;
    std::optional<Pit> pitNamedBy(const Position& position, std::string_view typed) const;

    Geometry geometry() const;
    BoardView view(const Position& position) const;
    Pit origin(const Position& /*position*/, const Move& move) const { return pitAt(move.pit); }
    Phrase refusal(const Position& position, Pit pit) const;

private:
    std::shared_ptr<const sowing::Description> m_game;
    RepetitionRule m_repetition;
};

using SowingRules = BasicSowingRules<sowing::Position>;
using LargeSowingRules = BasicSowingRules<sowing::LargePosition>;

extern template class BasicSowingRules<sowing::Position>;
extern template class BasicSowingRules<sowing::LargePosition>;

} // namespace mancala
