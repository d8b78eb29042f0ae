#pragma once

#include <array>
#include <cassert>
#include <cstdint>

namespace mancala {

/// What a network sees of a position: one small number for each slot, which is usually the seeds
/// in a hollow. The mover's hollows come first, so both sides share what is learned.
struct alignas(16) Features {
    /// For a pit that is claimed or closed. A network reads it as its highest count.
    static constexpr std::uint8_t marked = 255;

    static constexpr int mostSlots = 131;

    std::array<std::uint8_t, mostSlots> counts;
    std::uint8_t size = 0;

    void add(int count) {
        assert(size < counts.size());
        counts[size++] = static_cast<std::uint8_t>(count);
    }
};

} // namespace mancala
