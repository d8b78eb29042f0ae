#include "engine/analysis/strength_scale.h"

#include "engine/analysis/trials.h"

#include <cmath>

namespace mancala {
namespace {

using Rung = StrengthScale::Rung;

constexpr int skillsToARung = 3;

/// Strength is taken to grow evenly with this. Nothing for a kind that has no such dial.
std::optional<double> dialOf(const Opponent& opponent) {
    if (opponent.method == Method::Master && opponent.thousands > 0) {
        return std::log2(opponent.thousands);
    }
    return opponent.skill > 0 ? std::optional<double>(opponent.skill) : std::nullopt;
}

/// By its score against the two `partners` that are nearest to a guess, which the first improves.
std::optional<double> rateByTrials(Trials& trials, const Opponent& opponent, double guess,
                                   std::vector<Rung> partners) {
    double sum = 0;
    double weights = 0;
    for (int match = 0; match < 2 && !partners.empty(); ++match) {
        const auto partner = std::ranges::min_element(
            partners, {}, [&](const Rung& one) { return std::abs(one.elo - guess); });
        const int pairs = trials.isFresh() ? 4 * Trials::usualPairs : Trials::usualPairs;
        const std::optional<double> score = trials.scoreOf(opponent, partner->opponent, pairs);
        if (!score) {
            break;
        }
        const double share = std::clamp(*score, 0.25 / pairs, 1 - 0.25 / pairs); // no clean sweep
        const double weight = pairs * share * (1 - share);
        sum += weight * (partner->elo + 400 * std::log10(share / (1 - share)));
        weights += weight;
        guess = sum / weights;
        partners.erase(partner);
    }
    return weights > 0 ? std::optional(guess) : std::nullopt;
}

/// Each is held above the last, since more attention is never meant to play worse.
void rateCasual(Trials& trials, std::vector<Rung>& partners) {
    constexpr double leastStep = 5;
    double last = std::ranges::min(partners, {}, &Rung::elo).elo - leastStep;
    for (int skill = 1; skill <= mostSkill; skill += skillsToARung) {
        const std::optional<double> elo = rateByTrials(trials, casualAt(skill), last, partners);
        if (!elo) {
            return;
        }
        last = std::max(*elo, last + leastStep);
        partners.push_back({casualAt(skill), last});
    }
}

} // namespace

std::optional<StrengthScale> StrengthScale::measure(const RuleSet& rules, std::vector<Rung> rated,
                                                    const SearchControl& control) {
    constexpr int movesSampled = 200;
    constexpr std::uint64_t mostForAPartner = 3000;
    const auto isRated = [&](const Opponent& one) {
        return std::ranges::count(rated, one, &Rung::opponent) > 0;
    };
    if (!isRated({Method::Random})) {
        rated = {{{Method::Random}, 0}};
    }
    const MoveCost cost = MoveCost::of(rules, movesSampled);
    try {
        Trials trials(rules, cost, 1, control);
        std::vector<Rung> partners;
        std::ranges::copy_if(rated, std::back_inserter(partners), [&](const Rung& one) {
            return one.opponent.method < Method::MonteCarlo &&
                   trials.mostPositionsOf(one.opponent, mostForAPartner);
        });
        const auto known = std::ssize(partners);
        rateCasual(trials, partners);
        rated.insert(rated.end(), partners.begin() + known, partners.end());

        Trials further(rules, cost, 1, control);
        double last = std::ranges::min(partners, {}, &Rung::elo).elo;
        for (const Opponent& step : rules.levels.ladder) {
            if (!step.hasClock() && !further.isSpent() && !StrengthScale(rated).ratingOf(step)) {
                if (const auto elo = rateByTrials(further, step, last, partners)) {
                    rated.push_back({step, *elo});
                }
            }
            last = StrengthScale(rated).ratingOf(step).value_or(last);
        }
    } catch (const Trials::Stopped&) {
        return std::nullopt;
    }
    return StrengthScale(std::move(rated));
}

std::optional<double> StrengthScale::ratingOf(const Opponent& opponent) const {
    const std::optional<double> dial = dialOf(opponent);
    std::optional<std::pair<double, double>> below;
    std::optional<std::pair<double, double>> above;
    for (const Rung& rung : m_rungs) {
        if (rung.opponent == opponent) {
            return rung.elo;
        }
        const std::optional<double> its = dialOf(rung.opponent);
        if (!dial || !its || rung.opponent.method != opponent.method) {
            continue;
        }
        auto& neighbour = *its < *dial ? below : above;
        if (!neighbour || std::abs(*its - *dial) < std::abs(neighbour->first - *dial)) {
            neighbour = {*its, rung.elo};
        }
    }
    if (!below || !above) {
        return std::nullopt;
    }
    return std::lerp(below->second, above->second,
                     (*dial - below->first) / (above->first - below->first));
}

Opponent StrengthScale::nearest(double elo) const {
    constexpr int mostThousandsMatched = 400;
    std::vector<Rung> offered;
    const auto offer = [&](const Opponent& one) {
        const std::optional<double> its = ratingOf(one);
        if (its && (offered.empty() || *its > offered.back().elo)) {
            offered.push_back({one, *its});
        }
    };
    // Casual gives way to Master where the two meet, since its own top is measured loosely.
    const std::optional<double> firstMaster = ratingOf({.method = Method::Master, .thousands = 1});
    for (int skill = 1; skill <= mostSkill; ++skill) {
        if (!firstMaster || ratingOf(casualAt(skill)) < firstMaster) {
            offer(casualAt(skill));
        }
    }
    for (int thousands = 1; thousands <= mostThousandsMatched; thousands += 1 + thousands / 25) {
        offer({.method = Method::Master, .thousands = thousands});
    }
    const auto distance = [&](const Rung& one) { return std::abs(one.elo - elo); };
    return offered.empty() ? Opponent() : std::ranges::min(offered, {}, distance).opponent;
}

double StrengthScale::lowest() const {
    return std::ranges::min(m_rungs, {}, &Rung::elo).elo;
}

double StrengthScale::highest() const {
    return std::ranges::max(m_rungs, {}, &Rung::elo).elo;
}

} // namespace mancala
