#pragma once

#include "engine/core/checkpoint.h"
#include "engine/training/self_play.h"

namespace mancala {

/// Learns an evaluation for any rule set, from nothing but its rules. In each generation `master`
/// plays itself with the latest weights, which then learn from the most recent games. The result
/// depends on the plan alone, and not on the number of jobs.
struct Training {
    const RuleSet* rules = nullptr;
    int generations = 0;
    int games = 0;     ///< in each generation
    int thousands = 1; ///< of positions for each move
    std::uint64_t seed = 0;
    std::shared_ptr<const EndgameTable> endgames;
    /// For a run that is limited by time: the share of that which has gone, from 0 to 1. It is
    /// asked often, on any job's thread. Each generation then plays as many games as its time
    /// allows.
    std::function<double()> timeGone;
    Variety variety;
    /// Keeps each generation's games, so that a later run plays none of them again.
    CheckpointStore* checkpoints = nullptr;

    struct Generation {
        int number = 0;
        std::uint64_t samples = 0; ///< so far
        double error = 0;          ///< the root mean square, in winning chance
        std::shared_ptr<const Network> network;
    };

    /// Nothing if the control stopped it.
    std::optional<Network> run(int jobs, const SearchControl& control = {},
                               const std::function<void(const Generation&)>& watcher = {}) const;

    Network::Shape shape() const;
    /// The samples of games that are played with these weights, or with none. In a run that is
    /// limited by time, no game is begun after `until`.
    std::vector<Sample> generation(const std::shared_ptr<const Network>& network,
                                   std::uint64_t gamesSeed, int jobs, double until,
                                   const SearchControl& control) const;
};

} // namespace mancala
