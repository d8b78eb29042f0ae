#pragma once

#include "engine/kernels/trail.h"
#include "engine/master/evaluator.h"
#include "engine/master/transposition_table.h"
#include "engine/search/window.h"

#include <functional>
#include <utility>

namespace mancala {

/// One thread's principal variation search. Unless it is told to be exhaustive, a move that looks
/// poor is read less deeply, until it surprises.
template <Kernel K>
class Searcher {
public:
    using State = typename K::State;
    using Node = Child<State>;

    static constexpr int infinity = winScore + 1;

    /// Told the positions so far, and answers with the count at which to ask again, or 0 to stop.
    using Checkpoint = std::function<std::uint64_t(std::uint64_t positions)>;

    Searcher(const K& kernel, std::span<const typename K::Position> history, Evaluator<K> evaluator,
             TranspositionTable& transpositions, bool exhaustive, Checkpoint checkpoint)
        : m_root(kernel.pack(history.back())),
          m_kernel(kernel),
          m_trail(kernel, history),
          m_evaluator(std::move(evaluator)),
          m_transpositions(transpositions),
          m_checkpoint(std::move(checkpoint)),
          m_exhaustive(exhaustive),
          m_inTable(m_evaluator.margin(m_root).has_value()) {
        m_trail.enter(m_root, false);
        m_trail.expand(m_moves);
        m_positions = m_moves.size();
    }

    std::size_t moveCount() const { return m_moves.size(); }
    std::uint64_t positions() const { return m_positions; }
    bool stopped() const { return m_nextCheck == 0; }

    /// The score of a legal move, read to `depth`. It means nothing if the search has stopped.
    int scoreOf(std::size_t move, int depth, Window window) {
        const int score = descend(m_root, m_moves[move], depth - 1, window, 0);
        extendLine(0, move);
        return score;
    }

    /// The best play after the latest `scoreOf`, by places among the legal moves.
    std::span<const std::uint16_t> line() const {
        return std::span(m_lines[0].moves).first(m_lines[0].length);
    }

    /// What a table says of the end of that line, for the side to move now.
    std::optional<Margin> marginOfLine() const {
        State state = m_root;
        for (const std::uint16_t move : line()) {
            typename K::Children children;
            m_kernel.expand(state, children);
            state = children[move].state;
        }
        const std::optional<Margin> margin = m_evaluator.margin(state);
        if (!margin) {
            return std::nullopt;
        }
        return m_kernel.mover(state) == m_kernel.mover(m_root) ? *margin : -*margin;
    }

private:
    static constexpr int tried = -2 * infinity;
    /// Below this depth, searching again costs less than a probe of the table.
    static constexpr int leastRemembered = 2;

    struct BestLine {
        std::size_t length;
        std::array<std::uint16_t, longestLine + 1> moves;
    };

    struct Choice {
        int score = -infinity;
        std::size_t move = TranspositionTable::noMove;
    };

    static bool isPrincipal(Window window) { return window.beta - window.alpha > 1; }

    /// TranspositionTable counts the moves to a result from its own position, and search from the
    /// root.
    static int shifted(int score, int plies) {
        return movesToResult(score) ? score + signOf(score) * plies : score;
    }

    int descend(const State& parent, const Node& child, int depth, Window window, int ply) {
        return m_kernel.mover(child.state) == m_kernel.mover(parent)
                   ? search(child, depth, window, ply + 1)
                   : -search(child, depth, -window, ply + 1);
    }

    int search(const Node& node, int depth, Window window, int ply) {
        m_lines[ply].length = 0;
        if (depth <= 0 || ply >= longestLine || m_kernel.isOver(node.state)) {
            return m_evaluator.estimate(node.state, ply);
        }
        if (const std::optional<int> score = scoreFromTable(node)) {
            return *score;
        }
        if (window.alpha >= winScore - ply || window.beta <= ply - winScore) { // too slow to matter
            return window.alpha > 0 ? window.alpha : window.beta;
        }
        if (m_positions >= m_nextCheck) [[unlikely]] {
            m_nextCheck = stopped() ? 0 : m_checkpoint(m_positions);
            if (stopped()) {
                return 0;
            }
        }

        const std::uint64_t hash = m_kernel.hash(node.state);
        const TranspositionTable::Entry known =
            depth >= leastRemembered ? m_transpositions.probe(hash) : TranspositionTable::Entry{};
        if (known.depth >= depth && !isPrincipal(window)) {
            const int score = shifted(known.score, -ply);
            if (known.bound != (score >= window.beta ? Bound::Upper : Bound::Lower)) {
                return score;
            }
        }

        typename K::Children children;
        m_trail.enter(node.state, node.irreversible);
        const int outerRepeat = std::exchange(m_earliestRepeat, m_trail.expand(children));
        m_positions += children.size();
        const Choice best = children.empty()
                                ? Choice{m_evaluator.result(node.state, ply)}
                                : choose(node.state, children, known.move, depth, window, ply);
        m_trail.leave();

        if (depth >= leastRemembered && !stopped()) {
            // A score that rests on repeating an earlier position is wrong by any other way here.
            remember(hash, best, m_earliestRepeat < ply ? 0 : depth, window, ply);
        }
        m_earliestRepeat = std::min(m_earliestRepeat, outerRepeat);
        return best.score;
    }

    /// A table knows nothing of history, so it ends a line only where there is none. Once the game
    /// itself is within the table, a mere estimate is worth reading beyond.
    std::optional<int> scoreFromTable(const Node& node) const {
        const std::optional<Margin> margin =
            node.irreversible ? m_evaluator.margin(node.state) : std::nullopt;
        if (!margin || (m_inTable && margin->least <= 0 && margin->most >= 0 &&
                        margin->least != margin->most)) {
            return std::nullopt;
        }
        return m_evaluator.scoreOf(*margin, node.state);
    }

