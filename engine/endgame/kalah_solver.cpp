#include "engine/endgame/kalah_solver.h"

#include "engine/endgame/endgame_table.h"
#include "engine/kernels/kalah_kernel.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace mancala {
namespace {

using packed::TwoRows;

/// How many of the seeds in play the mover is known to get.
struct Share {
    Seeds least;
    Seeds most;
};

/// Shares by board, whatever the stores. A board's rank is scrambled without loss; its top bits
/// choose a bucket and the rest are kept, so a match is never a coincidence.
class ShareTable {
public:
    struct ShareBounds {
        std::uint64_t rest : 44;
        std::uint64_t least : 7;
        std::uint64_t mostPlusOne : 7; ///< 0 in an unused entry
        std::uint64_t effort : 6;      ///< the logarithm of the work that it took
    };
    struct alignas(64) Bucket {
        std::array<ShareBounds, 8> entries;
    };

    explicit ShareTable(std::size_t megabytes)
        : m_buckets(std::bit_floor(std::max<std::size_t>(megabytes, 1) << 20U) / sizeof(Bucket)),
          m_restBits(keyBits - std::countr_zero(m_buckets.size())) {}

    std::uint64_t keyOf(std::uint64_t rank) const {
        const std::uint64_t key = rank * 0x9e3779b97f4a7c15U & lowBits(keyBits);
        prefetch(&m_buckets[key >> m_restBits]);
        return key;
    }

    Share find(std::uint64_t key, Seeds seeds) const {
        for (const ShareBounds& entry : m_buckets[key >> m_restBits].entries) {
            if (entry.rest == (key & lowBits(m_restBits)) && entry.mostPlusOne != 0) {
                return {static_cast<Seeds>(entry.least), static_cast<Seeds>(entry.mostPlusOne) - 1};
            }
        }
        return {0, seeds};
    }

    void keep(std::uint64_t key, Share share, std::uint64_t work) {
        const std::uint64_t rest = key & lowBits(m_restBits);
        auto& entries = m_buckets[key >> m_restBits].entries;
        ShareBounds* victim = entries.data();
        for (ShareBounds& entry : entries) {
            if (entry.rest == rest || entry.mostPlusOne == 0) {
                victim = &entry;
                break;
            }
            victim = entry.effort < victim->effort ? &entry : victim;
        }
        *victim = {rest, static_cast<std::uint64_t>(share.least),
                   static_cast<std::uint64_t>(share.most) + 1,
                   static_cast<std::uint64_t>(std::bit_width(work))};
    }

private:
    static constexpr int keyBits = 48;
    static_assert(endgame::boardsUpTo(endgame::mostRanked) >> keyBits == 0);

    static constexpr std::uint64_t lowBits(int count) { return (std::uint64_t{1} << count) - 1; }

    LargeVector<Bucket> m_buckets;
    int m_restBits;
};

class KalahSolver {
public:
    KalahSolver(const KalahPuzzle& puzzle, EndgameTable endings, const SearchControl& control)
        : m_kernel(puzzle.emptyCapture, puzzle.pits),
          m_table(puzzle.megabytes),
          m_endings(std::move(endings)),
          m_control(control) {}

    /// Asks for one seed more than is known, until the answer is no.
    std::optional<KalahSolution> solve(const KalahPuzzle& puzzle) {
        const packed::Word full = m_kernel.start(puzzle.seedsPerPit).other;
        const int firstPit = packed::firstOf(packed::holding(full, 1));
        TwoRows start{full, full};
        if (puzzle.rows) {
            start = {rowOf(puzzle.rows->own, firstPit), rowOf(puzzle.rows->other, firstPit)};
        }
        const Seeds seeds = start.seedsInPlay();
        Share share{0, seeds};
        for (Seeds goal = (seeds + 1) / 2; share.least < share.most && !m_stopped;) {
            const Seeds bound =
                boundOn({start, m_table.keyOf(endgame::rankOf(start)), seeds, goal});
            (bound >= goal ? share.least : share.most) = bound;
            goal = bound >= goal ? bound + 1 : bound;
        }
        const int pit = pitThatGets({start, 0, seeds, share.least}) - firstPit;
        return m_stopped ? std::nullopt
                         : std::optional(KalahSolution{2 * share.least - seeds, pit});
    }

private:
    static packed::Word rowOf(const std::array<Seeds, KalahPuzzle::mostPits>& pits, int firstPit) {
        packed::Word row = 0;
        for (int pit = firstPit; pit < TwoRows::length; ++pit) {
            row |= static_cast<packed::Word>(pits[pit - firstPit]) << (8 * pit);
        }
        return row;
    }

