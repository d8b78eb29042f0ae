#pragma once

#include "engine/core/features.h"
#include "engine/master/search_options.h"
#include "engine/opponents/opponent.h"
#include "engine/search/control.h"
#include "engine/search/proof.h"
#include "engine/search/report.h"

namespace mancala {

/// A position as opponents, perft and training see it. Each of these is one virtual call, and the
/// search beneath it has none.
class Searchable {
public:
    virtual ~Searchable() = default;

    /// The mover's lead in seeds, and the position as a network sees it.
    virtual Seeds lead() const = 0;
    virtual Features features() const = 0;

    /// The number of move sequences of exactly `depth` moves; nothing if the control stopped it.
    virtual std::optional<std::uint64_t> perft(int depth, const SearchControl& control,
                                               Path path) const = 0;
    std::uint64_t perft(int depth) const { return *perft(depth, {}, fastestPath()); }

    /// Of a game that is not over; nothing if the control stopped it.
    virtual std::optional<Proof> prove(const ProofRequest& request,
                                       const SearchControl& control) const = 0;

protected:
    virtual std::optional<Report> search(const Opponent& opponent, std::uint64_t seed,
                                         const SearchControl& control,
                                         const SearchOptions& options) const = 0;
};

} // namespace mancala
