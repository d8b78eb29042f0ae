#pragma once

#include "engine/training/training.h"

namespace mancala {

/// Trains a network that sees threats, on games that `master` plays with a teacher's weights. The
/// searches and the games' results tell it more than the teacher knows. The weights depend on the
/// plan alone, and not on the number of jobs or on interruptions.
struct Distillation {
    Training plan; ///< its rules must be ones that `isOffered` for
    std::shared_ptr<const Network> teacher;
    bool withPatterns = false;
    int wanderingGenerations = 0; ///< besides those of the plan

    static bool isOffered(const RuleSet& rules, bool withPatterns);

    /// Nothing if the control stopped it.
    std::optional<Network>
    run(int jobs, const SearchControl& control = {},
        const std::function<void(const Training::Generation&)>& watcher = {}) const;
};

} // namespace mancala
