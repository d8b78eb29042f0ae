#include "engine/endgame/layer.h"
#include "engine/kernels/kalah_kernel.h"
#include "engine/kernels/oware_kernel.h"

namespace mancala::endgame {
namespace {

using packed::TwoRows;

TwoRows pitsOf(const TwoRows& board) {
    return {board.own & TwoRows::pits, board.other & TwoRows::pits};
}

/// The boards that lead to one are found by taking its sowing back, so nothing is kept of moves.
class AbapaLayer {
public:
    explicit AbapaLayer(Layer& layer) : m_layer(layer), m_relaxation(layer) {}

    bool solve() {
        return m_relaxation.run(
            [this](std::span<const std::uint64_t> ranks) { return revalue(ranks); });
    }

private:
    struct Move {
        std::uint32_t rank;
        Seeds haul;
    };
    struct Board {
        TwoRows pits;
        std::size_t moveCount;
        std::array<Move, TwoRows::length> moves;
    };

    std::size_t revalue(std::span<const std::uint64_t> ranks) {
        constexpr std::uint64_t mostSteps = 12; // beyond which boardAt is quicker
        std::array<Board, Relaxation::batchSize> boards;
        TwoRows pits{};
        for (std::size_t place = 0; place < ranks.size(); ++place) {
            const std::uint64_t gap = place == 0 ? mostSteps + 1 : ranks[place - 1] - ranks[place];
            if (gap > mostSteps) {
                pits = boardAt(ranks[place]);
            }
            for (std::uint64_t step = 0; step < gap && gap <= mostSteps; ++step) {
                pits = boardBefore(pits);
            }
            listMoves(pits, boards[place]);
        }
        // Those that changed are gathered first, since no processor can foresee which they are.
        std::array<TwoRows, Relaxation::batchSize> changed;
        std::size_t count = 0;
        for (std::size_t place = 0; place < ranks.size(); ++place) {
            changed[count] = boards[place].pits;
            count += m_layer.set(ranks[place], valueOf(boards[place])) ? 1 : 0;
        }
        for (std::size_t place = 0; place < count && m_relaxation.tracksChanges(); ++place) {
            markParents(changed[place].turned());
        }
        return count;
    }

    void listMoves(const TwoRows& pits, Board& board) const {
        Kernel::Children children;
        Kernel().expand(pits, children);
        board.pits = pits;
        board.moveCount = children.size();
        for (std::size_t move = 0; move < children.size(); ++move) {
            const TwoRows& next = children[move].state;
            board.moves[move] = {smallRankOf(next), -next.lead()};
            m_layer.sendFor(board.moves[move].rank);
        }
    }

    Margin valueOf(const Board& board) const {
        const Seeds seeds = m_layer.seeds;
        const Seeds worst = board.moveCount == 0 ? board.pits.rowLead() : -seeds;
        Margin best{worst, worst, worst};
        for (const auto [rank, haul] : std::span(board.moves).first(board.moveCount)) {
            best = bestOf(best, -m_layer.at(rank).margin(seeds - haul) + haul);
        }
        return best;
    }

    /// Takes back every sowing that could have left `sown`. A few were illegal, which is harmless.
    void markParents(const TwoRows& sown) {
        using namespace packed;
        for (Word empty = ~holding(sown.own, 1) & topBits & TwoRows::pits; empty != 0;
             empty &= empty - 1) {
            const int origin = firstOf(empty);
            for (Seeds seeds = 1; seeds <= m_layer.seeds; ++seeds) {
                const TwoRows& drops = owareLaps[seeds][origin].drops;
                const TwoRows lifted{sown.own - drops.own, sown.other - drops.other};
                if (((lifted.own | lifted.other) & topBits) != 0) {
                    break;
                }
                const TwoRows parent{lifted.own + seedsAt(origin, seeds), lifted.other};
                m_relaxation.makeStale(smallRankOf(parent));
            }
        }
    }

    using Kernel = packed::OwareKernel<packed::WordSowing>;

    Layer& m_layer;
    Relaxation m_relaxation;
};

/// Kalah cannot circle, so a board is valued after those that it leads to. Two threads may value
/// the same one, which does no harm.
class KalahLayer {
public:
    KalahLayer(Layer& layer, bool emptyCapture) : m_layer(layer), m_kernel(emptyCapture) {}

    bool solve() {
        return m_layer.forEachPiece([this](std::uint64_t from, std::uint64_t to) {
            TwoRows board = boardAt(to - 1);
            for (std::uint64_t rank = to; rank-- > from;) {
                valueOf(board, m_layer.seeds);
                board = rank > from ? boardBefore(board) : board;
            }
        });
    }

private:
    Seeds valueOf(const TwoRows& board, Seeds seeds) {
        const std::uint64_t rank = smallRankOf(board);
        if (const Layer::Entry entry = m_layer.at(rank); entry != Layer::Entry{}) {
            return entry.margin(seeds).likely;
        }
        const Seeds best = m_kernel.isOver(board) ? board.rowLead() : bestMove(board, seeds);
        m_layer.set(rank, {best, best, best});
        return best;
    }

    Seeds bestMove(const TwoRows& board, Seeds seeds) {
        Seeds best = -seeds;
        for (packed::Word pits = packed::holding(board.own, 1); pits != 0; pits &= pits - 1) {
            const auto [next, movesAgain] = m_kernel.play(board, packed::firstOf(pits));
            const Seeds haul = next.lead();
            best = std::max(best, movesAgain ? haul + valueOf(pitsOf(next), seeds - haul)
                                             : haul - valueOf(pitsOf(next).turned(), seeds - haul));
        }
        return best;
    }

    Layer& m_layer;
    packed::KalahKernel m_kernel;
};

} // namespace

bool solveAbapa(Layer& layer) {
    return AbapaLayer(layer).solve();
}

bool solveKalah(Layer& layer, bool emptyCapture) {
    return KalahLayer(layer, emptyCapture).solve();
}

} // namespace mancala::endgame
