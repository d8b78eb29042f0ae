#pragma once

#include "engine/search/proof.h"

namespace mancala {

/// How far a Prover has come. It holds moves and no positions, so it is small.
struct ProofState {
    /// A position on the line that was being read. Moves are places among the legal ones.
    struct Step {
        std::vector<std::uint32_t> done; ///< read to the end, and did not decide the question
        std::uint32_t current = 0;
    };

    int turns = 1;
    Side asked = Side::South;
    BySide<GameValue> assured{{GameValue::Loss, GameValue::Loss}};
    std::size_t move = 0; ///< that gets the mover what it is assured of
    std::uint64_t positions = 0;
    std::vector<Step> line;

    bool isSettled() const {
        return static_cast<int>(assured[Side::South]) + static_cast<int>(assured[Side::North]) == 0;
    }
    /// What the side is being asked whether it can force.
    GameValue goal() const {
        return assured[asked] == GameValue::Loss ? GameValue::Draw : GameValue::Win;
    }

    /// A proof's beginning, if nothing is kept.
    static ProofState load(const Checkpoint& checkpoint, Side mover);
    void save(const Checkpoint& checkpoint) const;
};

} // namespace mancala
