#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace mancala {

/// Counts a table's entries by their effort, which is the logarithm of the work that they took.
class EffortTally {
public:
    void add(std::uint8_t effort) { ++m_counts[effort]; }

    /// The least effort that no more than so many entries reach. It is never 0, as an unused one's
    /// is.
    std::size_t thresholdFor(std::size_t most) const {
        std::size_t least = m_counts.size();
        for (std::size_t count = 0; least > 1 && count + m_counts[least - 1] <= most;) {
            count += m_counts[--least];
        }
        return least;
    }

private:
    std::array<std::size_t, 256> m_counts{};
};

} // namespace mancala
