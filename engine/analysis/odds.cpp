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

Grade gradeOf(const Report& appraisal, std::string_view move, const Odds& odds) {
    const double cost = odds.costOf(appraisal, move);
    if (cost < 0.08) {
        return appraisal.of(move).score == appraisal.chosen().score ? Grade::Best : Grade::Good;
    }
    if (cost < 0.16) {
        return Grade::Inaccuracy;
    }
    return cost < 0.3 ? Grade::Mistake : Grade::Blunder;
}

} // namespace mancala
