#pragma once

#include "engine/master/search_context.h"

namespace mancala {

/// One thread's principal variation search. Unless it is told to be exhaustive, a move that looks
/// poor is read less deeply, until it surprises.
template <Kernel K>
class Searcher {
public:
    using State = typename K::State;
    using Node = Child<State>;

    Searcher(SearchContext<K>& context, bool exhaustive)
        : m_context(context),
          m_kernel(context.kernel),
          m_evaluator(context.evaluator),
          m_transpositions(context.transpositions),
          m_exhaustive(exhaustive) {}

    /// The score of a legal move, read to `depth`. It means nothing if the search has stopped.
    int scoreOf(std::size_t move, int depth, Window window) {
        return descend(m_context.root, m_context.moves[move], depth - 1, window, 0);
    }

private:
    static constexpr int tried = -2 * infiniteScore;
    /// Below this depth, searching again costs less than a probe of the table.
    static constexpr int leastRemembered = 2;

    struct Choice {
        int score = -infiniteScore;
        std::size_t move = SearchedEntry::noMove;
    };

    int descend(const State& parent, const Node& child, int depth, Window window, int ply) {
        return m_kernel.mover(child.state) == m_kernel.mover(parent)
                   ? search(child, depth, window, ply + 1)
                   : -search(child, depth, -window, ply + 1);
    }

    int search(const Node& node, int depth, Window window, int ply) {
        if (const int score = m_context.arrive(node, depth, window, ply); score != noScore) {
            return score;
        }

        const std::uint64_t hash = m_kernel.hash(node.state);
        const TranspositionTable::Entry known =
            depth >= leastRemembered ? m_transpositions.probe(hash) : TranspositionTable::Entry{};
        if (known.depth >= depth && !window.isPrincipal()) {
            const int score = shiftedScore(known.score, -ply);
            if (known.settles(score, window.beta)) {
                return score;
            }
        }

        typename K::Children children;
        m_context.trail.enter(node.state, node.irreversible);
        const int outerRepeat = std::exchange(m_earliestRepeat, m_context.trail.expand(children));
        m_context.positions += children.size();
        const Choice best = children.empty()
                                ? Choice{m_evaluator.result(node.state, ply)}
                                : choose(node.state, children, known.move, depth, window, ply);
        m_context.trail.leave();

        if (depth >= leastRemembered && !m_context.stopped()) {
            // A score that rests on repeating an earlier position is wrong by any other way here.
            remember(hash, best, m_earliestRepeat < ply ? 0 : depth, window, ply);
        }
        m_earliestRepeat = std::min(m_earliestRepeat, outerRepeat);
        return best.score;
    }

    void remember(std::uint64_t hash, Choice best, int depth, Window window, int ply) {
        m_transpositions.store(hash,
                               {static_cast<std::int16_t>(shiftedScore(best.score, ply)),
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
                m_context.extendLine(ply, move);
            }
            return score >= window.beta || m_context.stopped();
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
        if (depth == 0 || (movesBefore == 0 && window.isPrincipal())) {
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
        return std::max(0, lateness / 4 + doubt - (window.isPrincipal() ? 1 : 0));
    }

    SearchContext<K>& m_context;
    const K& m_kernel;
    const Evaluator<K>& m_evaluator;
    TranspositionTable& m_transpositions;
    bool m_exhaustive;
    int m_earliestRepeat = Trail<K>::noRepeat;
};

} // namespace mancala