    /// Can the mover get `goal` of the `seeds` on this board?
    struct Question {
        TwoRows board;
        std::uint64_t key; ///< in the table of shares, or the rank of a board that is an ending
        Seeds seeds;
        Seeds goal;
    };

    struct Option {
        Question next;
        Seeds haul;
        bool movesAgain;
        int pit;
        int promise;

        /// A bound on the share of whoever moves next, as one on the present mover's.
        Seeds shareFrom(Seeds bound) const {
            return haul + (movesAgain ? bound : next.seeds - bound);
        }
    };

    /// At least the goal if it can be had, and then a lower bound; otherwise an upper bound.
    Seeds boundOn(const Question& question) {
        const Share known = m_table.find(question.key, question.seeds);
        if (known.least >= question.goal || known.most < question.goal) {
            return known.least >= question.goal ? known.least : known.most;
        }
        if (m_progress.positions >= m_nextCheck) {
            m_nextCheck = m_progress.positions + 100'000;
            m_stopped = m_stopped || !m_control.mayGoOn(m_progress);
        }
        if (m_stopped) {
            return 0;
        }
        const std::uint64_t before = m_progress.positions;
        const Seeds bound = bestMove(question);
        m_table.keep(question.key,
                     bound >= question.goal ? Share{bound, known.most} : Share{known.least, bound},
                     m_progress.positions - before);
        return bound;
    }

    /// The question's answer is yes. The moves that the table already vouches for come first.
    int pitThatGets(const Question& question) {
        for (const bool searches : {false, true}) {
            for (packed::Word pits = packed::holding(question.board.own, 1); pits != 0;
                 pits &= pits - 1) {
                Option option{};
                fill(option, question, packed::firstOf(pits));
                if (option.shareFrom(boundAfter(option, searches)) >= question.goal) {
                    return option.pit;
                }
            }
        }
        return 0; // it was stopped
    }

    Seeds boundAfter(Option& option, bool searches) {
        if (isObvious(option.next)) {
            return obviousBound(option.next);
        }
        sendFor(option.next);
        if (searches && !isEnding(option.next)) {
            return boundOn(option.next);
        }
        const Share known = shareIn(option.next);
        return option.movesAgain ? known.least : known.most;
    }

    /// Every option is looked at, and its memory sent for, before any is followed.
    Seeds bestMove(const Question& question) {
        std::array<Option, TwoRows::length> options;
        std::size_t count = 0;
        Seeds best = 0;
        for (packed::Word pits = packed::holding(question.board.own, 1);
             pits != 0 && best < question.goal; pits &= pits - 1) {
            ++m_progress.positions;
            Option& option = options[count];
            fill(option, question, packed::firstOf(pits));
            if (isObvious(option.next)) {
                best = std::max(best, option.shareFrom(obviousBound(option.next)));
            } else {
                sendFor(option.next);
                ++count;
            }
        }
        return best >= question.goal
                   ? best
                   : std::max(best, bestOf(std::span(options).first(count), question));
    }

    Seeds bestOf(std::span<Option> options, const Question& question) {
        constexpr int settled = -10'000;
        for (Option& option : options) {
            option.promise = isEnding(option.next) ? settled : promiseOf(option, question.board);
        }
        Seeds best = 0;
        for (const Option& option : options) {
            const Share known = shareIn(option.next);
            best = std::max(best, option.shareFrom(option.movesAgain ? known.least : known.most));
            if (best >= question.goal) {
                return best;
            }
        }
        while (best < question.goal && !options.empty()) {
            Option& option = *std::ranges::max_element(options, {}, &Option::promise);
            if (std::exchange(option.promise, settled) == settled) {
                break;
            }
            best = std::max(best, option.shareFrom(boundOn(option.next)));
        }
        return best;
    }

