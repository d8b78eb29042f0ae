#pragma once

#include "engine/core/position_index.h"
#include "engine/kernels/kernel.h"

#include <limits>
#include <span>

namespace mancala {

/// The positions that led to the one being searched. It is to a kernel what Line is to the rules.
template <Kernel K>
class Trail {
public:
    using State = typename K::State;

    static constexpr int noRepeat = std::numeric_limits<int>::max();

    /// `history` runs from the last irreversible move to the present, which is left to be entered.
    Trail(const K& kernel, std::span<const typename K::Position> history)
        : m_kernel(kernel), m_present(static_cast<int>(history.size()) - 1) {
        m_steps.reserve(history.size() + 32);
        for (const auto& position : history.first(history.size() - 1)) {
            const State state = kernel.pack(position);
            enter(state, false);
            m_history.add(kernel.hash(state));
        }
    }

    void enter(const State& state, bool irreversible) {
        const unsigned bucket = bucketOf(state);
        const int reversible = irreversible || m_steps.empty() ? 0 : m_steps.back().reversible + 1;
        m_steps.emplace_back(state, bucket, reversible);
        ++m_seen[bucket];
    }

    void leave() {
        --m_seen[m_steps.back().bucket];
        m_steps.pop_back();
    }

    /// Plays every move of the latest position, and ends those that repeat. Returns the earliest
    /// ply that such an ending depends on, counted from the present.
    int expand(typename K::Children& children) const {
        m_kernel.expand(m_steps.back().state, children);
        const RepetitionRule rule = m_kernel.repetition();
        if (rule.isPastLimit(m_steps.back().reversible + 1)) [[unlikely]] {
            return endAtMoveLimit(children);
        }
        int earliest = noRepeat;
        if (rule.occurrences == 0 ||
            m_steps.back().reversible + 1 < (rule.occurrences - 1) * rule.shortestCycle) {
            return earliest;
        }
        for (Child<State>& child : children) {
            if (!child.irreversible && m_seen[bucketOf(child.state)] + 1 >= rule.occurrences) {
                earliest = std::min(earliest, endIfRepeated(child, rule.occurrences));
            }
        }
        return earliest;
    }

private:
    static constexpr unsigned bucketBits = 10;

    struct Step {
        Step(const State& reached, unsigned itsBucket, int moves)
            : state(reached), bucket(itsBucket), reversible(moves) {}

        State state;
        unsigned bucket;
        int reversible; ///< moves since the last irreversible one
    };

    unsigned bucketOf(const State& state) const {
        if constexpr (requires { m_kernel.roughHash(state); }) {
            return static_cast<unsigned>(m_kernel.roughHash(state) >> (64 - bucketBits));
        } else {
            return static_cast<unsigned>(m_kernel.hash(state) >> (64 - bucketBits));
        }
    }

    int endAtMoveLimit(typename K::Children& children) const {
        for (Child<State>& child : children) {
            if (!child.irreversible) {
                m_kernel.endByRepetition(child.state);
                child.irreversible = true;
            }
        }
        return static_cast<int>(m_steps.size()) - 1 - m_steps.back().reversible - m_present;
    }

    int endIfRepeated(Child<State>& child, int occurrences) const {
        const int latest = static_cast<int>(m_steps.size()) - 1;
        const int first = latest - m_steps.back().reversible;
        const auto isLastNeeded = [&](int step) {
            return m_steps[step].state == child.state && --occurrences == 1;
        };
        int step = latest;
        while (step >= std::max(first, m_present) && !isLastNeeded(step)) {
            --step;
        }
        if (step < m_present) {
            step = m_history.findLast(m_kernel.hash(child.state), first, isLastNeeded);
        }
        if (step < first) {
            return noRepeat;
        }
        m_kernel.endByRepetition(child.state);
        child.irreversible = true;
        return step - m_present;
    }

    const K& m_kernel;
    int m_present;
    std::vector<Step> m_steps;
    PositionIndex m_history; ///< the steps before the present, which may be very many
    std::array<std::uint16_t, 1U << bucketBits> m_seen{}; ///< spares nearly every walk back
};

} // namespace mancala
