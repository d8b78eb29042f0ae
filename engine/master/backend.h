#pragma once

#include "engine/core/features.h"
#include "engine/master/analysis.h"

#include <span>

namespace mancala {

/// The fast code behind a rule set: `master` and perft, compiled for one kernel.
template <class Position>
class Backend {
public:
    /// From the last irreversible move to the present.
    using History = std::span<const Position>;

    virtual ~Backend() = default;

    virtual Analysis analyse(History history, const SearchRequest& request,
                             TranspositionTable& transpositions) const = 0;
    virtual std::optional<std::uint64_t> perft(History history, int depth,
                                               const SearchControl& control, Path path) const = 0;
    virtual Features features(const Position& position) const = 0;
    virtual std::optional<Margin> margin(const Position& position,
                                         const EndgameTable& table) const = 0;
};

template <class Position>
using SharedBackend = std::shared_ptr<const Backend<Position>>;

} // namespace mancala
