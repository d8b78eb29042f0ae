#pragma once

#include "engine/core/large_vector.h"
#include "engine/kernels/kernel.h"
#include "engine/master/node_cache.h"

#include <algorithm>
#include <atomic>
#include <span>

namespace mancala {

/// The transposition table. An entry is one atomic word, so threads share it without locks. Only
/// part of each hash is kept: a rare false match can cost a move's quality, but never its legality.
class TranspositionTable {
public:
    using Entry = SearchedEntry;

    explicit TranspositionTable(std::size_t bytes)
        : m_buckets(std::clamp<std::size_t>(bytes / sizeof(Bucket), 1, std::uint32_t{0xffffffff})) {
    }

    void clear() {
        for (Bucket& bucket : m_buckets) {
            for (auto& word : bucket.words) {
                word.store(0, std::memory_order_relaxed);
            }
        }
        std::ranges::for_each(m_nodeCaches, &NodeCache::clear);
        m_turn = 0;
    }

    /// One for each thread of a search. They last from turn to turn, as the entries do.
    std::span<NodeCache> nodeCaches(std::size_t threads) {
        m_nodeCaches.resize(threads);
        return m_nodeCaches;
    }

    /// What earlier turns left is replaced first.
    void beginTurn() { m_turn = (m_turn + 1) % turnsTold; }

    void prefetch(std::uint64_t hash) const { mancala::prefetch(&m_buckets[placeOf(hash)]); }

    Entry probe(std::uint64_t hash) const {
        for (const auto& word : m_buckets[placeOf(hash)].words) {
            const auto held = std::bit_cast<Packed>(word.load(std::memory_order_relaxed));
            if (held.check == checkOf(hash)) {
                return {static_cast<std::int16_t>(held.score), static_cast<std::uint8_t>(held.move),
                        static_cast<std::uint8_t>(held.depth), static_cast<Bound>(held.bound)};
            }
        }
        return {};
    }

    void store(std::uint64_t hash, const Entry& entry) {
        auto& words = m_buckets[placeOf(hash)].words;
        auto* victim = words.data();
        int leastWorth = winScore;
        for (auto& word : words) {
            const auto held = std::bit_cast<Packed>(word.load(std::memory_order_relaxed));
            const int age = static_cast<int>((m_turn - held.turn) % turnsTold);
            if (held.check == checkOf(hash)) {
                if (age == 0 && held.depth > entry.depth + 3U && entry.depth > 0) {
                    return;
                }
                victim = &word;
                break;
            }
            if (const int worth = static_cast<int>(held.depth) - 4 * age; worth < leastWorth) {
                leastWorth = worth;
                victim = &word;
            }
        }
        const Packed fresh{static_cast<std::uint16_t>(entry.score), entry.move, entry.depth,
                           static_cast<std::uint64_t>(entry.bound), m_turn,     checkOf(hash)};
        victim->store(std::bit_cast<std::uint64_t>(fresh), std::memory_order_relaxed);
    }

private:
    static constexpr unsigned turnsTold = 8;

    struct Packed {
        std::uint64_t score : 16;
        std::uint64_t move : 8;
        std::uint64_t depth : 7;
        std::uint64_t bound : 2;
        std::uint64_t turn : 3;
        std::uint64_t check : 28; ///< odd, so that an unused entry matches nothing
    };

    struct alignas(32) Bucket {
        std::array<std::atomic<std::uint64_t>, 4> words;
    };

    static std::uint64_t checkOf(std::uint64_t hash) { return (hash >> 4U & 0xfffffffU) | 1U; }
    std::size_t placeOf(std::uint64_t hash) const {
        return (hash >> 32U) * m_buckets.size() >> 32U;
    }

    LargeVector<Bucket> m_buckets;
    std::vector<NodeCache> m_nodeCaches;
    unsigned m_turn = 0;
};

} // namespace mancala
