#pragma once

#include "engine/library/census_file.h"
#include "engine/oracle/true_margins.h"

#include <mutex>

namespace mancala {

/// Answers from a game's opening book and census, and in Kalah from the solver too.
class BoardOracle final : public Oracle {
public:
    explicit BoardOracle(const RuleSet& rules);

    /// Whether `perfect` plays these rules.
    static bool playsPerfectly(const RuleSet& rules);

    std::optional<Report> bookMove(const Game& game, std::uint64_t seed) const override;
    std::optional<Solution> solution(const Game& game, std::chrono::milliseconds time,
                                     const SearchControl& control) const override;
    std::optional<Report> perfectMove(const Game& game, bool valuesAll,
                                      const SearchControl& control) const override;

    /// What was proved beforehand.
    std::optional<Solution> recall(const Game& game) const;
    /// Null if there is none.
    const std::shared_ptr<const OpeningBook>& book() const { return m_book; }
    const std::optional<KalahRules>& kalah() const { return m_kalah; }
    /// Of Kalah. Its memory is taken, and a small table built, when it is first asked for.
    const TrueMargins& margins() const;

private:
    std::string m_start;
    int m_spread;
    std::shared_ptr<const OpeningBook> m_book;
    std::optional<KalahRules> m_kalah;
    std::optional<CensusEntry> m_census;
    mutable std::once_flag m_made;
    mutable std::optional<TrueMargins> m_margins;
};

} // namespace mancala
