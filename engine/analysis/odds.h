#pragma once

#include "engine/game/rule_set.h"

namespace mancala {

/// Turns `master`'s scores into winning chances.
class Odds {
public:
    /// For the scores of that report.
    Odds(const RuleSet& rules, const Report& report);

    /// Only a search with trained weights has chances that were fitted to games. For any other they
    /// serve to grade moves, and are not shown as figures.
    bool isFitted() const { return m_fitted; }
    /// From 0 to 1, with a draw as a half.
    double chanceOf(int score) const;
    /// What a move gives up against the best of an appraisal.
    double costOf(const Report& appraisal, std::string_view move) const;

private:
    double m_spread = 0;
    bool m_fitted = false;
};

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// The seeds that a move gives up against the best, where both margins have been proved.
std::optional<Seeds> provedCostOf(const Report& appraisal, std::string_view move);

Grade gradeOf(const Report& appraisal, std::string_view move, const Odds& odds);

} // namespace mancala
