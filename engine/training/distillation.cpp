#include "engine/training/distillation.h"

#include "engine/core/hash.h"
#include "engine/core/large_vector.h"
#include "engine/endgame/endgame_table.h"
#include "engine/training/threat_layouts.h"

#include <cmath>
#include <cstring>

namespace mancala {
namespace {

/// Tens of millions of samples, each as its slots' bytes, its lead and a chance in 16 bits.
class PackedSamples {
public:
    explicit PackedSamples(int slots) : m_slots(slots) {}

    std::size_t size() const { return m_bytes.size() / stride(); }
    bool fits(std::string_view bytes) const {
        return !bytes.empty() && bytes.size() % stride() == 0;
    }
    void add(std::string_view bytes) { m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end()); }

    static std::string pack(const std::vector<std::vector<Sample>>& games) {
        std::string bytes;
        for (const std::vector<Sample>& game : games) {
            for (const Sample& sample : game) {
                const Tail tail{sample.lead,
                                static_cast<std::uint16_t>(std::lround(sample.chance * certain))};
                bytes.append(sample.features.counts.begin(),
                             sample.features.counts.begin() + sample.features.size);
                bytes.append(reinterpret_cast<const char*>(&tail), sizeof tail);
            }
        }
        return bytes;
    }

    void draw(std::span<Sample> batch, Random& lots) const {
        for (Sample& sample : batch) {
            const char* const bytes = &m_bytes[lots.below(size()) * stride()];
            Tail tail{};
            std::memcpy(sample.features.counts.data(), bytes, m_slots);
            std::memcpy(&tail, bytes + m_slots, sizeof tail);
            sample.features.size = static_cast<std::uint8_t>(m_slots);
            sample.lead = tail.lead;
            sample.chance = static_cast<float>(tail.chance) / certain;
        }
    }

private:
    static constexpr float certain = 65'535;

    struct Tail {
        std::int16_t lead;
        std::uint16_t chance;
    };

    std::size_t stride() const { return m_slots + sizeof(Tail); }

    std::size_t m_slots;
    LargeVector<char> m_bytes;
};

/// Of everything that decides a generation's games, but for its number.
std::string nameOfGames(const Training& plan, const Network& teacher) {
    const std::vector<std::uint8_t> weights = teacher.bytes();
    const std::uint64_t rest =
        hashOf({hashOfText(plan.rules->digest), plan.seed, static_cast<std::uint64_t>(plan.games),
                static_cast<std::uint64_t>(plan.thousands), plan.variety.movesForEachRandomOne,
                static_cast<std::uint64_t>(plan.endgames ? plan.endgames->seeds() : 0)});
    return std::to_string(
        hashOfText({reinterpret_cast<const char*>(weights.data()), weights.size()}, rest));
}

} // namespace

bool Distillation::isOffered(const RuleSet& rules, bool withPatterns) {
    return threatLayoutOf(rules, {}, withPatterns).has_value();
}

std::optional<Network>
Distillation::run(int jobs, const SearchControl& control,
                  const std::function<void(const Training::Generation&)>& watcher) const {
    const Network::Shape shape = plan.shape();
    const SearchOptions options{.resources = {.endgames = plan.endgames, .network = teacher}};
    PackedSamples samples(shape.slotCount);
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
        const std::string games = nameOfGames(part, *teacher);
        for (int number = 1; number <= part.generations; ++number) {
            const std::string name = games + '-' + std::to_string(number) + ".samples";
            std::string bytes = recall ? recall(name) : std::string();
            if (!samples.fits(bytes)) {
                bytes = PackedSamples::pack(
                    part.playGeneration(options, seedFor(plan.seed, number), jobs, 1, control));
                if (keep && !control.isCancelled()) {
                    keep(name, bytes);
                }
            }
            samples.add(bytes);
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
        samples.draw(batch, lots);
        const float left = 1 - static_cast<float>(step) / static_cast<float>(steps);
        progress.error = std::sqrt(learner.learn(batch, firstRate * left));
        if (!tell()) {
            return std::nullopt;
        }
    }
    return learner.rounded();
}

} // namespace mancala
