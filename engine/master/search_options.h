#pragma once

#include "engine/endgame/endgame_rules.h"
#include "engine/kernels/path.h"
#include "engine/search/report.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>

namespace mancala {

class EndgameTable;
class Oracle;
class TranspositionTable;
struct Network;
struct SearchTree;

/// What `master` draws on, and its caller keeps from turn to turn.
struct SearchResources {
    static constexpr std::size_t usualMegabytes = 64;
    static constexpr int mostMegabytes = 32'768;

    std::shared_ptr<TranspositionTable> transpositions; ///< without one, each turn starts afresh
    std::shared_ptr<const EndgameTable> endgames;
    std::shared_ptr<const Oracle> oracle; ///< `perfect` cannot do without one
    /// Replaces the rule set's own weights; null for the hand-written evaluation.
    std::optional<std::shared_ptr<const Network>> network;
    Path path = fastestPath();
};

/// How a caller watches a search as it runs, or cuts it short.
struct SearchHooks {
    /// Where any opponent but `master` is to record its search.
    SearchTree* tree = nullptr;
    /// Once this is set, the search answers with what it has.
    const std::atomic<bool>* hurry = nullptr;
    /// Called on the searching thread as each depth is finished.
    std::function<void(const Report&)> onDepth;
};

/// What is asked of one turn's search. Nearly all of it is for `master`.
struct SearchOptions {
    static constexpr std::chrono::milliseconds usualMovetime{1000};
    // The most that any command line or UCI option may ask for.
    static constexpr int mostMilliseconds = 86'400'000;
    static constexpr int mostThreads = 256;
    static constexpr int mostLines = 256;

    /// Without one, an opponent with no other limit takes the usual time.
    std::optional<std::chrono::milliseconds> movetime;
    int threads = 1;
    int lines = 1; ///< how many of the best moves get an exact score
    /// Places among the legal moves, of which it must choose one. Empty for all of them.
    std::vector<std::size_t> onlyMoves;
    bool exhaustive = false; ///< whether poor moves are read as deeply as good ones
    /// A limited `master` plays the same on every computer, and so passes over any weights that
    /// were learned on this one, unless this is set.
    bool usesLearned = false;
    bool usesBook = false; ///< whether a short turn may come from the oracle's opening book

    SearchResources resources;
    SearchHooks hooks;
};

} // namespace mancala
