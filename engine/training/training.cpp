#include "engine/training/training.h"

#include "engine/core/hash.h"
#include "engine/endgame/endgame_table.h"
#include "engine/master/transposition_table.h"
#include "engine/training/learner.h"
#include "engine/training/packed_samples.h"

#include <cmath>
#include <future>
#include <numeric>

namespace mancala {
namespace {

constexpr std::size_t lessonsFromEachSample = 10;
constexpr std::size_t mostSamplesKept = 12'000'000;

/// Of everything that decides a generation's games.
std::uint64_t keyOf(const Training& plan, const Network* network, std::uint64_t gamesSeed) {
    const std::vector<std::uint8_t> weights =
        network == nullptr ? std::vector<std::uint8_t>() : network->bytes();
    const std::uint64_t rest =
        hashOf({hashOfText(plan.rules->digest), gamesSeed, static_cast<std::uint64_t>(plan.games),
                static_cast<std::uint64_t>(plan.thousands), plan.variety.movesForEachRandomOne,
                static_cast<std::uint64_t>(plan.endgames ? plan.endgames->seeds() : 0)});
    return hashOfText({reinterpret_cast<const char*>(weights.data()), weights.size()}, rest);
}

std::vector<Sample> playGames(const Training& plan, const std::shared_ptr<const Network>& network,
                              std::uint64_t gamesSeed, int jobs, double until,
                              const SearchControl& control) {
    const int spread = plan.shape().spread;
    std::vector<std::vector<Sample>> played(plan.games);
    std::atomic<int> nextGame = 0;
    const auto work = [&] {
        const Opponent master{.method = Method::Master, .thousands = plan.thousands};
        SearchOptions searchOptions{.resources = {.endgames = plan.endgames, .network = network}};
        searchOptions.resources.transpositions =
            std::make_shared<TranspositionTable>(32 * master.positionLimit());
        const auto hasTimeFor = [&](int index) {
            return !plan.timeGone || plan.timeGone() < until || index == 0;
        };
        for (int index = nextGame++;
             index < plan.games && !control.isCancelled() && hasTimeFor(index);
             index = nextGame++) {
            searchOptions.resources.transpositions->clear();
            played[index] = playItself(*plan.rules, master, searchOptions, spread, plan.variety,
                                       seedFor(gamesSeed, index), control);
        }
    };
    std::vector<std::future<void>> workers(jobs);
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    std::vector<Sample> samples;
    for (std::vector<Sample>& game : played) {
        samples.insert(samples.end(), game.begin(), game.end());
        game = std::vector<Sample>();
    }
    return samples;
}

} // namespace

Network::Shape Training::shape() const {
    const std::unique_ptr<Game> game = rules->newGame();
    const BoardView view = game->view();
    const Seeds seeds = std::accumulate(view.seeds.begin(), view.seeds.end(), 0);
    // Where captured seeds are sown again, a lead says much less about who will win.
    const int leadsInAllTheSeeds = rules->scoring == Scoring::MostSeeds ? 12 : 5;
    return {game->features().size, seeds / 2 + 2, hundredths * seeds / leadsInAllTheSeeds};
}

std::vector<Sample> Training::generation(const std::shared_ptr<const Network>& network,
                                         std::uint64_t gamesSeed, int jobs, double until,
                                         const SearchControl& control) const {
    if (checkpoints == nullptr) {
        return playGames(*this, network, gamesSeed, jobs, until, control);
    }
    const std::uint64_t key = keyOf(*this, network.get(), gamesSeed);
    PackedSamples<float, std::string> kept(shape().slotCount, checkpoints->load(key));
    std::vector<Sample> samples(kept.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        kept.read(index, samples[index]);
    }
    if (samples.empty()) {
        samples = playGames(*this, network, gamesSeed, jobs, until, control);
        if (!control.isCancelled()) {
            kept.add(samples);
            checkpoints->save(key, kept.bytes());
        }
    }
    return samples;
}

std::optional<Network> Training::run(int jobs, const SearchControl& control,
                                     const std::function<void(const Generation&)>& watcher) const {
    Random lots(seed);
    Learner learner({shape()}, lots);
    std::vector<Sample> drawn(1024);
    std::vector<Sample> samples;
    Generation progress;
    const auto gone = [&] {
        return timeGone ? timeGone() : static_cast<double>(progress.number) / generations;
    };
    while (gone() < 1 || progress.number == 0) {
        const float left =
            timeGone ? static_cast<float>(std::max(0.0, 1 - gone()))
                     : 1 - static_cast<float>(progress.number) / static_cast<float>(generations);
        const std::vector<Sample> played =
            generation(progress.network, lots.next(), jobs, gone() + 1.0 / generations, control);
        samples.insert(samples.end(), played.begin(), played.end());
        const std::size_t fresh = played.size();
        progress.samples += fresh;

        // The older half was judged by weaker weights, and is forgotten.
        const auto kept = std::min<std::size_t>(
            {samples.size(), fresh + progress.samples / 2, std::max(fresh, mostSamplesKept)});
        const std::span<const Sample> recent = std::span(samples).last(kept);
        const std::size_t batches = lessonsFromEachSample * fresh / drawn.size() + 1;
        double squares = 0;
        for (std::size_t batch = 0; batch < batches && control.mayGoOn({progress.samples});
             ++batch) {
            std::ranges::generate(drawn, [&] { return recent[lots.below(recent.size())]; });
            squares += learner.learn(drawn, 0.003F * left + 0.00003F);
        }
        if (control.isCancelled()) {
            return std::nullopt;
        }
        if (samples.size() > kept + kept / 8) {
            samples.erase(samples.begin(), samples.end() - static_cast<std::ptrdiff_t>(kept));
        }

        progress.network = std::make_shared<const Network>(learner.rounded());
        ++progress.number;
        progress.error = std::sqrt(squares / static_cast<double>(batches));
        if (watcher) {
            watcher(progress);
        }
    }
    return learner.rounded();
}

} // namespace mancala
