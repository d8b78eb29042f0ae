#pragma once

#include "engine/kernels/word.h"
#include "engine/network/network.h"

namespace mancala {

/// A network's guess at the margin that the mover will gain from a board of Kalah. The solver
/// takes from it the order in which to try moves, and nothing else.
class KalahGuide {
public:
    static constexpr int slotCount = 2 * packed::TwoRows::length + 2;
    static constexpr int spread = 800;

    KalahGuide(const Network& network, int pits, bool emptyCapture)
        : m_network(network), m_rules(2 * pits + (emptyCapture ? 1 : 0)) {}

    Features featuresOf(const packed::TwoRows& board) const {
        constexpr std::size_t length = packed::TwoRows::length;
        Features features{.size = 2 * length};
        std::memcpy(features.counts.data(), &board.own, sizeof board.own);
        std::memcpy(features.counts.data() + length, &board.other, length);
        features.add(m_rules);
        features.add(board.seedsInPlay());
        return features;
    }

    /// In hundredths of a seed.
    int marginOf(const packed::TwoRows& board) const {
        return m_network.correction(featuresOf(board), m_path);
    }

private:
    const Network& m_network;
    int m_rules;
    Path m_path = fastestPath();
};

} // namespace mancala
