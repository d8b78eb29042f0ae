#pragma once

#include "engine/kernels/trail.h"
#include "engine/master/evaluator.h"
#include "engine/master/transposition_table.h"
#include "engine/search/window.h"

#include <functional>
#include <utility>

namespace mancala {

inline constexpr int infiniteScore = winScore + 1;
/// In place of a std::optional, which GCC returns through memory: reading that stalls the search.
inline constexpr int noScore = -2 * infiniteScore;

/// Told the positions so far, and answers with the count at which to ask again, or 0 to stop.
using StopCheck = std::function<std::uint64_t(std::uint64_t positions)>;

/// What is remembered counts the moves to a result from its own position, and search counts them
/// from the root.
inline int shiftedScore(int score, int plies) {
    return movesToResult(score) ? score + signOf(score) * plies : score;
}

/// What one thread's search has in hand, however it chooses which moves to read.
template <Kernel K>
class SearchContext {
public:
    using State = typename K::State;
    using Node = Child<State>;

    SearchContext(const K& rules, std::span<const typename K::Position> history,
                  Evaluator<K> itsEvaluator, TranspositionTable& table, StopCheck stopCheck)
        : root(rules.pack(history.back())),
          kernel(rules),
          trail(rules, history),
          evaluator(std::move(itsEvaluator)),
          transpositions(table),
          m_stopCheck(std::move(stopCheck)),
          m_inTable(evaluator.margin(root).has_value()) {
        trail.enter(root, false);
        trail.expand(moves);
        positions = moves.size();
    }

    bool stopped() const { return m_nextCheck == 0; }

    /// Begins a position, and gives its score, or `noScore` if that needs a look at its moves.
    int arrive(const Node& node, int depth, Window window, int ply) {
        endLine(ply);
        if (depth <= 0 || ply >= longestLine || kernel.isOver(node.state)) {
            return evaluator.estimate(node.state, ply);
        }
        if (const int score = node.irreversible ? scoreFromTable(node) : noScore;
            score != noScore) {
            return score;
        }
        if (window.alpha >= winScore - ply || window.beta <= ply - winScore) { // too slow to matter
            return window.alpha > 0 ? window.alpha : window.beta;
        }
        if (positions >= m_nextCheck) [[unlikely]] {
            m_nextCheck = stopped() ? 0 : m_stopCheck(positions);
            if (stopped()) {
                return 0;
            }
        }
        return noScore;
    }

    void endLine(int ply) { m_lines[ply].length = 0; }

    void extendLine(int ply, std::size_t move) {
        BestLine& line = m_lines[ply];
        const BestLine& rest = m_lines[ply + 1];
        line.moves[0] = static_cast<std::uint16_t>(move);
        std::copy_n(rest.moves.begin(), rest.length, line.moves.begin() + 1);
        line.length = rest.length + 1;
    }

    /// The best play from the root, by places among the legal moves.
    std::span<const std::uint16_t> line() const {
        return std::span(m_lines[0].moves).first(m_lines[0].length);
    }

    /// What a table says of the end of that line, for the side to move now.
    std::optional<Margin> marginOfLine() const {
        State state = root;
        for (const std::uint16_t move : line()) {
            typename K::Children children;
            kernel.expand(state, children);
            state = children[move].state;
        }
        const std::optional<Margin> margin = evaluator.margin(state);
        if (!margin) {
            return std::nullopt;
        }
        return kernel.mover(state) == kernel.mover(root) ? *margin : -*margin;
    }

    State root;
    const K& kernel;
    Trail<K> trail;
    Evaluator<K> evaluator;
    TranspositionTable& transpositions;
    typename K::Children moves; ///< of the root
    std::uint64_t positions = 0;

private:
    struct BestLine {
        std::size_t length;
        std::array<std::uint16_t, longestLine + 1> moves;
    };

    /// A table knows nothing of history, so it ends a line only where there is none. Once the game
    /// itself is within the table, a mere estimate is worth reading beyond.
    int scoreFromTable(const Node& node) const {
        const std::optional<Margin> margin = evaluator.margin(node.state);
        if (!margin || (m_inTable && margin->least <= 0 && margin->most >= 0 &&
                        margin->least != margin->most)) {
            return noScore;
        }
        return evaluator.scoreOf(*margin, node.state);
    }

    StopCheck m_stopCheck;
    bool m_inTable;
    std::uint64_t m_nextCheck = 1;
    std::array<BestLine, longestLine + 1> m_lines;
};

} // namespace mancala
