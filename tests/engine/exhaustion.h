#pragma once

#include "tests/engine/sample_positions.h"

namespace mancala::test {

/// Every line to its end, with no table. Nothing if that takes more moves than are allowed.
class Exhaustion {
public:
    explicit Exhaustion(int allowed) : m_allowed(allowed) {}

    std::optional<int> valueFor(Side side, Game& game) {
        const int value = search(side, game, 0);
        return m_allowed >= 0 ? std::optional(value) : std::nullopt;
    }
    int repetitions() const { return m_repetitions; }

private:
    int search(Side side, Game& game, int depth) {
        if (const std::optional<Outcome> outcome = game.outcome()) {
            m_repetitions += outcome->ending == Ending::Repetition ? 1 : 0;
            const int sign = outcome->winner == side ? 1 : -1;
            return outcome->winner ? sign : 0;
        }
        const int sign = game.mover() == side ? 1 : -1;
        int best = -1;
        for (const LegalMove& move : game.legalMoves()) {
            if (depth == 200 || --m_allowed < 0) {
                m_allowed = -1;
                break;
            }
            must(game.play(move.name));
            best = std::max(best, sign * search(side, game, depth + 1));
            game.undo();
        }
        return sign * best;
    }

    int m_allowed;
    int m_repetitions = 0;
};

} // namespace mancala::test
