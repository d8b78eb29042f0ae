#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace mancala {

struct Progress {
    std::uint64_t positions = 0;
    int candidatesDone = 0;
    int candidates = 0;
};

/// How a search is watched and abandoned from outside. None of it changes what a search finds.
struct SearchControl {
    using Clock = std::chrono::steady_clock;

    const std::atomic<bool>* cancelled = nullptr;
    std::optional<Clock::time_point> deadline;
    std::function<void(const Progress&)> onProgress; ///< called often, on the searching thread
    /// For a proof that must end at the same point on every computer.
    std::uint64_t mostPositions = ~std::uint64_t{0};

    bool isCancelled() const { return cancelled != nullptr && cancelled->load(); }

    bool mayGoOn(const Progress& progress) const {
        if (onProgress) {
            onProgress(progress);
        }
        return !isCancelled() && progress.positions < mostPositions &&
               !(deadline && Clock::now() >= *deadline);
    }
};

inline double secondsSince(SearchControl::Clock::time_point began) {
    return std::chrono::duration<double>(SearchControl::Clock::now() - began).count();
}

} // namespace mancala
