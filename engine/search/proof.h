#pragma once

#include "engine/core/board.h"

#include <optional>

namespace mancala {

/// The result under perfect play, for the side to move.
enum class GameValue : std::int8_t { Loss = -1, Draw, Win };

struct ProofRequest {
    std::size_t megabytes = 256;
    /// All the seeds, under rules by which a side that has won over half of them must win.
    std::optional<Seeds> decidingTotal;
};

struct Proof {
    GameValue value = GameValue::Draw;
    std::size_t move = 0; ///< the place among the legal moves of one that keeps it
};

} // namespace mancala
