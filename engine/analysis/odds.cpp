#include "engine/analysis/odds.h"

#include <cmath>
#include <numeric>

namespace mancala {

Odds::Odds(const RuleSet& rules, const Report& report)
    : m_spread(report.spread), m_fitted(report.spread > 0) {
    if (!m_fitted) { // a lead of a tenth of the seeds is taken for odds of e to 1
        const std::vector<Seeds> seeds = rules.newGame()->view().seeds;
        m_spread = hundredths * std::accumulate(seeds.begin(), seeds.end(), 0) / 10.0;
    }
}

double Odds::chanceOf(int score) const {
    if (std::abs(score) >= tableWinScore) {
        return score > 0 ? 1 : 0;
    }
    return 1 / (1 + std::exp(-score / m_spread));
}

double Odds::costOf(const Report& appraisal, std::string_view move) const {
    return std::max(0.0, chanceOf(appraisal.chosen().score) - chanceOf(appraisal.of(move).score));
}

std::optional<Seeds> provedCostOf(const Report& appraisal, std::string_view move) {
    const std::optional<Seeds> best = appraisal.chosen().margin;
    const std::optional<Seeds> played = appraisal.of(move).margin;
    return best && played ? std::optional(*best - *played) : std::nullopt;
}

Grade gradeOf(const Report& appraisal, std::string_view move, const Odds& odds) {
    const double cost = odds.costOf(appraisal, move);
    const std::optional<GameValue> best = appraisal.chosen().proved;
    const std::optional<GameValue> played = appraisal.of(move).proved;
    if (best && played && played < best) {
        return Grade::Blunder;
    }
    if (const std::optional<Seeds> seeds = provedCostOf(appraisal, move)) {
        constexpr Seeds many = 6; // the result is the same, so it is no worse than an inaccuracy
        const Grade lesser = *seeds < many ? Grade::Good : Grade::Inaccuracy;
        return *seeds == 0 ? Grade::Best : lesser;
    }
    if (cost < 0.08) {
        return appraisal.of(move).score == appraisal.chosen().score ? Grade::Best : Grade::Good;
    }
    if (cost < 0.16) {
        return Grade::Inaccuracy;
    }
    return cost < 0.3 ? Grade::Mistake : Grade::Blunder;
}

} // namespace mancala
