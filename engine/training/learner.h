#pragma once

#include "engine/core/large_vector.h"
#include "engine/core/random.h"
#include "engine/training/self_play.h"

namespace mancala {

/// A row of a network's first layer is the sum of so much of each of some rows that are learned.
/// Like counts share rows, so that a rare one is not learned from its few samples alone.
struct RowShare {
    std::uint32_t row = 0;
    std::uint32_t learned = 0;
    float amount = 0;
};

/// A network in floating point, which learns by Adam and is rounded to a Network for play.
class Learner {
public:
    /// The shares are in the order of their rows. With none, each row is learned by itself.
    Learner(NetworkLayout layout, Random& lots, std::vector<RowShare> shares = {});

    /// One step. Returns the mean squared error in winning chance.
    double learn(std::span<const Sample> batch, float rate);

    Network rounded() const;

private:
    NetworkLayout m_layout;
    std::vector<RowShare> m_shares;
    // Each holds every parameter, laid out as learner.cpp says.
    LargeVector<float> m_weights;
    LargeVector<float> m_gradients;
    LargeVector<float> m_momenta;
    LargeVector<float> m_variances;
};

} // namespace mancala
