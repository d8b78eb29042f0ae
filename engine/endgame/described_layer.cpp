#include "engine/endgame/layer.h"
#include "engine/kernels/lap_kernel.h"
#include "engine/sowing/description.h"

#include <numeric>

namespace mancala::endgame {
namespace {

/// A majority ends only a game that is already won, and would cut its margin short.
std::shared_ptr<const sowing::Description> playedOut(sowing::Description game) {
    std::erase_if(game.endings, [](const sowing::Finish& finish) {
        return finish.when == sowing::Finish::When::Majority;
    });
    return std::make_shared<const sowing::Description>(std::move(game));
}

/// No rule file can take a move back, so every move is played once, and those that stay within the
/// layer are kept, both ways round.
class DescribedLayer {
public:
    DescribedLayer(Layer& layer, const sowing::Description& game)
        : m_layer(layer),
          m_game(playedOut(game)),
          m_kernel(m_game),
          m_relaxation(layer),
          m_exits(layer.size()),
          m_movesEnd(layer.size()),
          m_moves(layer.pieces()),
          m_firstParent(layer.size() + 1) {}

    bool solve() {
        if (!m_layer.forEachPiece(std::bind_front(&DescribedLayer::playMoves, this))) {
            return false;
        }
        std::partial_sum(m_firstParent.begin(), m_firstParent.end(), m_firstParent.begin());
        m_parents.resize(m_firstParent.back());
        return m_layer.forEachPiece(std::bind_front(&DescribedLayer::listAsParents, this)) &&
               m_relaxation.run(std::bind_front(&DescribedLayer::revalue, this));
    }

private:
    /// To a board of the layer, by its place there.
    struct Move {
        std::uint32_t to : 31;
        std::uint32_t keepsTurn : 1;
    };

    std::span<const Move> movesOf(std::uint64_t place) const {
        const std::uint32_t begin = place % Layer::boardsInPiece == 0 ? 0 : m_movesEnd[place - 1];
        return std::span(m_moves[place / Layer::boardsInPiece])
            .subspan(begin, m_movesEnd[place] - begin);
    }

    void playMoves(std::uint64_t from, std::uint64_t to) {
        const sowing::Board& board = m_game->board;
        const Seeds seeds = m_layer.seeds;
        std::vector<Move> moves;
        sowing::Position position;
        position.seeds[board.store(Side::South)] =
            static_cast<std::uint8_t>(m_game->start.total - seeds);
        const std::span pits = std::span(position.seeds).first(board.pits);
        layOut(pits, from, seeds);
        for (std::uint64_t rank = from; rank < to; ++rank) {
            if (rank > from) {
                layOutNext(pits);
            }
            Margin exit{-seeds, -seeds, -seeds};
            LapKernel::Children children;
            listChildren(position, children);
            for (const Child<sowing::Position>& child : children) {
                exit = bestOf(exit, follow(child.state, moves).value_or(exit));
            }
            m_exits[rank - m_layer.first] = Layer::Entry::of(exit, seeds);
            m_movesEnd[rank - m_layer.first] = static_cast<std::uint32_t>(moves.size());
        }
        m_moves[(from - m_layer.first) / Layer::boardsInPiece].assign(moves.begin(), moves.end());
        for (const Move move : moves) {
            prefetch(&m_firstParent[move.to]);
        }
        for (const Move move : moves) {
            std::atomic_ref(m_firstParent[move.to]).fetch_add(1, std::memory_order_relaxed);
        }
    }

    /// A board on which the rules would pass or stop is never met in play. It leads to what they
    /// make of it.
    void listChildren(const sowing::Position& position, LapKernel::Children& children) const {
        if (m_kernel.surelyGoesOn(position)) {
            m_kernel.expand(position, children);
            if (!children.empty()) {
                return;
            }
        }
        sowing::Position settled = position;
        m_kernel.rules().settle(settled);
        if (settled.outcome || settled.mover != position.mover) {
            children.reserve(1);
            children.add().state = settled;
        } else {
            m_kernel.expand(position, children);
        }
    }

