#pragma once

#include "engine/master/search_context.h"

#include <cstring>

namespace mancala {

/// One thread's principal variation search, for a network to steer. It counts depth in quarters of
/// a ply: a move costs more the further it falls short, and less the more it outdoes the rest. What
/// a move's search finds corrects its estimate for the next time. Its figures come from matches.
template <AlternatingKernel K>
class FractionalSearcher {
public:
    using State = typename K::State;
    using Node = Child<State>;

    FractionalSearcher(SearchContext<K>& context, NodeCache& cache)
        : m_context(context), m_cache(cache), m_scale((100 << 16) / context.evaluator.spread()) {}

    /// The score of a legal move, read to `depth` plies. It means nothing if the search has
    /// stopped.
    int scoreOf(std::size_t move, int depth, Window window) {
        Node& child = m_context.moves[move];
        child.estimate = -m_context.evaluator.estimate(child.state, 1);
        return -search(child, m_context.kernel.hash(child.state), wholePly * (depth - 1), -window,
                       1);
    }

private:
    static constexpr int wholePly = 4;
    /// In plies. Below this depth the node cache alone remembers a position.
    static constexpr int leastRemembered = 6;
    static constexpr std::size_t mostMoves = K::Children::capacity;

    /// A position whose moves are being read.
    struct Frame {
        int estimate; ///< of the position itself
        int depth;    ///< that is left after an ordinary move
        int ply;
        typename K::Children children;
        std::array<std::uint64_t, mostMoves> hashes;
        /// An estimate and its move in one number, so that the greatest is found without a branch.
        std::array<int, mostMoves> ranks;
        std::array<std::int16_t, std::max(mostMoves, NodeCache::mostMoves)> corrected;

        int bestRank() const {
            int best = ranks[0];
            for (std::size_t move = 1; move < children.size(); ++move) {
                best = std::max(best, ranks[move]);
            }
            return best;
        }
    };
    static constexpr int moveBits = 8;
    static constexpr int firstRank = 1 << 28;

    struct Choice {
        int score = -infiniteScore;
        std::size_t move = SearchedEntry::noMove;
    };

    static int pliesIn(int depth) { return (depth + wholePly - 1) / wholePly; }
    static bool isDecisive(int score) { return std::abs(score) >= tableWinScore; }

    /// In hundredths of the network's spread, so that one scale serves every board.
    int scaled(int score) const { return static_cast<int>(std::int64_t{score} * m_scale >> 16); }

    int search(const Node& node, std::uint64_t hash, int depth, Window window, int ply) {
        if (const int score = m_context.arrive(node, depth, window, ply); score != noScore) {
            return score;
        }
        NodeCache::Node& cached = m_cache.placeOf(hash);
        const int plies = pliesIn(depth);
        const SearchedEntry known = recall(cached, hash, plies);
        if (known.depth >= plies && !window.isPrincipal()) {
            const int score = shiftedScore(known.score, -ply);
            if (known.settles(score, window.beta)) {
                return score;
            }
        }

        Frame frame;
        m_context.trail.enter(node.state, node.irreversible);
        const int ownRepeat = m_context.trail.expand(frame.children);
        const int outerRepeat = std::exchange(m_earliestRepeat, ownRepeat);
        const std::size_t count = frame.children.size();
        m_context.positions += count;
        frame.estimate = -node.estimate;
        frame.depth = count == 1 ? depth : depth - wholePly; // a forced move is no choice
        frame.ply = ply;
        // A move that repeats ends the game by this way here alone.
        const bool fits = count <= NodeCache::mostMoves && ownRepeat == Trail<K>::noRepeat;
        estimateMoves(frame, fits && cached.isOf(hash) ? &cached : nullptr);
        const Choice best = count == 0 ? Choice{m_context.evaluator.result(node.state, ply)}
                                       : choose(frame, known.move, window);
        m_context.trail.leave();

        if (!m_context.stopped()) {
            // A score that rests on repeating an earlier position is wrong by any other way here.
            const bool holds = m_earliestRepeat >= ply;
            cached.check = NodeCache::checkOf(hash);
            cached.found = {static_cast<std::int16_t>(shiftedScore(best.score, ply)),
                            static_cast<std::uint8_t>(best.move),
                            static_cast<std::uint8_t>(holds ? plies : 0),
                            window.boundOn(best.score)};
            std::memcpy(cached.estimates.data(), frame.corrected.data(), sizeof cached.estimates);
            cached.estimates[0] = fits && holds ? frame.corrected[0] : NodeCache::Node::noEstimates;
            if (plies >= leastRemembered) {
                m_context.transpositions.store(hash, cached.found);
            }
        }
        m_earliestRepeat = std::min(m_earliestRepeat, outerRepeat);
        return best.score;
    }

    SearchedEntry recall(const NodeCache::Node& cached, std::uint64_t hash, int plies) const {
        const SearchedEntry near = cached.isOf(hash) ? cached.found : SearchedEntry{};
        if (plies < leastRemembered || near.depth >= plies) {
            return near;
        }
        const SearchedEntry far = m_context.transpositions.probe(hash);
        return far.depth > near.depth || !cached.isOf(hash) ? far : near;
    }

