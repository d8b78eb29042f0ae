#pragma once

#include "engine/core/random.h"
#include "engine/master/analysis.h"
#include "engine/master/fractional_searcher.h"
#include "engine/master/searcher.h"

#include <future>

namespace mancala {

/// Reads every legal move one step deeper at a time, and always has an answer ready.
template <Kernel K>
class Deepening {
public:
    Deepening(const K& kernel, std::span<const typename K::Position> history,
              const SearchRequest& request, TranspositionTable& transpositions, NodeCache& cache,
              std::uint64_t orderSeed, StopCheck stopCheck)
        : m_request(request),
          m_cache(cache),
          m_context(kernel, history,
                    {kernel, request.network, request.options.resources.endgames.get(),
                     request.options.resources.path, request.seed,
                     isFractional() ? 0 : request.likelyPositions},
                    transpositions,
                    // The first depth is always finished.
                    [this, ask = std::move(stopCheck)](std::uint64_t positions) {
                        return m_depth > 1 ? ask(positions) : positions + 1;
                    }) {
        if (isFractional()) {
            cache.makeRoomFor(request.likelyPositions);
        }
        const std::vector<std::size_t>& only = request.options.onlyMoves;
        for (std::size_t place = 0; place < m_context.moves.size(); ++place) {
            if (only.empty() || std::ranges::find(only, place) != only.end()) {
                m_analysis.moves.push_back({place});
            }
        }
        Random(orderSeed).shuffle(m_analysis.moves);
    }

    std::uint64_t positions() const { return m_context.positions; }

    /// A helper thread takes longer strides, so that it is seldom at the same depth as the first.
    Analysis run(int extraStride, const std::function<void(const Analysis&)>& onDepth) {
        constexpr int firstFew = 4;
        // Each depth costs so little more than the last that every other one is better left out.
        const int stride = m_request.strides || (isFractional() && lines() == 1) ? 2 : 1;
        for (m_depth = 1; m_depth <= m_request.depth;
             m_depth += (m_depth < firstFew ? 1 : stride) + extraStride) {
            const bool finished = readAll();
            m_analysis.positions = positions();
            if (!finished) {
                break;
            }
            if (onDepth) {
                onDepth(m_analysis);
            }
            if (isSettled()) {
                break;
            }
        }
        return std::move(m_analysis);
    }

private:
    using Move = Analysis::Move;

    bool isFractional() const { return AlternatingKernel<K> && m_request.mayBeFractional; }

    int scoreOf(std::size_t move, Window window) {
        const int score = [&] {
            if constexpr (AlternatingKernel<K>) {
                if (isFractional()) {
                    return FractionalSearcher(m_context, m_cache).scoreOf(move, m_depth, window);
                }
            }
            return Searcher(m_context, m_request.options.exhaustive).scoreOf(move, m_depth, window);
        }();
        m_context.extendLine(0, move);
        return score;
    }

    std::size_t lines() const {
        return std::min(static_cast<std::size_t>(m_request.options.lines), m_analysis.moves.size());
    }

    /// Nothing is left to choose, or every line that was asked for ends well within sight.
    bool isSettled() const {
        constexpr int depthForOnlyMove = 8;
        if (m_context.moves.size() == 1 && m_request.deadline && m_depth >= depthForOnlyMove) {
            return true;
        }
        return std::ranges::all_of(
            std::span(m_analysis.moves).first(lines()), [&](const Move& move) {
                return movesToResult(move.score).value_or(longestLine) + 4 <= m_depth;
            });
    }

    /// The leading moves stay in order throughout, so a stop at any point leaves the best first.
    bool readAll() {
        std::vector<Move>& moves = m_analysis.moves;
        for (std::size_t next = 0; next < moves.size(); ++next) {
            Move& move = moves[next];
            const bool leads = next < lines() || m_depth == 1;
            if (!(leads ? readExactly(move) : challenge(move, moves[lines() - 1].score))) {
                return false;
            }
            for (std::size_t at = next;
                 at > 0 && moves[at].bound == Bound::Exact &&
                 (moves[at - 1].bound != Bound::Exact || moves[at - 1].score < moves[at].score);
                 --at) {
                std::swap(moves[at - 1], moves[at]);
            }
        }
        return true;
    }