    bool isEnding(const Question& question) const { return question.seeds <= m_endings.seeds(); }

    void sendFor(Question& question) const {
        question.key = endgame::rankOf(question.board);
        if (isEnding(question)) {
            prefetch(&m_endings.entries()[question.key]);
        } else {
            question.key = m_table.keyOf(question.key);
        }
    }

    Share shareIn(const Question& question) const {
        if (!isEnding(question)) {
            return m_table.find(question.key, question.seeds);
        }
        const Margin margin = m_endings.entries()[question.key].margin(question.seeds);
        return {(question.seeds + margin.least) / 2, (question.seeds + margin.most) / 2};
    }

    void fill(Option& option, const Question& question, int pit) const {
        const auto [played, movesAgain] = m_kernel.play(question.board, pit);
        const packed::Word own = played.own & TwoRows::pits;
        option.pit = pit;
        option.movesAgain = movesAgain;
        option.haul = played.lead();
        option.next.board.own = movesAgain ? own : played.other;
        option.next.board.other = movesAgain ? played.other : own;
        option.next.seeds = question.seeds - option.haul;
        const Seeds wanted = question.goal - option.haul;
        option.next.goal = movesAgain ? wanted : option.next.seeds - wanted + 1;
    }

    bool isObvious(const Question& question) const {
        return m_kernel.isOver(question.board) || question.goal <= 0 ||
               question.goal > question.seeds;
    }

    Seeds obviousBound(const Question& question) const {
        if (m_kernel.isOver(question.board)) {
            return packed::sumOf(question.board.own);
        }
        return question.goal <= 0 ? 0 : question.seeds;
    }

    /// Only the order of the moves depends on this guess. Its weights were fitted to make the
    /// proofs of middle games small.
    int promiseOf(const Option& option, const TwoRows& before) const {
        using namespace packed;
        if (option.movesAgain) {
            return 10'000 + option.pit;
        }
        const TwoRows board = option.next.board.turned();
        Seeds threat = 0;
        for (Word pits = holding(board.own, 1); pits != 0; pits &= pits - 1) {
            threat = std::max(threat, m_kernel.play(board, firstOf(pits)).board.lead());
        }
        const auto occupied = [](Word row) { return countOf(holding(row, 1)); };
        const auto extraMoves = [&](Word row) {
            constexpr Word stepsToTheStore = 0x010203040506U;
            return TwoRows::length - occupied(row ^ stepsToTheStore);
        };
        return 16 * option.haul + 3 * threat + 4 * option.pit -
               2 * seedsIn(before.own, option.pit) + 5 * occupied(board.own) -
               8 * occupied(board.other) + 8 * extraMoves(board.own) - 3 * extraMoves(board.other);
    }

    packed::KalahKernel m_kernel;
    ShareTable m_table;
    EndgameTable m_endings;
    const SearchControl& m_control;
    Progress m_progress;
    std::uint64_t m_nextCheck = 0;
    bool m_stopped = false;
};

} // namespace

std::optional<KalahSolution> solve(const KalahPuzzle& puzzle, const SearchControl& control) {
    const auto sumOf = [](const auto& row) { return std::accumulate(row.begin(), row.end(), 0); };
    const Seeds seeds = puzzle.rows ? sumOf(puzzle.rows->own) + sumOf(puzzle.rows->other)
                                    : 2 * puzzle.pits * puzzle.seedsPerPit;
    // Endgame tables are for rows of six, and repay their building only in a large game.
    const bool large = puzzle.pits == TwoRows::length && seeds > 40;
    std::optional<EndgameTable> endings = EndgameTable::build(
        puzzle.emptyCapture ? EndgameRules::KalahEmptyCapture : EndgameRules::Kalah,
        large ? seeds / 4 + 1 : 0, {.cancelled = control.cancelled, .deadline = control.deadline},
        1);
    if (!endings) {
        return std::nullopt;
    }
    return KalahSolver(puzzle, std::move(*endings), control).solve(puzzle);
}

} // namespace mancala