    void remember(std::uint64_t hash, Choice best, int depth, Window window, int ply) {
        m_transpositions.store(hash,
                               {static_cast<std::int16_t>(shifted(best.score, ply)),
                                static_cast<std::uint8_t>(std::min<std::size_t>(best.move, 255)),
                                static_cast<std::uint8_t>(depth), window.boundOn(best.score)});
    }

    /// The remembered move comes first, and only if that fails are the others ranked.
    Choice choose(const State& state, typename K::Children& children, std::size_t remembered,
                  int depth, Window window, int ply) {
        const int deeper = children.size() == 1 ? depth : depth - 1; // a forced move is no choice
        Choice best;
        const auto take = [&](std::size_t move, int score) {
            children[move].estimate = tried;
            if (score > best.score) {
                best = {score, score > window.alpha ? move : best.move};
            }
            if (score > window.alpha && score < window.beta) {
                window.alpha = score;
                extendLine(ply, move);
            }
            return score >= window.beta || stopped();
        };

        sendFor(children, deeper);
        std::size_t count = 0;
        remembered = children.size() == 1 ? 0 : remembered;
        if (remembered < children.size()) {
            ++count;
            best.move = remembered;
            if (take(remembered, descend(state, children[remembered], deeper, window, ply))) {
                return best;
            }
        }
        rank(state, children, remembered, deeper > 0, ply);
        for (; count < children.size(); ++count) {
            const auto next = std::ranges::max_element(children, {}, &Node::estimate);
            const int score = scoreOfRanked(state, *next, count, deeper, window, ply);
            if (take(static_cast<std::size_t>(next - children.begin()), score)) {
                break;
            }
        }
        return best;
    }

    void sendFor(typename K::Children& children, int depth) const {
        if (depth >= leastRemembered || m_evaluator.spread() > 0) {
            for (const Node& child : children) {
                const std::uint64_t hash = m_kernel.hash(child.state);
                m_evaluator.prefetch(hash);
                if (depth >= leastRemembered) {
                    m_transpositions.prefetch(hash);
                }
            }
        }
    }

    /// At the last step an evaluation would be the whole search, so the lead alone must do.
    void rank(const State& state, typename K::Children& children, std::size_t done, bool carefully,
              int ply) const {
        for (std::size_t move = 0; move < children.size(); ++move) {
            if (move != done) {
                Node& child = children[move];
                const int score = carefully ? m_evaluator.estimate(child.state, ply + 1)
                                            : m_kernel.lead(child.state);
                const bool keepsTurn = m_kernel.mover(child.state) == m_kernel.mover(state);
                child.estimate = keepsTurn ? score : -score;
                // The hand-written evaluations do not know what another move is worth.
                child.estimate += keepsTurn && m_evaluator.spread() == 0 ? 3 * hundredths : 0;
            }
        }
    }

    int scoreOfRanked(const State& state, const Node& child, std::size_t movesBefore, int depth,
                      Window window, int ply) {
        if (depth == 0 || (movesBefore == 0 && isPrincipal(window))) {
            return descend(state, child, depth, window, ply);
        }
        const Window test{window.alpha, window.alpha + 1};
        const int less = m_exhaustive ? 0 : reduction(child, movesBefore, depth, window);
        if (less >= depth && child.estimate <= window.alpha && m_evaluator.spread() > 0) {
            return child.estimate;
        }
        int score = descend(state, child, std::max(1, depth - less), test, ply);
        if (score > window.alpha && less > 0 && depth > 1) {
            score = descend(state, child, depth, test, ply);
        }
        if (score > window.alpha && score < window.beta) {
            score = descend(state, child, depth, window, ply);
        }
        return score;
    }

    /// Late moves are read less deeply, and so are those that a network finds far short of alpha.
    int reduction(const Node& child, std::size_t movesBefore, int depth, Window window) const {
        const auto bitsIn = [](std::uint64_t count) { return 64 - std::countl_zero(count); };
        const int lateness = bitsIn(movesBefore) * bitsIn(depth);
        if (m_evaluator.spread() == 0 || std::abs(window.alpha) >= tableWinScore) {
            return movesBefore < 2 ? 0 : lateness / 5;
        }
        // In hundredths of the spread, so that one scale serves every board.
        const int shortfall = (window.alpha - child.estimate) * 100 / m_evaluator.spread();
        const int doubt = std::clamp((shortfall + 15) / 40, -1, 3 + depth / 4);
        return std::max(0, lateness / 4 + doubt - (isPrincipal(window) ? 1 : 0));
    }

    void extendLine(int ply, std::size_t move) {
        BestLine& line = m_lines[ply];
        const BestLine& rest = m_lines[ply + 1];
        line.moves[0] = static_cast<std::uint16_t>(move);
        std::copy_n(rest.moves.begin(), rest.length, line.moves.begin() + 1);
        line.length = rest.length + 1;
    }

    State m_root;
    const K& m_kernel;
    Trail<K> m_trail;
    Evaluator<K> m_evaluator;
    TranspositionTable& m_transpositions;
    Checkpoint m_checkpoint;
    bool m_exhaustive;
    bool m_inTable;
    typename K::Children m_moves;

    std::uint64_t m_positions = 0;
    std::uint64_t m_nextCheck = 1;
    int m_earliestRepeat = Trail<K>::noRepeat;
    std::array<BestLine, longestLine + 1> m_lines;
};

} // namespace mancala
