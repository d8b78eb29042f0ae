#pragma once

#include "engine/kernels/trail.h"
#include "engine/search/control.h"

#include <algorithm>

namespace mancala {

/// Counts the move sequences of exactly a given length. Every last move is really played.
template <Kernel K>
class Perft {
public:
    Perft(const K& kernel, std::span<const typename K::Position> history,
          const SearchControl& control)
        : m_kernel(kernel),
          m_trail(kernel, history),
          m_root{kernel.pack(history.back())},
          m_control(control) {}

    /// Nothing if the control stopped the count.
    std::optional<std::uint64_t> count(int depth) {
        if (depth == 0) {
            return 1;
        }
        return addLeaves(m_root, depth) ? std::optional(m_progress.positions) : std::nullopt;
    }

private:
    /// Subtrees this shallow are counted without asking the control.
    static constexpr int unwatchedDepth = 4;

    bool addLeaves(const Child<typename K::State>& node, int depth) {
        typename K::Children children;
        m_trail.enter(node.state, node.irreversible);
        m_trail.expand(children);
        bool finished = true;
        if (depth == 1) {
            m_progress.positions += children.size();
            m_witness = &children;
            std::atomic_signal_fence(std::memory_order_seq_cst);
            m_witness = nullptr;
        } else {
            finished = std::ranges::all_of(
                children, [&](const auto& child) { return addLeaves(child, depth - 1); });
        }
        m_trail.leave();
        return finished && (depth <= unwatchedDepth || m_control.mayGoOn(m_progress));
    }

    const K& m_kernel;
    Trail<K> m_trail;
    Child<typename K::State> m_root;
    const SearchControl& m_control;
    Progress m_progress;
    /// Shown the last moves, so that the compiler cannot count them without playing them.
    const void* volatile m_witness = nullptr;
};

} // namespace mancala
