#pragma once

#include "engine/core/large_vector.h"
#include "engine/endgame/ranking.h"

#include <algorithm>
#include <atomic>
#include <span>

namespace mancala::endgame {

/// How many of the seeds in play the mover is known to get.
struct Share {
    Seeds least;
    Seeds most;
};

/// The Kalah solver's transposition table: shares by board, whatever the stores. A board's rank is
/// scrambled without loss; its top bits choose a bucket and the rest are kept, so a match is never
/// a coincidence. An entry is one atomic word, so threads share it without locks.
class ShareTable {
public:
    explicit ShareTable(std::size_t megabytes)
        : m_buckets(std::bit_floor(std::max<std::size_t>(megabytes, 1) << 20U) / sizeof(Bucket)),
          m_restBits(keyBits - std::countr_zero(m_buckets.size())) {}

    /// Also sends for its bucket.
    std::uint64_t keyOf(std::uint64_t rank) const {
        const std::uint64_t key = rank * 0x9e3779b97f4a7c15U & lowBits(keyBits);
        prefetch(&m_buckets[key >> m_restBits]);
        return key;
    }

    Share find(std::uint64_t key, Seeds seeds) const {
        const std::uint64_t tag = tagOf(key);
        std::uint64_t found = 0;
        for (const auto& word : m_buckets[key >> m_restBits].words) {
            const std::uint64_t entry = word.load(std::memory_order_relaxed);
            found = entry >> tagAt == tag ? entry : found;
        }
        return {static_cast<Seeds>(found >> 16U & 0xffU),
                seeds - static_cast<Seeds>(found >> 8U & 0xffU)};
    }

    /// It takes the place of whichever entry was the least work.
    void keep(std::uint64_t key, Share share, Seeds seeds, std::uint64_t work) {
        const auto bounds = static_cast<std::uint64_t>(share.least << 8 | (seeds - share.most));
        put(key, bounds << 8U | std::bit_width(work));
    }

    /// Up to so many of the entries that were the most work, as two words each, which suit a table
    /// of any size. Other threads may go on meanwhile.
    std::vector<std::uint64_t> costliest(std::size_t most) const;
    void restore(std::span<const std::uint64_t> words);

private:
    void put(std::uint64_t key, std::uint64_t finding) {
        auto& words = m_buckets[key >> m_restBits].words;
        const std::uint64_t tag = tagOf(key);
        std::uint64_t cheapest = ~std::uint64_t{0}; // its effort, and then its place
        for (std::size_t place = 0; place < words.size(); ++place) {
            const std::uint64_t entry = words[place].load(std::memory_order_relaxed);
            const std::uint64_t effort = entry >> tagAt == tag ? 0 : (entry & 0xffU) + 1;
            cheapest = std::min(cheapest, effort * words.size() + place);
        }
        words[cheapest % words.size()].store(tag << tagAt | finding, std::memory_order_relaxed);
    }

    /// Below its tag an entry has a byte each for the mover's least share, the other side's, and
    /// the logarithm of the work that they took. So an unused one says nothing.
    static constexpr unsigned tagAt = 24;
    static constexpr int keyBits = 48;
    static_assert(boardsUpTo(mostRanked) >> keyBits == 0);

    struct alignas(64) Bucket {
        std::array<std::atomic<std::uint64_t>, 8> words;
    };

    static constexpr std::uint64_t lowBits(int count) { return (std::uint64_t{1} << count) - 1; }
    std::uint64_t tagOf(std::uint64_t key) const { return 2 * (key & lowBits(m_restBits)) + 1; }

    LargeVector<Bucket> m_buckets;
    int m_restBits;
};

} // namespace mancala::endgame
