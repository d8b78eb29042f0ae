#pragma once

#include "engine/core/large_vector.h"
#include "engine/core/result.h"
#include "engine/kernels/path.h"
#include "engine/network/network_layout.h"

#include <span>

namespace mancala {

/// The learned evaluation: one-hot seed counts, two small layers, and a correction to the mover's
/// lead. It is all integers, so that every computer and every path gives the same score.
struct Network : NetworkLayout {
    static constexpr std::size_t firstWidth = 128;
    static constexpr std::size_t secondWidth = 16;

    // What 1.0 is in each layer's integers.
    static constexpr int activationOne = 127;
    static constexpr int firstOne = activationOne * 8;
    static constexpr int secondOne = 64;
    static constexpr int secondCeiling = 4; ///< of the second layer's activations

    struct alignas(64) Row {
        std::array<std::int16_t, firstWidth> weights;
    };

    struct alignas(64) Head {
        /// In groups of four inputs, as AVX2 multiplies them: [input / 4][output][input % 4].
        std::array<std::int8_t, firstWidth * secondWidth> second;
        std::array<std::int32_t, secondWidth> secondBias;
        std::array<std::int32_t, secondWidth> output; ///< in hundredths of a seed
        std::int32_t outputBias;

        static std::size_t placeOf(std::size_t input, std::size_t unit) {
            return (input / 4 * secondWidth + unit) * 4 + input % 4;
        }
    };

    LargeVector<Row> first;
    std::vector<Head> heads; ///< one for each stage

    /// In hundredths of a seed, for the mover.
    int correction(const Features& features, Path path) const;
    /// The same for several positions, which is faster than one by one.
    void correctAll(std::span<const Features> all, std::span<int> corrections, Path path) const;

    std::vector<std::uint8_t> bytes() const;
    static Result<Network> from(std::span<const std::uint8_t> bytes);
};

} // namespace mancala
