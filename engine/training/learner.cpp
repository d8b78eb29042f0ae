// No loop here sums across a vector's lanes, so all paths compute the very same numbers.

#include "engine/training/learner.h"

#include "engine/training/logistic.h"

#include <cmath>

namespace mancala {
namespace {

constexpr std::size_t wide = Network::firstWidth;
constexpr std::size_t narrow = Network::secondWidth;

// Where the parameters lie within a head. Its second layer is [input][unit].
constexpr std::size_t secondAt = 0;
constexpr std::size_t secondBiasAt = secondAt + wide * narrow;
constexpr std::size_t outputAt = secondBiasAt + narrow;
constexpr std::size_t outputBiasAt = outputAt + narrow;
constexpr std::size_t headSize = outputBiasAt + narrow;

/// After the heads come the first layer's bias and its learned rows, and last the rows that are
/// sums of those, if there are any.
struct Places {
    Places(const NetworkLayout& layout, std::span<const RowShare> shares)
        : firstBias(headSize * layout.stages.count),
          learned(firstBias + wide),
          learnedEnd(learned +
                     wide * (shares.empty()
                                 ? layout.rows()
                                 : std::ranges::max(shares, {}, &RowShare::learned).learned + 1)),
          first(shares.empty() ? learned : learnedEnd),
          end(first + wide * layout.rows()) {}

    std::size_t firstBias, learned, learnedEnd, first, end;
};

constexpr float largestWeight = 127.0F / Network::secondOne;

template <std::size_t Size>
void addScaled(float* __restrict sum, const float* __restrict terms, float scale) {
    for (std::size_t index = 0; index < Size; ++index) {
        sum[index] += scale * terms[index];
    }
}

void sumRows(std::span<float> weights, const Places& at, std::span<const RowShare> shares) {
    std::ranges::fill(weights.subspan(at.learnedEnd), 0.0F);
    for (const RowShare& share : shares) {
        addScaled<wide>(&weights[at.first + wide * share.row],
                        &weights[at.learned + wide * share.learned], share.amount);
    }
}

struct Batch {
    using SecondByUnit = std::array<std::array<float, wide>, narrow>;

    const NetworkLayout& layout;
    std::span<const RowShare> shares;
    std::span<float> weights, gradients, momenta, variances;
    std::span<const Sample> samples;
    float rate;
    Places at{layout, shares};
    std::vector<SecondByUnit> secondByUnit = std::vector<SecondByUnit>(layout.stages.count);

    /// Adds one sample's gradient, and returns its error.
    float study(const Sample& sample) {
        const std::size_t stage = layout.stages.of(sample.features);
        const float* const head = &weights[stage * headSize];
        float* const headGradients = &gradients[stage * headSize];
        std::array<float, wide> first{};
        addScaled<wide>(first.data(), &weights[at.firstBias], 1);
        layout.forEachRow(sample.features, [&](std::size_t row) {
            addScaled<wide>(first.data(), &weights[at.first + wide * row], 1);
        });
        std::array<std::uint8_t, wide> active{};
        std::size_t actives = 0;
        for (std::size_t input = 0; input < wide; ++input) {
            active[actives] = static_cast<std::uint8_t>(input);
            actives += first[input] > 0 ? 1 : 0;
            first[input] = std::min(first[input], 1.0F);
        }
        std::array<float, narrow> second{};
        addScaled<narrow>(second.data(), &head[secondBiasAt], 1);
        for (const std::size_t input : std::span(active).first(actives)) {
            addScaled<narrow>(second.data(), &head[secondAt + input * narrow], first[input]);
        }
        float logit =
            static_cast<float>(hundredths * sample.lead) / static_cast<float>(layout.shape.spread) +
            head[outputBiasAt];
        for (std::size_t unit = 0; unit < narrow; ++unit) {
            second[unit] = std::clamp(second[unit], 0.0F, float{Network::secondCeiling});
            logit += second[unit] * head[outputAt + unit];
        }

        const float error = logistic(logit) - sample.chance;
        headGradients[outputBiasAt] += error;
        addScaled<narrow>(&headGradients[outputAt], second.data(), error);
        std::array<float, wide> firstError{};
        for (std::size_t unit = 0; unit < narrow; ++unit) {
            const bool passes = second[unit] > 0 && second[unit] < Network::secondCeiling;
            second[unit] = passes ? error * head[outputAt + unit] : 0;
            addScaled<wide>(firstError.data(), secondByUnit[stage][unit].data(), second[unit]);
        }
        addScaled<narrow>(&headGradients[secondBiasAt], second.data(), 1);
        for (const std::size_t input : std::span(active).first(actives)) {
            addScaled<narrow>(&headGradients[secondAt + input * narrow], second.data(),
                              first[input]);
        }
        for (std::size_t input = 0; input < wide; ++input) {
            firstError[input] = first[input] > 0 && first[input] < 1 ? firstError[input] : 0;
        }
        addScaled<wide>(&gradients[at.firstBias], firstError.data(), 1);
        layout.forEachRow(sample.features, [&](std::size_t row) {
            addScaled<wide>(&gradients[at.first + wide * row], firstError.data(), 1);
        });
        return error;
    }

