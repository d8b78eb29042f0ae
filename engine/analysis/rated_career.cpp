#include "engine/analysis/rated_career.h"

#include <cmath>

namespace mancala {

/// A newcomer begins a quarter of the way up, and could be anywhere on the scale.
RatedCareer::RatedCareer(StrengthScale scale)
    : m_scale(std::move(scale)),
      m_rating{std::lerp(m_scale.lowest(), m_scale.highest(), 0.25),
               std::max(Glicko::unknown, (m_scale.highest() - m_scale.lowest()) / 3)} {}

void RatedCareer::add(const Opponent& opponent, double score) {
    constexpr double opponentsDeviation = 60;
    const std::optional<double> elo = m_scale.ratingOf(opponent);
    if (!elo) {
        return;
    }
    m_rating = m_rating.after(std::array{Glicko::Meeting{*elo, opponentsDeviation, score}});
    m_history.push_back(m_rating);
    constexpr double fading = 0.9;
    m_form = fading * m_form + score - 0.5;
}

/// A lopsided record says that the rating lags, so the aim goes beyond it, by less as it grows
/// surer. Nobody is weaker than chance, so near the bottom of the scale a match can only err
/// upwards, and the aim is lowered to make up for that.
Opponent RatedCareer::match() const {
    constexpr double lean = 0.7;
    const double aim = m_rating.rating + lean * m_form * m_rating.deviation;
    const double room = aim - m_scale.lowest();
    return m_scale.nearest(aim - std::max(0.0, m_rating.deviation - room / 2) / 2);
}

} // namespace mancala
