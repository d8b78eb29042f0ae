#pragma once

#include "engine/core/board.h"
#include "engine/core/checkpoint.h"

#include <algorithm>
#include <optional>

namespace mancala {

/// The result under perfect play, for the side to move.
enum class GameValue : std::int8_t { Loss = -1, Draw, Win };

constexpr GameValue valueOfMargin(Seeds margin) {
    return static_cast<GameValue>(std::clamp(margin, -1, 1));
}

class EndgameTable;

struct ProofRequest {
    std::size_t megabytes = 256;
    const EndgameTable* endgames = nullptr;
    int threads = 1;
    Checkpoint checkpoint;
};

struct Proof {
    GameValue value = GameValue::Draw;
    std::size_t move = 0; ///< the place among the legal moves of one that keeps it
    bool anyMoveDoes = false;
};

} // namespace mancala
