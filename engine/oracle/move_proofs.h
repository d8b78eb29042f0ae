#pragma once

#include "engine/oracle/board_oracle.h"

namespace mancala {

/// Puts proved results in the place of `master`'s estimates, wherever a short proof finds them. It
/// has no clock, so the same questions in the same order get the same answers.
class MoveProofs {
public:
    /// `thousands` are the positions that the search had for each turn, and set the proofs' effort.
    MoveProofs(const RuleSet& rules, int thousands);

    /// To the exact scores of a report on that game. Its choice is then the best of them.
    void addTo(Report& report, const Game& game, const SearchControl& control) const;

private:
    void prove(Candidate& candidate, const Game& game, const SearchControl& control) const;

    BoardOracle m_oracle;
    std::optional<TrueMargins> m_margins;
    std::uint64_t m_positions;
};

} // namespace mancala