    void estimateMoves(Frame& frame, const NodeCache::Node* cached) const {
        typename K::Children& children = frame.children;
        for (std::size_t move = 0; move < children.size(); ++move) {
            const std::uint64_t hash = frame.hashes[move] =
                m_context.kernel.hash(children[move].state);
            prefetch(&m_cache.placeOf(hash));
            if (pliesIn(frame.depth) >= leastRemembered) {
                m_context.transpositions.prefetch(hash);
            }
        }
        if (cached != nullptr && cached->estimates[0] != NodeCache::Node::noEstimates) {
            std::memcpy(frame.corrected.data(), cached->estimates.data(), sizeof cached->estimates);
            for (const Node& child : children) {
                if (child.irreversible) {
                    m_context.evaluator.sendForMargin(child.state);
                }
            }
        } else {
            frame.corrected = {};
            m_context.evaluator.estimateAll(children, frame.hashes);
            for (std::size_t move = 0; move < children.size(); ++move) {
                frame.corrected[move] = static_cast<std::int16_t>(children[move].estimate);
            }
        }
        for (std::size_t move = 0; move < children.size(); ++move) {
            children[move].estimate = shiftedScore(frame.corrected[move], -frame.ply);
            frame.ranks[move] = (children[move].estimate << moveBits) + static_cast<int>(move);
        }
    }

    /// The remembered move comes first, and the rest by their estimates. Once one of those is not
    /// worth reading, no later one is.
    Choice choose(Frame& frame, std::size_t remembered, Window window) {
        Choice best;
        if (remembered < frame.children.size() && frame.depth > 0) {
            frame.ranks[remembered] = firstRank + static_cast<int>(remembered);
            best.move = remembered;
        }
        for (std::size_t before = 0; before < frame.children.size(); ++before) {
            const int rank = frame.bestRank();
            const std::size_t move = rank & ((1 << moveBits) - 1);
            frame.ranks[move] = -firstRank;
            const int found = readMove(frame, move, before, rank >= firstRank, window);
            const bool read = found != noScore;
            const int score = read ? found : unread(frame, move, window);
            if (score > best.score) {
                best = {score, score > window.alpha ? move : best.move};
            }
            if (read) {
                correct(frame, move, score, window);
            }
            if (score > window.alpha && score < window.beta) {
                window.alpha = score;
                m_context.extendLine(frame.ply, move);
            }
            if (score >= window.beta || !read || m_context.stopped()) {
                break;
            }
        }
        return best;
    }

    /// `noScore` if no depth is left for it.
    int readMove(Frame& frame, std::size_t move, std::size_t movesBefore, bool isRemembered,
                 Window window) {
        const Node& child = frame.children[move];
        const auto readTo = [&](int depth, Window within) {
            return -search(child, frame.hashes[move], depth, -within, frame.ply + 1);
        };
        const bool isOnly = frame.children.size() == 1;
        const int depth = frame.depth + (movesBefore == 0 && !isOnly ? extension(frame, child) : 0);
        if (depth <= 0) {
            return noScore;
        }
        if (isOnly || isRemembered || (movesBefore == 0 && window.isPrincipal())) {
            return readTo(depth, window);
        }
        const int less = reduction(child, movesBefore, depth, window);
        if (less >= depth && child.estimate <= window.alpha) {
            return noScore;
        }
        const Window test{window.alpha, window.alpha + 1};
        int score = readTo(std::max(1, depth - less), test);
        if (score > window.alpha && less > 0 && depth > wholePly) {
            score = readTo(depth, test);
        }
        if (score > window.alpha && score < window.beta) {
            score = readTo(depth, window);
        }
        return score;
    }

    /// The estimates before and after a move err in different ways, so a blend is nearer the truth.
    int unread(Frame& frame, std::size_t move, Window window) {
        m_context.endLine(frame.ply + 1);
        const int after = frame.children[move].estimate;
        const int blend = isDecisive(after) || isDecisive(frame.estimate)
                              ? after
                              : after + (frame.estimate - after) * 3 / 8;
        return frame.depth > 0 ? std::min(blend, window.alpha) : blend;
    }

    static void correct(Frame& frame, std::size_t move, int score, Window window) {
        const int estimate = frame.children[move].estimate;
        const int least = score > window.alpha ? score : -infiniteScore;
        const int most = score < window.beta ? score : infiniteScore;
        frame.corrected[move] =
            static_cast<std::int16_t>(shiftedScore(std::clamp(estimate, least, most), frame.ply));
    }

    /// A first move that far outdoes the next is nearly forced.
    int extension(const Frame& frame, const Node& first) const {
        const int lead = scaled(first.estimate - (frame.bestRank() >> moveBits));
        return std::clamp(lead / 25, 0, wholePly - 1);
    }

    int reduction(const Node& child, std::size_t movesBefore, int depth, Window window) const {
        const auto bitsIn = [](std::uint64_t count) { return 64 - std::countl_zero(count); };
        const int lateness = bitsIn(movesBefore) * bitsIn(pliesIn(depth));
        if (isDecisive(window.alpha)) {
            return movesBefore < 2 ? 0 : lateness * 4 / 5;
        }
        const int shortfall = scaled(window.alpha - child.estimate);
        const int doubt = std::clamp((shortfall - 35) / 8, -wholePly, 5 * wholePly + depth * 3 / 8);
        return std::max(0, lateness * 8 / 5 + doubt - (window.isPrincipal() ? wholePly : 0));
    }

    SearchContext<K>& m_context;
    NodeCache& m_cache;
    int m_scale;
    int m_earliestRepeat = Trail<K>::noRepeat;
};

} // namespace mancala
