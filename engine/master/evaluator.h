#pragma once

#include "engine/endgame/endgame_table.h"
#include "engine/kernels/kernel.h"
#include "engine/master/evaluation_cache.h"
#include "engine/network/network.h"

namespace mancala {

/// Nothing for a kernel whose positions no table holds.
template <class State>
std::optional<Margin> marginIn([[maybe_unused]] const EndgameTable& table,
                               [[maybe_unused]] const State& state) {
    if constexpr (std::same_as<State, packed::TwoRows> || std::same_as<State, sowing::Position>) {
        return table.find(state);
    } else {
        return std::nullopt;
    }
}

/// Scores a position without looking ahead, for its mover, in hundredths of a seed.
template <Kernel K>
class Evaluator {
public:
    using State = typename K::State;

    /// `estimate` is expected to be asked about so many positions.
    Evaluator(const K& kernel, const Network* network, const EndgameTable* endgames, Path path,
              std::uint64_t seed, std::uint64_t positions)
        : m_kernel(kernel),
          m_network(network),
          m_endgames(endgames),
          m_path(path),
          m_seed(seed),
          m_cache(network == nullptr ? 0 : positions) {}

    /// The score at which the odds are about e to 1, or 0 if scores do not tell the odds.
    int spread() const { return m_network == nullptr ? 0 : m_network->shape.spread; }

    int result(const State& state, int ply) const {
        return m_kernel.result(state) * (winScore - ply);
    }

    std::optional<Margin> margin(const State& state) const {
        return m_endgames == nullptr ? std::nullopt : marginIn(*m_endgames, state);
    }

    /// False unless the table holds the position. Its entry is seldom in the processor's cache.
    bool sendForMargin([[maybe_unused]] const State& state) const {
        if constexpr (std::same_as<State, packed::TwoRows>) {
            if (m_endgames != nullptr && m_endgames->holds(state)) {
                m_endgames->prefetch(state);
                return true;
            }
        }
        return false;
    }

    /// A table is far surer of its seeds than an evaluation is, so they count for more. Those
    /// already stored count a little more still, or nothing would urge the winner to capture.
    int scoreOf(Margin margin, const State& state) const {
        constexpr int sureSeed = 450;
        constexpr int widest = provedWinScore - tableWinScore - 250;
        const Seeds lead = m_kernel.lead(state);
        if (margin.least > 0 || margin.most < 0) {
            return signOf(margin.likely) * (tableWinScore + 200) +
                   std::clamp(4 * (margin.likely + lead), -widest, widest);
        }
        return std::clamp(sureSeed * margin.likely + 4 * (lead - margin.likely), -ceiling, ceiling);
    }

    void prefetch(std::uint64_t hash) const { m_cache.prefetch(hash); }

    int estimate(const State& state, int ply) const {
        if (m_kernel.isOver(state)) {
            return result(state, ply);
        }
        if (const std::optional<Margin> known = margin(state)) {
            return scoreOf(*known, state);
        }
        const std::uint64_t hash = m_kernel.hash(state);
        const int outlook =
            m_network == nullptr ? m_kernel.prospects(state) : m_cache.find(hash, [&] {
                return m_network->correction(m_kernel.features(state), m_path);
            });
        return withLead(outlook, state, hash);
    }

    /// Gives each child its estimate for the side that moved, as if that were at the root. There
    /// must be a network, and its answers are not cached.
    void estimateAll(typename K::Children& children, std::span<const std::uint64_t> hashes) const
        requires AlternatingKernel<K>
    {
        constexpr std::size_t most = K::Children::capacity;
        std::array<std::uint8_t, most> asked;
        std::size_t count = 0;
        std::uint32_t inTable = 0; // a bit for each move
        for (std::size_t move = 0; move < children.size(); ++move) {
            Child<State>& child = children[move];
            if (m_kernel.isOver(child.state)) [[unlikely]] {
                child.estimate = -result(child.state, 1);
            } else if (sendForMargin(child.state)) {
                inTable |= 1U << move;
            } else {
                // Made where it lies, since a copy would wait for each of its parts to be written.
                new (&m_features[count]) Features(m_kernel.features(child.state));
                asked[count++] = static_cast<std::uint8_t>(move);
            }
        }
        std::array<int, most> outlooks;
        m_network->correctAll(std::span(m_features).first(count), outlooks, m_path);
        for (std::size_t index = 0; index < count; ++index) {
            Child<State>& child = children[asked[index]];
            child.estimate = -withLead(outlooks[index], child.state, hashes[asked[index]]);
        }
        if constexpr (std::same_as<State, packed::TwoRows>) {
            for (; inTable != 0; inTable &= inTable - 1) {
                Child<State>& child = children[std::countr_zero(inTable)];
                child.estimate = -scoreOf(m_endgames->marginOf(child.state), child.state);
            }
        }
    }

private:
    static constexpr int ceiling = tableWinScore - 1000;

    int withLead(int outlook, const State& state, std::uint64_t hash) const {
        // A few hundredths by the seed, so that close choices differ from game to game.
        const int jitter = static_cast<int>((hash + m_seed) >> 61U) - 4;
        return std::clamp(hundredths * m_kernel.lead(state) + outlook + jitter, -ceiling, ceiling);
    }

    const K& m_kernel;
    const Network* m_network;
    const EndgameTable* m_endgames;
    Path m_path;
    std::uint64_t m_seed;
    mutable EvaluationCache m_cache;
    mutable std::array<Features, 32> m_features;
};

} // namespace mancala
