#pragma once

#include <memory>
#include <mutex>

namespace mancala {

struct Network;

/// Weights may arrive while games are being played, and each search takes what is there as it
/// begins.
class LearnedWeights {
public:
    std::shared_ptr<const Network> get() const {
        const std::scoped_lock lock(m_lock);
        return m_network;
    }
    void set(std::shared_ptr<const Network> network) {
        const std::scoped_lock lock(m_lock);
        m_network = std::move(network);
    }

private:
    mutable std::mutex m_lock;
    std::shared_ptr<const Network> m_network;
};

} // namespace mancala