    void step() const {
        // Keeps a row that no sample has from decaying into denormal numbers, which are slow.
        constexpr float trace = 1e-12F;
        const float decay = 1 - 0.02F * rate;
        const float pace = rate;
        for (std::size_t index = 0; index < at.learnedEnd; ++index) {
            const float gradient = gradients[index] + trace;
            gradients[index] = 0;
            momenta[index] += 0.1F * (gradient - momenta[index]);
            variances[index] += 0.002F * (gradient * gradient - variances[index]);
            const float change = pace * momenta[index] / (std::sqrt(variances[index]) + 1e-2F);
            weights[index] =
                std::min(std::max(decay * weights[index] - change, -largestWeight), largestWeight);
        }
    }

    double run() {
        for (std::size_t stage = 0; stage < secondByUnit.size(); ++stage) {
            for (std::size_t index = 0; index < wide * narrow; ++index) {
                secondByUnit[stage][index % narrow][index / narrow] =
                    weights[stage * headSize + secondAt + index];
            }
        }
        double squares = 0;
        for (const Sample& sample : samples) {
            const double error = study(sample);
            squares += error * error;
        }
        for (const RowShare& share : shares) {
            addScaled<wide>(&gradients[at.learned + wide * share.learned],
                            &gradients[at.first + wide * share.row], share.amount);
        }
        std::ranges::fill(gradients.subspan(at.learnedEnd), 0.0F);
        step();
        sumRows(weights, at, shares);
        return squares / static_cast<double>(samples.size());
    }
};

#if MANCALA_VECTOR_PATH
[[gnu::target("avx2"), gnu::flatten]]
#endif
double runOnVectors(Batch& batch) {
    return batch.run();
}

#if MANCALA_VECTOR_PATH
[[gnu::target("avx512bw"), gnu::flatten]]
#endif
double runOnWideVectors(Batch& batch) {
    return batch.run();
}

template <class Integer>
Integer nearest(float weight, int one) {
    return static_cast<Integer>(std::lround(weight * static_cast<float>(one)));
}

Network::Head roundedHead(std::span<const float> weights, int spread) {
    Network::Head head{};
    for (std::size_t unit = 0; unit < narrow; ++unit) {
        for (std::size_t input = 0; input < wide; ++input) {
            head.second[Network::Head::placeOf(input, unit)] =
                nearest<std::int8_t>(weights[secondAt + input * narrow + unit], Network::secondOne);
        }
        head.secondBias[unit] = nearest<std::int32_t>(weights[secondBiasAt + unit],
                                                      Network::activationOne * Network::secondOne);
        head.output[unit] = nearest<std::int32_t>(weights[outputAt + unit], spread);
    }
    head.outputBias = nearest<std::int32_t>(weights[outputBiasAt], spread);
    return head;
}

} // namespace

Learner::Learner(NetworkLayout layout, Random& lots, std::vector<RowShare> shares)
    : m_layout(std::move(layout)), m_shares(std::move(shares)) {
    const Places at(m_layout, m_shares);
    m_weights.resize(at.end);
    m_gradients.resize(at.end);
    m_momenta.resize(at.learnedEnd);
    m_variances.resize(at.learnedEnd, 1);
    const auto scatter = [&](std::size_t first, std::size_t count, float reach) {
        for (float& weight : std::span(m_weights).subspan(first, count)) {
            weight = reach * (static_cast<float>(lots.below(2001)) / 1000 - 1);
        }
    };
    scatter(secondAt, wide * narrow, 0.15F);
    scatter(outputAt, narrow, 0.2F);
    scatter(at.learned, at.learnedEnd - at.learned,
            0.2F / std::sqrt(static_cast<float>(m_layout.shape.slotCount)));
    // A pattern that is never met must add nothing.
    for (const RowShare& share : m_shares) {
        if (share.row >= m_layout.rowsOfSlots()) {
            std::fill_n(&m_weights[at.learned + wide * share.learned], wide, 0.0F);
        }
    }
    std::fill_n(&m_weights[at.firstBias], wide, 0.1F);
    std::fill_n(&m_weights[secondBiasAt], narrow, 0.3F);
    for (int stage = 1; stage < m_layout.stages.count; ++stage) {
        std::copy_n(m_weights.data(), headSize, &m_weights[stage * headSize]);
    }
    sumRows(m_weights, at, m_shares);
}

double Learner::learn(std::span<const Sample> batch, float rate) {
    Batch work{m_layout, m_shares, m_weights, m_gradients, m_momenta, m_variances, batch, rate};
    if (fastestPath() == Path::Wide) {
        return runOnWideVectors(work);
    }
    return fastestPath() == Path::Portable ? work.run() : runOnVectors(work);
}

Network Learner::rounded() const {
    const Places at(m_layout, m_shares);
    Network network{m_layout, LargeVector<Network::Row>(m_layout.rows())};
    for (std::size_t row = 0; row < m_layout.rows(); ++row) {
        // Every position has exactly one row of the first slot, so those rows carry the bias.
        const float share = row < m_layout.shape.levels * m_layout.rowsInCell() ? 1 : 0;
        for (std::size_t unit = 0; unit < wide; ++unit) {
            const float bias = m_weights[at.firstBias + unit] + 0.5F / Network::activationOne;
            network.first[row].weights[unit] = nearest<std::int16_t>(
                m_weights[at.first + row * wide + unit] + share * bias, Network::firstOne);
        }
    }
    for (int stage = 0; stage < m_layout.stages.count; ++stage) {
        network.heads.push_back(
            roundedHead(std::span(m_weights).subspan(stage * headSize), m_layout.shape.spread));
    }
    return network;
}

} // namespace mancala