    /// South's margin from a move that leaves the layer. Any other move is added to the list.
    std::optional<Margin> follow(const sowing::Position& next, std::vector<Move>& moves) const {
        const sowing::Board& board = m_game->board;
        const Seeds total = m_game->start.total;
        const Seeds haul = next.seeds[board.store(Side::South)] - (total - m_layer.seeds) -
                           next.seeds[board.store(Side::North)];
        if (next.outcome && next.outcome->ending == Ending::NoMove &&
            m_game->find(sowing::Finish::When::Unfed) != nullptr &&
            m_game->repetition.settlement == sowing::Settlement::LastCapturer) {
            return Margin{-m_layer.seeds, 0, m_layer.seeds}; // no board says who that was
        }
        if (next.outcome) {
            return Margin() + haul;
        }
        assert(next.stage == sowing::Stage::Play);
        const bool keepsTurn = next.mover == Side::South;
        const std::uint64_t rank =
            rankOf(std::span(next.seeds).first(board.pits), keepsTurn ? 0 : m_northsFirst);
        if (rank >= m_layer.first) {
            moves.push_back(
                {static_cast<std::uint32_t>(rank - m_layer.first), keepsTurn ? 1U : 0U});
            return std::nullopt;
        }
        const Margin margin = m_layer.at(rank).margin(total - m_game->storedSeeds(next));
        return (keepsTurn ? margin : -margin) + haul;
    }

    /// Each board's list is filled from its end, which leaves its index at its beginning.
    void listAsParents(std::uint64_t from, std::uint64_t to) {
        for (std::uint64_t place = from - m_layer.first; place < to - m_layer.first; ++place) {
            for (const Move move : movesOf(place)) {
                const std::atomic_ref index(m_firstParent[move.to]);
                m_parents[index.fetch_sub(1, std::memory_order_relaxed) - 1] =
                    static_cast<std::uint32_t>(place);
            }
        }
    }

    std::size_t revalue(std::span<const std::uint64_t> ranks) {
        for (const std::uint64_t rank : ranks) {
            for (const Move move : movesOf(rank - m_layer.first)) {
                m_layer.sendFor(m_layer.first + move.to);
            }
        }
        std::array<std::uint64_t, Relaxation::batchSize> changed;
        std::size_t count = 0;
        for (const std::uint64_t rank : ranks) {
            const std::uint64_t place = rank - m_layer.first;
            Margin best = m_exits[place].margin(m_layer.seeds);
            for (const Move move : movesOf(place)) {
                const Margin margin = m_layer.at(m_layer.first + move.to).margin(m_layer.seeds);
                best = bestOf(best, move.keepsTurn != 0 ? margin : -margin);
            }
            changed[count] = place;
            count += m_layer.set(rank, best) ? 1 : 0;
        }
        if (m_relaxation.tracksChanges()) {
            markParents(std::span(changed).first(count));
        }
        return count;
    }

    void markParents(std::span<const std::uint64_t> places) {
        for (const std::uint64_t place : places) {
            prefetch(m_parents.data() + m_firstParent[place]);
        }
        for (const std::uint64_t place : places) {
            for (std::size_t at = m_firstParent[place]; at < m_firstParent[place + 1]; ++at) {
                m_relaxation.makeStale(m_layer.first + m_parents[at]);
            }
        }
    }

    Layer& m_layer;
    std::shared_ptr<const sowing::Description> m_game;
    LapKernel m_kernel;
    std::size_t m_northsFirst = m_game->board.mirror(0);
    Relaxation m_relaxation;
    LargeVector<Layer::Entry> m_exits;      ///< the best of each board's moves that leave the layer
    LargeVector<std::uint32_t> m_movesEnd;  ///< among those of its piece
    std::vector<std::vector<Move>> m_moves; ///< for each piece
    LargeVector<std::size_t> m_firstParent;
    LargeVector<std::uint32_t> m_parents;
};

} // namespace

bool solveDescribed(Layer& layer, const sowing::Description& game) {
    return DescribedLayer(layer, game).solve();
}

} // namespace mancala::endgame
