#pragma once

#include "engine/core/large_vector.h"
#include "engine/master/searched_entry.h"

#include <algorithm>
#include <array>
#include <bit>

namespace mancala {

/// The positions that one thread has read of late, each with an estimate for every move. Most
/// positions that a search meets it has met before, and these are few enough to stay in the
/// processor's cache, which the transposition table does not.
class NodeCache {
public:
    static constexpr std::size_t mostMoves = 11;

    struct alignas(32) Node {
        static constexpr std::int16_t noEstimates = -32'768;

        std::uint32_t check = 0;
        SearchedEntry found;
        std::array<std::int16_t, mostMoves> estimates{};

        bool isOf(std::uint64_t hash) const { return check == checkOf(hash); }
    };
    static_assert(sizeof(Node) == 32);

    /// Odd, so that an unused node matches nothing.
    static std::uint32_t checkOf(std::uint64_t hash) {
        return static_cast<std::uint32_t>(hash) | 1U;
    }

    /// For a search of about so many positions. It forgets everything if it has to grow.
    void makeRoomFor(std::uint64_t positions) {
        const std::size_t wanted = std::bit_ceil(std::clamp(positions / 4, fewestNodes, mostNodes));
        if (wanted > m_nodes.size()) {
            m_nodes.assign(wanted, {});
            m_shift = 64 - std::countr_zero(wanted);
        }
    }

    void clear() { std::ranges::fill(m_nodes, Node{}); }

    /// The one place for this position, which another may hold.
    Node& placeOf(std::uint64_t hash) { return m_nodes[hash >> m_shift]; }

private:
    static constexpr std::uint64_t fewestNodes = 1U << 13U;
    static constexpr std::uint64_t mostNodes = 1U << 17U;

    LargeVector<Node> m_nodes;
    int m_shift = 0;
};

} // namespace mancala
