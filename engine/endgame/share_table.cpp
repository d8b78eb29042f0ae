#include "engine/endgame/share_table.h"

#include "engine/core/effort_tally.h"

namespace mancala::endgame {

std::vector<std::uint64_t> ShareTable::costliest(std::size_t most) const {
    const auto forEachEntry = [&](const auto& visit) {
        for (std::uint64_t bucket = 0; bucket < m_buckets.size(); ++bucket) {
            for (const auto& word : m_buckets[bucket].words) {
                visit(bucket, word.load(std::memory_order_relaxed));
            }
        }
    };
    EffortTally tally;
    forEachEntry([&](std::uint64_t, std::uint64_t entry) { tally.add(entry & 0xffU); });
    const std::size_t threshold = tally.thresholdFor(most);
    std::vector<std::uint64_t> words;
    forEachEntry([&](std::uint64_t bucket, std::uint64_t entry) {
        if ((entry & 0xffU) >= threshold && words.size() < 2 * most) {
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
