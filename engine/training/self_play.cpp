#include "engine/training/self_play.h"

#include "engine/core/random.h"
#include "engine/training/logistic.h"

namespace mancala {
namespace {

constexpr std::size_t longestRandomOpening = 12;
constexpr int longestSelfPlay = 300;
/// A game is left this many moves after a table has come into sight, and sooner once it is won.
constexpr int foregoneMoves = 45;
/// The share of a target that comes from the rest of the game, and not from its own search.
constexpr float hindsight = 0.7F;

struct PlayedStep {
    Sample sample;
    Side mover;
    bool byLot;
};

} // namespace

std::vector<Sample> playItself(const RuleSet& rules, const Opponent& master,
                               const SearchOptions& searchOptions, int spread,
                               const Variety& variety, std::uint64_t seed,
                               const SearchControl& control) {
    Random lots(seed);
    const std::unique_ptr<Game> game = rules.newGame();
    while (game->moves().size() < variety.unsampled && !game->outcome()) {
        game->playByLot(lots);
    }
    const int wonMoveCountsAs = (foregoneMoves + variety.wonMoves - 1) / variety.wonMoves;
    const std::size_t opening = lots.below(longestRandomOpening + 1);
    std::vector<PlayedStep> steps;
    for (int foregone = 0; !game->outcome() && foregone < foregoneMoves &&
                           std::ssize(steps) < longestSelfPlay && control.mayGoOn({});) {
        const Report report = *game->think(master, lots.next(), {}, searchOptions);
        const Candidate& best = report.chosen();
        if (std::abs(best.score) >= tableWinScore) {
            foregone += wonMoveCountsAs;
        } else if (best.table) {
            ++foregone;
        }
        const bool byLot = steps.size() < opening || lots.below(variety.movesForEachRandomOne) == 0;
        const float chance = logistic(static_cast<float>(best.score) / static_cast<float>(spread));
        steps.push_back({{game->features(), static_cast<std::int16_t>(game->lead()), chance},
                         game->mover(),
                         byLot});
        const auto& moves = report.candidates;
        static_cast<void>(game->play(byLot ? moves[lots.below(moves.size())].move : best.move));
    }

    std::vector<Sample> samples(steps.size());
    for (std::size_t index = steps.size(); index-- > 0;) {
        Sample& sample = samples[index] = steps[index].sample;
        if (index + 1 < steps.size() && !steps[index].byLot) {
            const float next = samples[index + 1].chance;
            const float later = steps[index + 1].mover == steps[index].mover ? next : 1 - next;
            sample.chance += hindsight * (later - sample.chance);
        }
    }
    return samples;
}

} // namespace mancala
