#include "engine/training/training.h"

#include "engine/master/transposition_table.h"
#include "engine/training/learner.h"

#include <cmath>
#include <future>
#include <numeric>

namespace mancala {
namespace {

constexpr std::size_t lessonsFromEachSample = 10;
constexpr std::size_t mostSamplesKept = 12'000'000;

Network::Shape shapeFor(const RuleSet& rules) {
    const std::unique_ptr<Game> game = rules.newGame();
    const BoardView view = game->view();
    const Seeds seeds = std::accumulate(view.seeds.begin(), view.seeds.end(), 0);
    // Where captured seeds are sown again, a lead says much less about who will win.
    const int leadsInAllTheSeeds = rules.scoring == Scoring::MostSeeds ? 12 : 5;
    return {game->features().size, seeds / 2 + 2, hundredths * seeds / leadsInAllTheSeeds};
}

std::vector<std::vector<Sample>> playGeneration(const Training& plan, const SearchOptions& shared,
                                                int spread, std::uint64_t seed, int jobs,
                                                double until, const SearchControl& control) {
    std::vector<std::vector<Sample>> games(plan.games);
    std::atomic<int> nextGame = 0;
    const auto work = [&] {
        const Opponent master{.method = Method::Master, .thousands = plan.thousands};
        SearchOptions searchOptions = shared;
        searchOptions.resources.transpositions =
            std::make_shared<TranspositionTable>(32 * master.positionLimit());
        const auto hasTimeFor = [&](int index) {
            return !plan.timeGone || plan.timeGone() < until || index == 0;
        };
        for (int index = nextGame++;
             index < plan.games && !control.isCancelled() && hasTimeFor(index);
             index = nextGame++) {
            searchOptions.resources.transpositions->clear();
            games[index] = playItself(*plan.rules, master, searchOptions, spread,
                                      seedFor(seed, index), control);
        }
    };
    std::vector<std::future<void>> workers(jobs);
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    return games;
}

} // namespace

std::optional<Network> Training::run(int jobs, const SearchControl& control,
                                     const std::function<void(const Generation&)>& watcher) const {
    Random lots(seed);
    const Network::Shape shape = shapeFor(*rules);
    Learner learner(shape, lots);
    SearchOptions searchOptions{.resources = {.endgames = endgames, .network = nullptr}};
    std::vector<Sample> samples;
    Generation progress;
    const auto gone = [&] {
        return timeGone ? timeGone() : static_cast<double>(progress.number) / generations;
    };
    while (gone() < 1 || progress.number == 0) {
        const float left =
            timeGone ? static_cast<float>(std::max(0.0, 1 - gone()))
                     : 1 - static_cast<float>(progress.number) / static_cast<float>(generations);
        const std::size_t before = samples.size();
        for (const auto& game : playGeneration(*this, searchOptions, shape.spread, lots.next(),
                                               jobs, gone() + 1.0 / generations, control)) {
            samples.insert(samples.end(), game.begin(), game.end());
        }
        const std::size_t fresh = samples.size() - before;
        progress.samples += fresh;

        // The older half was judged by weaker weights, and is forgotten.
        const auto kept = std::min<std::size_t>(
            {samples.size(), fresh + progress.samples / 2, std::max(fresh, mostSamplesKept)});
        const std::span<const Sample> recent = std::span(samples).last(kept);
        const std::size_t batches = lessonsFromEachSample * fresh / Learner::batchSize + 1;
        double squares = 0;
        for (std::size_t batch = 0; batch < batches && control.mayGoOn({progress.samples});
             ++batch) {
            squares += learner.learn(recent, 0.003F * left + 0.00003F, lots);
        }
        if (control.isCancelled()) {
            return std::nullopt;
        }
        if (samples.size() > kept + kept / 8) {
            samples.erase(samples.begin(), samples.end() - static_cast<std::ptrdiff_t>(kept));
        }

        progress.network = std::make_shared<const Network>(learner.rounded());
        searchOptions.resources.network = progress.network;
        ++progress.number;
        progress.error = std::sqrt(squares / static_cast<double>(batches));
        if (watcher) {
            watcher(progress);
        }
    }
    return learner.rounded();
}

} // namespace mancala
