#include "engine/network/network.h"

#include <cstddef>
#include <cstring>

#if MANCALA_VECTOR_PATH
#include <immintrin.h>
#endif

namespace mancala {
namespace {

/// The second format adds stages and threats.
constexpr std::string_view plainMagic = "MancalaNetwork1\n";
constexpr std::string_view threatMagic = "MancalaNetwork2\n";
constexpr std::size_t headBytes = offsetof(Network::Head, outputBias) + sizeof(std::int32_t);
constexpr int outputLimit = 20'000; // of a weight, so that their sum fits 32 bits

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
    std::array<const Network::Row*, Features::mostSlots> rows;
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
// NOLINTEND(modernize-avoid-c-arrays)
#endif

bool isWithin(int number, int least, int most) {
    return number >= least && number <= most;
}

bool isSound(const Network::Shape& shape, const Network::Stages& stages) {
    return isWithin(shape.slotCount, 1, Features::mostSlots) && isWithin(shape.levels, 1, 256) &&
           isWithin(shape.spread, 10, outputLimit) && isWithin(stages.count, 1, 64) &&
           isWithin(stages.shift, 0, 8) && std::ranges::all_of(stages.toldBy, [&](int slot) {
               return isWithin(slot, 0, shape.slotCount - 1);
           });
}

bool isSound(const Network::Head& head) {
    const auto within = [](int limit) { return [=](int n) { return isWithin(n, -limit, limit); }; };
    return std::ranges::all_of(head.output, within(outputLimit)) &&
           std::ranges::all_of(head.secondBias, within(1 << 24)) &&
           within(1 << 24)(head.outputBias);
}

} // namespace

int Network::correction(const Features& features, [[maybe_unused]] Path path) const {
    assert(features.size == shape.slotCount);
#if MANCALA_VECTOR_PATH
    if (path == Path::Vector) {
        return vectorCorrection(*this, features);
    }
#endif
    return portableCorrection(*this, features);
}

std::vector<std::uint8_t> Network::bytes() const {
    const std::string_view magic = threats.empty() ? plainMagic : threatMagic;
    std::vector<std::uint8_t> all(magic.begin(), magic.end());
    const auto append = [&](const void* data, std::size_t size) {
        all.resize(all.size() + size);
        std::memcpy(all.data() + all.size() - size, data, size);
    };
    append(&shape, sizeof shape);
    if (!threats.empty()) {
        append(&stages, sizeof stages);
        append(threats.data(), threats.size() * sizeof(Threats));
    }
    append(first.data(), first.size() * sizeof(Row));
    for (const Head& head : heads) {
        append(&head, headBytes);
    }
    return all;
}

Result<Network> Network::from(std::span<const std::uint8_t> bytes) {
    const auto beginsWith = [&](std::string_view magic) {
        return bytes.size() >= magic.size() + sizeof(Shape) &&
               std::ranges::equal(bytes.first(magic.size()), magic);
    };
    const bool seesThreats = beginsWith(threatMagic);
    if (!seesThreats && !beginsWith(plainMagic)) {
        return phrase("Network", "It is not a file of weights.");
    }
    bytes = bytes.subspan(plainMagic.size());
    const auto take = [&](void* data, std::size_t size) {
        const bool isThere = size <= bytes.size();
        if (isThere) {
            std::memcpy(data, bytes.data(), size);
            bytes = bytes.subspan(size);
        }
        return isThere;
    };

    Network network;
    bool isWhole = take(&network.shape, sizeof(Shape)) &&
                   (!seesThreats || take(&network.stages, sizeof(Stages))) &&
                   isSound(network.shape, network.stages);
    if (isWhole && seesThreats) {
        network.threats.resize(network.shape.cells());
        isWhole = take(network.threats.data(), network.threats.size() * sizeof(Threats));
    }
    if (isWhole &&
        bytes.size() == network.rows() * sizeof(Row) + network.stages.count * headBytes) {
        network.first.resize(network.rows());
        network.heads.resize(network.stages.count);
        take(network.first.data(), network.rows() * sizeof(Row));
        if (std::ranges::all_of(network.heads, [&](Head& head) {
                return take(&head, headBytes) && isSound(head);
            })) {
            return network;
        }
    }
    return phrase("Network", "The file of weights is cut short or damaged.");
}

} // namespace mancala
