#pragma once

#include "engine/core/large_vector.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace mancala {

/// One search's evaluations, by hash. Each depth reads most of the last one's tree again, so about
/// half of what a network is asked, it has been asked before.
class EvaluationCache {
public:
    /// No larger than that search can fill, since it has to be cleared first.
    explicit EvaluationCache(std::uint64_t positions)
        : m_entries(std::bit_ceil(std::clamp(positions / 2, fewestEntries, mostEntries))),
          m_shift(64 - std::countr_zero(m_entries.size())) {}

    void prefetch(std::uint64_t hash) const { mancala::prefetch(&m_entries[hash >> m_shift]); }

    template <class Evaluate>
    int find(std::uint64_t hash, const Evaluate& evaluate) {
        std::uint64_t& entry = m_entries[hash >> m_shift];
        const std::uint64_t check = (hash | 1U) << valueBits;
        if ((entry ^ check) >> valueBits != 0) {
            entry =
                check | static_cast<std::uint64_t>(std::clamp(evaluate(), -zero, zero - 1) + zero);
        }
        return static_cast<int>(entry - check) - zero;
    }

private:
    static constexpr unsigned valueBits = 22;
    static constexpr int zero = 1 << (valueBits - 1);
    static constexpr std::uint64_t fewestEntries = 256;
    /// Beyond the processor's own cache, looking costs as much as it saves.
    static constexpr std::uint64_t mostEntries = 1U << 16U;

    LargeVector<std::uint64_t> m_entries;
    int m_shift;
};

} // namespace mancala
