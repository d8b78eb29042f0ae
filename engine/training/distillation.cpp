#include "engine/training/distillation.h"

#include "engine/core/large_vector.h"
#include "engine/training/packed_samples.h"
#include "engine/training/threat_layouts.h"

#include <cmath>

namespace mancala {

bool Distillation::isOffered(const RuleSet& rules, bool withPatterns) {
    return threatLayoutOf(rules, {}, withPatterns).has_value();
}

std::optional<Network>
Distillation::run(int jobs, const SearchControl& control,
                  const std::function<void(const Training::Generation&)>& watcher) const {
    const Network::Shape shape = plan.shape();
    PackedSamples<std::uint16_t, LargeVector<char>> samples(shape.slotCount);
    Training::Generation progress;
    const auto tell = [&] {
        if (watcher) {
            watcher(progress);
        }
        return control.mayGoOn({progress.samples});
    };
    Training wanderings = plan;
    wanderings.generations = wanderingGenerations;
    wanderings.variety = wandering;
    for (const Training& part : {plan, wanderings}) {
        for (int number = 1; number <= part.generations; ++number) {
            samples.add(part.generation(teacher, seedFor(plan.seed, number), jobs, 1, control));
            ++progress.number;
            progress.samples = samples.size();
            if (!tell()) {
                return std::nullopt;
            }
        }
    }

    constexpr std::size_t lessonsFromEachSample = 10;
    constexpr float firstRate = 0.004F;
    Random lots(plan.seed);
    const ThreatLayout layout = *threatLayoutOf(*plan.rules, shape, withPatterns);
    Learner learner(layout.layout, lots, layout.shares);
    std::vector<Sample> batch(4096);
    const std::size_t steps = lessonsFromEachSample * samples.size() / batch.size() + 1;
    for (std::size_t step = 0; step < steps; ++step) {
        for (Sample& sample : batch) {
            samples.read(lots.below(samples.size()), sample);
        }
        const float left = 1 - static_cast<float>(step) / static_cast<float>(steps);
        progress.error = std::sqrt(learner.learn(batch, firstRate * left));
        if (!tell()) {
            return std::nullopt;
        }
    }
    return learner.rounded();
}

} // namespace mancala
