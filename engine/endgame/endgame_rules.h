#pragma once

#include "engine/core/board.h"

#include <memory>
#include <optional>

namespace mancala {

namespace sowing {
struct Description;
}

/// The rules that an endgame table is for: a tuned kernel's, or those of a rule file.
struct EndgameRules {
    enum Kind : std::uint8_t { Abapa, Kalah, KalahEmptyCapture, Described };

    /// As many as an entry's bits can count.
    static constexpr Seeds mostSeedsOfAny = 24;

    EndgameRules(Kind tuned) : kind(tuned) {}

    /// Nothing unless the game is won by a count of seeds that leave play for good, and what can be
    /// won from a position depends on nothing but its pits.
    static std::optional<EndgameRules> of(std::shared_ptr<const sowing::Description> game,
                                          std::string digest);

    int pits() const;
    std::uint64_t boardsUpTo(Seeds seeds) const;
    /// Of a table that takes seconds to build, and of the largest that is allowed.
    Seeds usualSeeds() const;
    Seeds mostSeeds() const;
    /// Of the table that is built beside play.
    Seeds seedsForPlay() const;
    /// Of the next table on the way from one that is `built`, or 0, to one that is `wanted`. Beyond
    /// the usual size it has one seed more, so that an interruption costs one step.
    Seeds nextSeeds(Seeds built, Seeds wanted) const;
    /// A repetition is a draw, and not a count.
    bool circlingDraws() const;
    /// Tells the rules apart, and is fit for a file's name.
    std::string name() const;

    bool operator==(const EndgameRules& other) const {
        return kind == other.kind && digest == other.digest;
    }

    Kind kind;
    std::shared_ptr<const sowing::Description> game; ///< of described rules
    std::string digest;
};

} // namespace mancala
