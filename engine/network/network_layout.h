#pragma once

#include "engine/core/features.h"

#include <algorithm>
#include <vector>

namespace mancala {

/// Which of a network's weights a position calls on.
struct NetworkLayout {
    struct Shape {
        std::int32_t slotCount = 0;
        std::int32_t levels = 0; ///< higher counts share the last level
        /// The score, in hundredths of a seed, at which the odds of winning are e to 1.
        std::int32_t spread = 0;

        std::size_t cells() const { return static_cast<std::size_t>(slotCount) * levels; }
        std::size_t cellOf(int slot, int count) const {
            return static_cast<std::size_t>(slot * levels + std::min(count, levels - 1));
        }
    };

    /// Each stage of the game has later layers of its own. Two slots, such as the stores, tell it.
    struct Stages {
        std::int32_t count = 1;
        std::int32_t shift = 0; ///< a stage lasts for 2 to this power of their sum
        std::array<std::int32_t, 2> toldBy{};

        std::size_t of(const Features& features) const {
            const int sum = features.counts[toldBy[0]] + features.counts[toldBy[1]];
            return std::min((sum + (1 << shift) - 1) >> shift, count - 1);
        }
    };

    /// Two bits for each of the first 32 slots, which say how it is threatened.
    using Threats = std::uint64_t;
    static constexpr std::size_t kindsOfThreat = 4;

    /// Neighbouring slots that are read together, as one number, which has a row of its own. The
    /// longer it is, the fewer counts it tells apart.
    struct Pattern {
        static constexpr int bits = 12;
        static constexpr std::size_t rows = 1U << bits;

        std::int32_t first = 0;
        std::int32_t length = 0; ///< from 2 to 8

        int bitsOfCount() const { return bits / length; }
        std::size_t of(const Features& features) const {
            const int each = bitsOfCount();
            std::size_t number = 0;
            for (int slot = first + length; slot-- > first;) {
                number = number << each | std::min<int>(features.counts[slot], (1 << each) - 1);
            }
            return number;
        }
    };
    static constexpr int mostPatterns = 8;

    Shape shape;
    Stages stages;
    /// What each count in each slot threatens, if the network sees threats. A threatened pit has
    /// weights of its own, which spares the first layer from working out where each sowing ends.
    std::vector<Threats> threats;
    std::vector<Pattern> patterns;

    std::size_t rowsInCell() const { return threats.empty() ? 1 : kindsOfThreat; }
    std::size_t rowsOfSlots() const { return shape.cells() * rowsInCell(); }
    std::size_t rows() const { return rowsOfSlots() + patterns.size() * Pattern::rows; }
    bool isPlain() const { return stages.count == 1 && threats.empty() && patterns.empty(); }

    Threats threatsIn(const Features& features) const {
        Threats all = 0;
        for (int slot = 0; slot < features.size && !threats.empty(); ++slot) {
            all |= threats[shape.cellOf(slot, features.counts[slot])];
        }
        return all;
    }

    /// Visits one row of the first layer for each slot, and then for each pattern.
    template <class Visit>
    void forEachRow(const Features& features, const Visit& visit) const {
        Threats all = threatsIn(features);
        for (int slot = 0; slot < features.size; ++slot, all /= kindsOfThreat) {
            visit(shape.cellOf(slot, features.counts[slot]) * rowsInCell() + all % kindsOfThreat);
        }
        for (std::size_t index = 0; index < patterns.size(); ++index) {
            visit(rowsOfSlots() + index * Pattern::rows + patterns[index].of(features));
        }
    }
};

} // namespace mancala
