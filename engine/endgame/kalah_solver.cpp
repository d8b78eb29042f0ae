#include "engine/endgame/kalah_solver.h"

#include "engine/core/hash.h"
#include "engine/endgame/share_search.h"

#include <future>

namespace mancala {
namespace {

using endgame::ShareSearch;
using packed::TwoRows;

packed::Word rowOf(const std::array<Seeds, KalahRules::mostPits>& pits, int firstPit) {
    packed::Word row = 0;
    for (int pit = firstPit; pit < TwoRows::length; ++pit) {
        row |= static_cast<packed::Word>(pits[pit - firstPit]) << (8 * pit);
    }
    return row;
}

/// The questions that one solution needs. Every thread takes up each of them, and the first to
/// finish answers it.
class Inquiry {
public:
    Inquiry(ShareSearch::Shared& shared, int threads, const Checkpoint& checkpoint,
            const SearchControl& control)
        : m_shared(shared), m_threads(threads), m_checkpoint(checkpoint), m_control(control) {}

    /// The few boards that took the most work spare nearly all of it.
    void save() const {
        constexpr std::size_t mostBoards = 1'000'000;
        if (m_checkpoint.store != nullptr) {
            m_checkpoint.save(m_shared.table.costliest(mostBoards));
        }
    }

    /// Asks for the guide's guess, and then for one seed more or less until the answer changes.
    std::optional<Seeds> shareOf(const TwoRows& board) {
        const Seeds seeds = board.seedsInPlay();
        const int guess = m_shared.guide ? m_shared.guide->marginOf(board) : 0;
        endgame::Share share{0, seeds};
        Seeds goal = std::clamp((hundredths * (seeds + 1) + guess) / (2 * hundredths), 1, seeds);
        while (share.least < share.most) {
            const std::optional<Seeds> bound = boundOn(board, goal);
            if (!bound) {
                return std::nullopt;
            }
            (*bound >= goal ? share.least : share.most) = *bound;
            goal = *bound >= goal ? *bound + 1 : *bound;
        }
        return share.least;
    }

    std::optional<int> pitThatGets(const TwoRows& board, Seeds share) {
        for (const int pit : ShareSearch(m_shared, {}).pitsInOrder(board, share)) {
            const auto [played, movesAgain] = m_shared.kernel.play(board, pit);
            const TwoRows left{played.own & TwoRows::pits, played.other};
            const Seeds wanted = share - played.lead();
            const Seeds goal = movesAgain ? wanted : left.seedsInPlay() - wanted + 1;
            const std::optional<Seeds> bound = boundOn(movesAgain ? left : left.turned(), goal);
            if (!bound) {
                break;
            }
            if ((*bound >= goal) == movesAgain) {
                return pit;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr Seeds unanswered = -1;

    std::optional<Seeds> boundOn(const TwoRows& board, Seeds goal) {
        std::atomic<Seeds> answer = unanswered;
        std::atomic<bool> isOver = false;
        const auto work = [&](bool watchesControl) {
            ShareSearch search(m_shared, [&](std::uint64_t played) {
                const std::uint64_t positions = m_positions += played;
                if (watchesControl && m_checkpoint.isDue()) {
                    save();
                }
                return !isOver && (!watchesControl || m_control.mayGoOn({positions}));
            });
            const Seeds bound = search.boundOn(board, goal);
            m_positions += search.untold();
            if (!search.stopped()) {
                answer = bound;
            }
            isOver = true;
        };
        std::vector<std::future<void>> helpers;
        while (std::ssize(helpers) + 1 < m_threads &&
               board.seedsInPlay() > ShareSearch::worthSharing) {
            helpers.push_back(std::async(std::launch::async, work, false));
        }
        work(true);
        helpers.clear();
        if (m_control.onProgress) {
            m_control.onProgress({m_positions});
        }
        return answer == unanswered ? std::nullopt : std::optional(answer.load());
    }

    ShareSearch::Shared& m_shared;
    int m_threads;
    Checkpoint m_checkpoint;
    const SearchControl& m_control;
    std::atomic<std::uint64_t> m_positions = 0;
};

} // namespace

struct KalahSolver::Workings {
    Workings(const KalahRules& rules, const Aids& aids)
        : shared{packed::KalahKernel(rules.emptyCapture, rules.pits), std::nullopt, aids.endings,
                 endgame::ShareTable(aids.megabytes)},
          checkpoint{aids.checkpoints,
                     hashOf({hashOfText("kalah"), static_cast<std::uint64_t>(rules.pits),
                             rules.emptyCapture ? 1U : 0U})} {
        shared.table.restore(checkpoint.load());
        if (aids.guide != nullptr) {
            shared.guide.emplace(*aids.guide, rules.pits, rules.emptyCapture);
        }
    }

    ShareSearch::Shared shared;
    Checkpoint checkpoint;
};

KalahSolver::KalahSolver(const KalahRules& rules, const Aids& aids)
    : m_workings(std::make_unique<Workings>(rules, aids)),
      m_firstPit(TwoRows::length - rules.pits) {}

KalahSolver::~KalahSolver() = default;

std::shared_ptr<const EndgameTable> KalahSolver::endingsFor(const KalahRules& rules, Seeds seeds,
                                                            int threads,
                                                            const SearchControl& control) {
    constexpr Seeds fewestWorthIt = 41;
    constexpr Seeds largest = 20;
    if (rules.pits < TwoRows::length || seeds < fewestWorthIt) { // tables are for rows of six
        return nullptr;
    }
    std::optional<EndgameTable> table = EndgameTable::build(
        rules.emptyCapture ? EndgameRules::KalahEmptyCapture : EndgameRules::Kalah,
        std::min(seeds / 2 - 12, largest),
        {.cancelled = control.cancelled, .deadline = control.deadline}, threads);
    return table ? std::make_shared<const EndgameTable>(std::move(*table)) : nullptr;
}

std::optional<KalahSolution> KalahSolver::solve(const Rows& rows, int threads,
                                                const SearchControl& control) const {
    const TwoRows board{rowOf(rows.own, m_firstPit), rowOf(rows.other, m_firstPit)};
    Inquiry inquiry(m_workings->shared, threads, m_workings->checkpoint, control);
    const std::optional<Seeds> share = inquiry.shareOf(board);
    const std::optional<int> pit = share ? inquiry.pitThatGets(board, *share) : std::nullopt;
    inquiry.save();
    if (!pit) {
        return std::nullopt;
    }
    return KalahSolution{2 * *share - board.seedsInPlay(), *pit - m_firstPit};
}

} // namespace mancala
