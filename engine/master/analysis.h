#pragma once

#include "engine/master/search_options.h"
#include "engine/search/control.h"

namespace mancala {

/// What `master` found, before its moves are given names. Moves are places among the legal ones.
struct Analysis {
    struct Move {
        std::size_t place = 0;
        int score = 0;
        Bound bound = Bound::Exact;
        int depth = 0;
        std::vector<std::uint16_t> line;
        std::optional<Margin> table;
    };

    std::vector<Move> moves; ///< the best first
    std::uint64_t positions = 0;
};

/// One turn's task, with every default filled in.
struct SearchRequest {
    const SearchOptions& options;
    const SearchControl& control;
    const Network* network = nullptr;
    std::uint64_t seed = 0;
    int depth = 0;
    std::uint64_t positions = 0;
    std::optional<SearchControl::Clock::time_point> deadline;
    std::function<void(const Analysis&)> onDepth;
    /// About how many positions its limits allow, by which it sizes its memory.
    std::uint64_t likelyPositions = 0;
    bool strides = false; ///< whether it goes two depths at a time, after the first few
    /// Whether FractionalSearcher does the work, on the boards that it is compiled for.
    bool mayBeFractional = false;
};

} // namespace mancala
