#include "engine/endgame/share_table.h"

namespace mancala::endgame {

std::vector<std::uint64_t> ShareTable::costliest(std::size_t most) const {
    const auto forEachEntry = [&](const auto& visit) {
        for (std::uint64_t bucket = 0; bucket < m_buckets.size(); ++bucket) {
            for (const auto& word : m_buckets[bucket].words) {
                visit(bucket, word.load(std::memory_order_relaxed));
            }
        }
    };
    std::array<std::size_t, 256> byEffort{};
    forEachEntry([&](std::uint64_t, std::uint64_t entry) { ++byEffort[entry & 0xffU]; });
    std::size_t leastEffort = byEffort.size();
    for (std::size_t count = 0; leastEffort > 1 && count + byEffort[leastEffort - 1] <= most;) {
        count += byEffort[--leastEffort];
    }
    std::vector<std::uint64_t> words;
    forEachEntry([&](std::uint64_t bucket, std::uint64_t entry) {
        if ((entry & 0xffU) >= leastEffort && words.size() < 2 * most) {
            words.insert(words.end(),
                         {bucket << m_restBits | entry >> (tagAt + 1), entry & lowBits(tagAt)});
        }
    });
    return words;
}

void ShareTable::restore(std::span<const std::uint64_t> words) {
    for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
        put(words[index] & lowBits(keyBits), words[index + 1]);
    }
}

} // namespace mancala::endgame
