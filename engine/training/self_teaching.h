#pragma once

#include "engine/game/rule_set.h"

namespace mancala {

/// What came of `master` teaching itself a rule set.
struct Taught {
    std::uint64_t positions = 0; ///< that it learned from
    double seconds = 0;
    /// Of the trained `master` against the untrained one, at equal time.
    int games = 0;
    double score = 0;
    std::shared_ptr<const Network> network; ///< null unless it won that match
};

/// Trains for most of its time on one thread, and then plays the weights against the untrained
/// `master`. Both are limited by time, so no two runs are alike.
struct SelfTeaching {
    static constexpr int usualSeconds = 60;

    const RuleSet* rules = nullptr;
    double seconds = usualSeconds;
    std::uint64_t seed = 1;
    /// Is told the share that is done, between any two moves. It may keep the thread waiting, and
    /// that time does not count.
    std::function<void(double)> onProgress;

    /// There is an opponent to learn against, and the rules came with no weights.
    static bool isWantedFor(const RuleSet& rules);

    /// Nothing if it was cancelled.
    std::optional<Taught> run(const std::atomic<bool>* cancelled = nullptr) const;
};

} // namespace mancala
