#include "engine/network/network.h"

#include <cstring>

#if MANCALA_VECTOR_PATH
#include <immintrin.h>
#endif

namespace mancala {
namespace {

using Sums = std::array<std::int32_t, Network::secondWidth>;

int outputOf(const Sums& sums, const Network::Head& head) {
    constexpr int one = Network::activationOne * Network::secondOne;
    int total = 0;
    for (std::size_t unit = 0; unit < sums.size(); ++unit) {
        total += (std::clamp(sums[unit], 0, Network::secondCeiling * one) >> 3) * head.output[unit];
    }
    return total / (one >> 3) + head.outputBias;
}

int portableCorrection(const Network& network, const Features& features) {
    std::array<std::int16_t, Network::firstWidth> first{};
    network.forEachRow(features, [&](std::size_t place) {
        const Network::Row& row = network.first[place];
        for (std::size_t unit = 0; unit < first.size(); ++unit) {
            first[unit] = static_cast<std::int16_t>(first[unit] + row.weights[unit]);
        }
    });
    for (std::int16_t& sum : first) {
        sum = static_cast<std::int16_t>(std::clamp(sum >> 3, 0, Network::activationOne));
    }
    const Network::Head& head = network.heads[network.stages.of(features)];
    Sums sums = head.secondBias;
    for (std::size_t input = 0; input < first.size(); input += 4) {
        for (std::size_t unit = 0; unit < sums.size(); ++unit) {
            const std::int8_t* weights = &head.second[Network::Head::placeOf(input, unit)];
            sums[unit] += first[input] * weights[0] + first[input + 1] * weights[1] +
                          first[input + 2] * weights[2] + first[input + 3] * weights[3];
        }
    }
    return outputOf(sums, head);
}

#if MANCALA_VECTOR_PATH
// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would drop the vector type's attributes.
[[gnu::target("avx2")]] int vectorCorrection(const Network& network, const Features& features) {
    constexpr std::size_t registers = Network::firstWidth / 16;
    std::array<const Network::Row*, Features::mostSlots + Network::mostPatterns> rows;
    std::size_t count = 0;
    network.forEachRow(features, [&](std::size_t place) { rows[count++] = &network.first[place]; });
    __m256i first[registers] = {};
    for (const Network::Row* row : std::span(rows).first(count)) {
        for (std::size_t index = 0; index < registers; ++index) {
            first[index] =
                _mm256_add_epi16(first[index], reinterpret_cast<const __m256i*>(row)[index]);
        }
    }
    alignas(32) std::array<std::int32_t, Network::firstWidth / 4> fours;
    for (std::size_t index = 0; index < registers; index += 2) {
        const __m256i bytes = _mm256_packs_epi16(_mm256_srai_epi16(first[index], 3),
                                                 _mm256_srai_epi16(first[index + 1], 3));
        _mm256_store_si256(
            reinterpret_cast<__m256i*>(&fours[4 * index]),
            _mm256_permute4x64_epi64(_mm256_max_epi8(bytes, _mm256_setzero_si256()), 0xd8));
    }
    // Read back from memory, where a broadcast is free, and not shuffled out of registers.
    asm("" : "+m"(fours));

    const Network::Head& head = network.heads[network.stages.of(features)];
    const auto* weights = reinterpret_cast<const __m256i*>(head.second.data());
    const auto* bias = reinterpret_cast<const __m256i*>(head.secondBias.data());
    __m256i second[2] = {bias[0], bias[1]};
#pragma GCC unroll 8
    for (std::size_t group = 0; group < fours.size(); ++group) {
        const __m256i inputs = _mm256_set1_epi32(fours[group]);
        for (std::size_t half = 0; half < 2; ++half) {
            const __m256i pairs = _mm256_maddubs_epi16(inputs, weights[2 * group + half]);
            second[half] =
                _mm256_add_epi32(second[half], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
    }
    Sums sums;
    std::memcpy(sums.data(), second, sizeof sums);
    return outputOf(sums, head);
}

/// The first layer's activations, a byte each.
struct alignas(64) Activations {
    std::array<std::int32_t, Network::firstWidth / 4> fours;
};

// The compiler's own vectors, since GCC 12 warns of its headers' forms of these operations.
using Shorts = std::int16_t __attribute__((vector_size(64), may_alias));
using Longs = std::int64_t __attribute__((vector_size(64), may_alias));

/// The rows that NetworkLayout::forEachRow visits for the slots, found for sixteen slots at once.
class WideRows {
public:
    [[gnu::target("avx512bw")]] WideRows(const Network& network, const Features& features) {
        constexpr Words slots{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        const auto levels = static_cast<std::uint32_t>(network.shape.levels);
        for (std::uint32_t first = 0; first < features.size; first += lanes) {
            const auto present = static_cast<__mmask16>(
                (1U << std::min<std::uint32_t>(features.size - first, lanes)) - 1);
            const auto counts = reinterpret_cast<Words>(_mm512_maskz_cvtepu8_epi32(
                present,
                _mm_loadu_si128(reinterpret_cast<const __m128i*>(&features) + first / lanes)));
            wordsAt(first) = (slots + first) * levels + (counts < levels ? counts : levels - 1);
        }
        if (network.threats.empty()) {
            return;
        }
        Network::Threats all = 0;
#pragma GCC unroll 4
        for (std::size_t slot = 0; slot < features.size; ++slot) {
            all |= network.threats[m_places[slot]];
        }
        for (std::uint32_t first = 0; first < features.size; first += lanes, all >>= 2 * lanes) {
            const Words kinds = (static_cast<std::uint32_t>(all) >> 2 * slots) & 3;
            wordsAt(first) = wordsAt(first) * Network::kindsOfThreat + kinds;
        }
    }

    std::size_t operator[](std::size_t slot) const { return m_places[slot]; }

private:
    using Words = std::uint32_t __attribute__((vector_size(64), may_alias));
    static constexpr std::uint32_t lanes = 16;
    static_assert(sizeof(Features) % lanes == 0, "a whole vector is read at the last slot");

    Words& wordsAt(std::size_t slot) { return reinterpret_cast<Words&>(m_places[slot]); }

    alignas(64) std::array<std::uint32_t, sizeof(Features)> m_places;
};

/// As Pattern::of, with no loop.
[[gnu::target("avx512bw,bmi2")]] inline std::size_t widePattern(Network::Pattern pattern,
                                                                const Features& features) {
    static constexpr auto masks = [] {
        std::array<std::uint64_t, 9> byLength{};
        for (int length = 2; length < std::ssize(byLength); ++length) {
            for (int slot = 0; slot < length; ++slot) {
                byLength[length] =
                    byLength[length] << 8 | ((1U << Network::Pattern::bits / length) - 1);
            }
        }
        return byLength;
    }();
    const std::uint64_t mask = masks[pattern.length];
    const __m128i counts = _mm_min_epu8(_mm_loadu_si64(&features.counts[pattern.first]),
                                        _mm_cvtsi64_si128(static_cast<std::int64_t>(mask)));
    return _pext_u64(_mm_cvtsi128_si64(counts), mask);
}

[[gnu::target("avx512bw,bmi2")]] inline const Network::Row&
rowOfPattern(const Network& network, std::size_t index, const Features& features) {
    return network.first[network.rowsOfSlots() + index * Network::Pattern::rows +
                         widePattern(network.patterns[index], features)];
}

[[gnu::target("avx512bw,bmi2")]] inline void sendForPatterns(const Network& network,
                                                             const Features& features) {
    for (std::size_t index = 0; index < network.patterns.size(); ++index) {
        const Network::Row& row = rowOfPattern(network, index, features);
        for (std::size_t line = 0; line < 4; ++line) {
            prefetch(reinterpret_cast<const Shorts*>(&row) + line);
        }
    }
}

[[gnu::target("avx512bw,bmi2")]] inline void
wideFirstLayer(const Network& network, const Features& features, Activations& activations) {
    Shorts sums[4] = {};
    const auto add = [&](const Network::Row& row) {
        for (std::size_t index = 0; index < 4; ++index) {
            sums[index] += reinterpret_cast<const Shorts*>(&row)[index];
        }
    };
    // These come first, since they are the least likely to be in the processor's cache.
    for (std::size_t index = 0; index < network.patterns.size(); ++index) {
        add(rowOfPattern(network, index, features));
    }
    const WideRows rows(network, features);
#pragma GCC unroll 4
    for (std::size_t slot = 0; slot < features.size; ++slot) {
        add(network.first[rows[slot]]);
    }
    for (std::size_t half = 0; half < 2; ++half) {
        const __m512i packed =
            _mm512_packs_epi16(reinterpret_cast<__m512i>(sums[2 * half] >> 3),
                               reinterpret_cast<__m512i>(sums[2 * half + 1] >> 3));
        const auto bytes = reinterpret_cast<Longs>(_mm512_max_epi8(packed, _mm512_setzero_si512()));
        reinterpret_cast<Longs*>(&activations)[half] =
            __builtin_shufflevector(bytes, bytes, 0, 2, 4, 6, 1, 3, 5, 7);
    }
}

[[gnu::target("avx512bw,avx512vnni")]] inline int wideLaterLayers(const Network::Head& head,
                                                                  const Activations& activations) {
    const auto* weights = reinterpret_cast<const __m512i*>(head.second.data());
    // Four sums, so that no product waits for the one before.
    __m512i parts[4] = {_mm512_load_si512(head.secondBias.data())};
#pragma GCC unroll 32
    for (std::size_t group = 0; group < activations.fours.size(); ++group) {
        parts[group % 4] = _mm512_dpbusd_epi32(
            parts[group % 4], _mm512_set1_epi32(activations.fours[group]), weights[group]);
    }
    Sums sums;
    _mm512_storeu_si512(sums.data(), _mm512_add_epi32(_mm512_add_epi32(parts[0], parts[1]),
                                                      _mm512_add_epi32(parts[2], parts[3])));
    return outputOf(sums, head);
}

/// Several first layers are begun before any is needed, so that their rows are fetched together.
[[gnu::target("avx512bw,avx512vnni,bmi2"), gnu::flatten]] void
wideCorrections(const Network& network, std::span<const Features> all, std::span<int> corrections) {
    std::array<Activations, 16> activations;
    for (std::size_t first = 0; first < all.size(); first += activations.size()) {
        const std::size_t count = std::min(activations.size(), all.size() - first);
        for (const Features& features : all.subspan(first + 1, count - 1)) {
            sendForPatterns(network, features);
        }
        for (std::size_t index = 0; index < count; ++index) {
            wideFirstLayer(network, all[first + index], activations[index]);
        }
        for (std::size_t index = 0; index < count; ++index) {
            corrections[first + index] = wideLaterLayers(
                network.heads[network.stages.of(all[first + index])], activations[index]);
        }
    }
}
// NOLINTEND(modernize-avoid-c-arrays)
#endif

} // namespace

int Network::correction(const Features& features, [[maybe_unused]] Path path) const {
    assert(features.size == shape.slotCount);
#if MANCALA_VECTOR_PATH
    if (path == Path::Wide) {
        int one = 0;
        wideCorrections(*this, {&features, 1}, {&one, 1});
        return one;
    }
    if (path == Path::Vector) {
        return vectorCorrection(*this, features);
    }
#endif
    return portableCorrection(*this, features);
}

void Network::correctAll(std::span<const Features> all, std::span<int> corrections,
                         Path path) const {
#if MANCALA_VECTOR_PATH
    if (path == Path::Wide) {
        wideCorrections(*this, all, corrections);
        return;
    }
#endif
    std::ranges::transform(all, corrections.begin(),
                           [&](const Features& features) { return correction(features, path); });
}

} // namespace mancala