    /// Begins with a narrow window round the last score, and widens it until the score is inside.
    bool readExactly(Move& move) {
        int reach = m_depth < 5 || std::abs(move.score) >= tableWinScore ? 2 * infiniteScore : 30;
        Window window{move.score - reach, move.score + reach};
        for (;; reach *= 2) {
            window = {std::max(window.alpha, -infiniteScore), std::min(window.beta, infiniteScore)};
            const int score = scoreOf(move.place, window);
            if (m_context.stopped()) {
                return false;
            }
            if (score > window.alpha && score < window.beta) {
                record(move, score, Bound::Exact);
                return true;
            }
            window = {std::min(window.alpha, score - reach), std::max(window.beta, score + reach)};
        }
    }

    bool challenge(Move& move, int toBeat) {
        int score = scoreOf(move.place, {toBeat, toBeat + 1});
        if (score > toBeat && !m_context.stopped()) {
            score = scoreOf(move.place, {toBeat, infiniteScore});
        }
        if (m_context.stopped()) {
            return false;
        }
        record(move, score, score > toBeat ? Bound::Exact : Bound::Upper);
        return true;
    }

    void record(Move& move, int score, Bound bound) const {
        move.score = score;
        move.bound = bound;
        move.depth = m_depth;
        move.line.clear();
        move.table.reset();
        if (bound == Bound::Exact) {
            move.line.assign(m_context.line().begin(), m_context.line().end());
            if (m_request.options.resources.endgames && !movesToResult(score)) {
                move.table = m_context.marginOfLine();
            }
        }
    }

    const SearchRequest& m_request;
    NodeCache& m_cache;
    SearchContext<K> m_context;
    Analysis m_analysis;
    int m_depth = 0;
};

/// The turn of `master`. Further threads search the same position, and help only through what they
/// leave in the shared transposition table.
template <Kernel K>
Analysis analyse(const K& kernel, std::span<const typename K::Position> history,
                 const SearchRequest& request, TranspositionTable& transpositions) {
    constexpr std::uint64_t betweenChecks = 1024;
    std::atomic<bool> finished = false;
    std::atomic<std::uint64_t> helped = 0;
    const std::span<NodeCache> caches = transpositions.nodeCaches(request.options.threads);
    const auto help = [&](int helper) {
        std::uint64_t counted = 0;
        const auto count = [&](std::uint64_t positions) {
            helped += positions - std::exchange(counted, positions);
            return finished ? 0 : positions + betweenChecks;
        };
        Deepening<K> work(kernel, history, request, transpositions, caches[helper],
                          seedFor(request.seed, helper), count);
        count(work.run(helper % 2, {}).positions);
    };
    const auto check = [&](std::uint64_t own) -> std::uint64_t {
        const std::uint64_t all = own + helped;
        const bool stops =
            all >= request.positions || !request.control.mayGoOn({all}) ||
            (request.options.hooks.hurry != nullptr && *request.options.hooks.hurry) ||
            (request.deadline && SearchControl::Clock::now() >= *request.deadline);
        return stops ? 0 : own + std::min(betweenChecks, request.positions - all);
    };
    const auto tell = [&](Analysis soFar) {
        soFar.positions += helped;
        request.onDepth(soFar);
    };

    transpositions.beginTurn();
    Analysis analysis;
    {
        std::vector<std::future<void>> helpers;
        // Declared after the helpers, so that they are told to stop before they are waited for.
        const std::unique_ptr<std::atomic<bool>, void (*)(std::atomic<bool>*)> stopper(
            &finished, [](std::atomic<bool>* flag) { *flag = true; });
        for (int helper = 1; helper < request.options.threads; ++helper) {
            helpers.push_back(std::async(std::launch::async, help, helper));
        }
        analysis =
            Deepening<K>(kernel, history, request, transpositions, caches[0], request.seed, check)
                .run(0, request.onDepth ? tell : std::function<void(const Analysis&)>());
    }
    analysis.positions += helped;
    return analysis;
}

} // namespace mancala
