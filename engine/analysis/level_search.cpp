#include "engine/analysis/level_search.h"

#include "engine/analysis/census.h"
#include "engine/analysis/trials.h"

namespace mancala {
namespace {

using Steps = std::vector<LevelSearch::Step>;

/// From the cheapest up: alpha-beta while it is cheaper than the least `master`, and then `master`.
Steps candidatesFor(Trials& trials, const Levels& estimated) {
    constexpr int deepest = 6;
    constexpr std::uint64_t mostForAlphaBeta = 4000;
    Steps candidates{
        {alphaBetaAt(1), {}, trials.mostPositionsOf(alphaBetaAt(1), ~0ULL).value_or(0)}};
    const std::uint64_t limit =
        std::min(mostForAlphaBeta, estimated[Level::Expert].positionLimit() / 4);
    for (int depth = 2; depth <= deepest; ++depth) {
        const std::optional<std::uint64_t> most = trials.mostPositionsOf(alphaBetaAt(depth), limit);
        if (!most) {
            break;
        }
        candidates.push_back({alphaBetaAt(depth), {}, *most});
    }
    for (const Opponent& step : estimated.ladder) {
        if (step.thousands > 0) {
            candidates.push_back({step, {}, step.positionLimit()});
        }
    }
    return candidates;
}

/// A candidate becomes a step if it clearly beats the last or, once no more can be played, if it
/// examines far more positions. Expert always does.
Steps climb(Trials& trials, const Steps& candidates) {
    constexpr double clearWin = 0.6;
    constexpr std::uint64_t farMore = 3;
    Steps steps{{Opponent{Method::Random}}};
    for (LevelSearch::Step candidate : candidates) {
        candidate.score = trials.scoreOf(candidate.opponent, steps.back().opponent);
        const bool stronger = candidate.score
                                  ? *candidate.score >= clearWin
                                  : candidate.mostPositions >= farMore * steps.back().mostPositions;
        if (stronger || candidate.opponent == candidates.back().opponent) {
            steps.push_back(candidate);
        }
    }
    return steps;
}

Steps measured(Trials& trials, const std::vector<Opponent>& ladder) {
    Steps steps;
    for (const Opponent& opponent : ladder) {
        const bool plays = !steps.empty() && !opponent.hasClock();
        steps.push_back({opponent,
                         plays ? trials.scoreOf(opponent, steps.back().opponent) : std::nullopt,
                         trials.mostPositionsOf(opponent, ~0ULL).value_or(0)});
    }
    return steps;
}

/// Normal and Hard divide the ladder in thirds, but Normal looks no more than a few moves ahead.
void nameLevels(Levels& levels) {
    constexpr std::size_t highestNormal = 3;
    const std::size_t expert = levels.ladder.size() - 1;
    if (expert >= allLevels.size() - 1) { // or the estimated ones stay, being at least four
        const std::size_t normal = std::min((expert + 1) / 3, highestNormal);
        levels.named = {levels[Level::Easy], levels.ladder[normal],
                        levels.ladder[(normal + expert) / 2], levels.ladder[expert]};
    }
}

} // namespace

Opponent LevelSearch::easyBelow(const Opponent& normal, const MoveCost& cost,
                                const SearchControl& control) const {
    constexpr double clearLoss = 0.35;
    Trials trials(*rules, cost, effort, control);
    Opponent easy = easyFor(cost);
    while (easy.skill > 1 && trials.scoreOf(easy, normal).value_or(0) > clearLoss) {
        --easy.skill;
    }
    return easy;
}

std::optional<LevelSearch::Found> LevelSearch::run(const SearchControl& control) const {
    constexpr int movesSampled = 2000;
    const MoveCost cost = MoveCost::of(*rules, movesSampled);
    Trials trials(*rules, cost, effort, control);
    Found found{keepsOpponents ? rules->levels : estimatedLevels(cost)};
    Levels& levels = found.levels;
    levels.cost = cost.work;
    levels.streakByDefault = rules->levels.streakByDefault;
    try {
        if (keepsOpponents) {
            found.steps = measured(trials, levels.ladder);
            return found;
        }
        found.steps = climb(trials, candidatesFor(trials, levels));
        levels.ladder.clear();
        std::ranges::transform(found.steps, std::back_inserter(levels.ladder), &Step::opponent);
        nameLevels(levels);
        levels.named.front() = easyBelow(levels[Level::Normal], cost, control);
        levels.ladder.push_back({Method::Master});
        found.steps.push_back({levels.ladder.back()});
        const bool routs =
            rules->scoring == Scoring::MostSeeds && trials.routsFromStart(levels[Level::Hard]);
        levels.balancedTurns = routs || isQuickForcedWin(*rules) ? 2 : 0;
    } catch (const Trials::Stopped&) {
        return std::nullopt;
    }
    return found;
}

} // namespace mancala
