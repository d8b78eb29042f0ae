#pragma once

#include "engine/endgame/endgame_table.h"
#include "engine/endgame/kalah_guide.h"
#include "engine/endgame/share_table.h"
#include "engine/kernels/kalah_kernel.h"

namespace mancala::endgame {

/// One thread's null-window search of Kalah. Every line is followed to its end or into a table, so
/// what it answers is proved.
class ShareSearch {
public:
    using Board = packed::TwoRows;

    /// With fewer seeds than this, a board is too little work for threads to share.
    static constexpr Seeds worthSharing = 26;

    /// What all threads have in common.
    struct Shared {
        packed::KalahKernel kernel;
        std::optional<KalahGuide> guide;
        std::shared_ptr<const EndgameTable> endings;
        ShareTable table;
        /// The keys of large boards that some thread is at, which the others leave until last.
        std::array<std::atomic<std::uint64_t>, 4096> busy{};
    };

    /// `mayGoOn` is told how many positions have been played since it was last asked.
    ShareSearch(Shared& shared, std::function<bool(std::uint64_t)> mayGoOn)
        : m_shared(shared),
          m_endingSeeds(shared.endings ? shared.endings->seeds() : 0),
          m_mayGoOn(std::move(mayGoOn)) {}

    bool stopped() const { return m_stopped; }
    /// The positions that `mayGoOn` has not been told of.
    std::uint64_t untold() const { return m_positions - m_told; }

    /// On the mover's share of a board without stores: at least the goal if that can be had, and
    /// then a lower bound; otherwise an upper bound. It means nothing if the search has stopped.
    Seeds boundOn(const Board& board, Seeds goal) {
        Question question{board, 0, board.seedsInPlay(), goal};
        if (isObvious(question)) {
            return obviousBound(question);
        }
        sendFor(question);
        return isEnding(question) ? shareIn(question).least : boundOn(question);
    }

    /// The most promising first, for that goal.
    std::vector<int> pitsInOrder(const Board& board, Seeds goal) const {
        const Question question{board, 0, board.seedsInPlay(), goal};
        std::vector<Option> options;
        for (packed::Word pits = packed::holding(board.own, 1); pits != 0; pits &= pits - 1) {
            Option& option = options.emplace_back();
            fill(option, question, packed::firstOf(pits));
            option.promise = promiseOf(option, question);
        }
        std::ranges::sort(options, std::greater(),
                          [](const Option& one) { return std::pair(one.promise, one.pit); });
        std::vector<int> pits(options.size());
        std::ranges::transform(options, pits.begin(), &Option::pit);
        return pits;
    }

private:
    /// Can the mover get `goal` of the `seeds` on this board?
    struct Question {
        Board board;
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

    static constexpr int settled = -1'000'000;

    Seeds boundOn(const Question& question) {
        const Share known = m_shared.table.find(question.key, question.seeds);
        if (known.least >= question.goal || known.most < question.goal) {
            return known.least >= question.goal ? known.least : known.most;
        }
        if (constexpr std::uint64_t betweenChecks = 20'000; m_positions >= m_nextCheck) {
            m_stopped = !m_mayGoOn(m_positions - std::exchange(m_told, m_positions));
            m_nextCheck = m_positions + betweenChecks;
        }
        const std::uint64_t before = m_positions;
        const Seeds bound = m_stopped ? 0 : bestMove(question);
        if (!m_stopped) {
            m_shared.table.keep(question.key,
                                bound >= question.goal ? Share{bound, known.most}
                                                       : Share{known.least, bound},
                                question.seeds, m_positions - before);
        }
        return bound;
    }

    /// Every option is looked at, and its memory sent for, before any is followed.
    Seeds bestMove(const Question& question) {
        std::array<Option, Board::length> options;
        std::size_t count = 0;
        Seeds best = 0;
        for (packed::Word pits = packed::holding(question.board.own, 1);
             pits != 0 && best < question.goal; pits &= pits - 1) {
            ++m_positions;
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
        Seeds best = 0;
        std::size_t open = 0;
        for (const Option& option : options) {
            const Share known = shareIn(option.next);
            const Seeds least = option.shareFrom(option.movesAgain ? known.least : known.most);
            const Seeds most = option.shareFrom(option.movesAgain ? known.most : known.least);
            if (least >= question.goal) {
                return least;
            }
            if (most < question.goal) {
                best = std::max(best, most);
            } else {
                options[open++] = option;
            }
        }
        options = options.first(open);
        for (Option& option : options) {
            option.promise = open == 1 ? 0 : promiseOf(option, question);
        }
        for (std::size_t done = 0; done < open && best < question.goal && !m_stopped;) {
            Option& option = *std::ranges::max_element(options, {}, &Option::promise);
            if (const std::optional<Seeds> bound = follow(option, done > 0)) {
                best = std::max(best, option.shareFrom(*bound));
                option.promise = settled;
                ++done;
            }
        }
        return best;
    }

    /// Once the first move has failed, all are likely to be needed. One that another thread is at
    /// is then put off, and gives nothing.
    std::optional<Seeds> follow(Option& option, bool mayWait) {
        constexpr int putOff = settled / 2;
        if (option.next.seeds < worthSharing) {
            return boundOn(option.next);
        }
        std::atomic<std::uint64_t>& busy = m_shared.busy[option.next.key % m_shared.busy.size()];
        if (mayWait && option.promise > putOff &&
            busy.load(std::memory_order_relaxed) == option.next.key) {
            option.promise = putOff;
            return std::nullopt;
        }
        busy.store(option.next.key, std::memory_order_relaxed);
        const Seeds bound = boundOn(option.next);
        busy.store(0, std::memory_order_relaxed);
        return bound;
    }

    bool isEnding(const Question& question) const { return question.seeds <= m_endingSeeds; }

    void sendFor(Question& question) const {
        question.key = rankOf(question.board);
        if (isEnding(question)) {
            prefetch(&m_shared.endings->entries()[question.key]);
        } else {
            question.key = m_shared.table.keyOf(question.key);
        }
    }

    Share shareIn(const Question& question) const {
        if (!isEnding(question)) {
            return m_shared.table.find(question.key, question.seeds);
        }
        const Margin margin = m_shared.endings->entries()[question.key].margin(question.seeds);
        return {(question.seeds + margin.least) / 2, (question.seeds + margin.most) / 2};
    }

    void fill(Option& option, const Question& question, int pit) const {
        const auto [played, movesAgain] = m_shared.kernel.play(question.board, pit);
        const packed::Word own = played.own & Board::pits;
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
        return m_shared.kernel.isOver(question.board) || question.goal <= 0 ||
               question.goal > question.seeds;
    }

    Seeds obviousBound(const Question& question) const {
        if (m_shared.kernel.isOver(question.board)) {
            return packed::sumOf(question.board.own);
        }
        return question.goal <= 0 ? 0 : question.seeds;
    }

    static int occupied(packed::Word row) { return packed::countOf(packed::holding(row, 1)); }

    /// Only the order of the moves depends on these guesses. Their weights were fitted to make
    /// proofs small, and the guide costs more than it saves where a proof is small already.
    int promiseOf(const Option& option, const Question& question) const {
        return m_shared.guide && question.seeds >= 20 && question.goal >= 5
                   ? guidedPromiseOf(option)
                   : plainPromiseOf(option, question.board);
    }

    /// Once a move has seeds to spare, it matters more that it leaves little to prove.
    int guidedPromiseOf(const Option& option) const {
        constexpr int ample = 5 * hundredths;
        const Question& next = option.next;
        const int moversSpare =
            m_shared.guide->marginOf(next.board) - hundredths * (2 * next.goal - 1 - next.seeds);
        const int spare = option.movesAgain ? moversSpare : -moversSpare;
        const Board board = option.movesAgain ? next.board : next.board.turned();
        return std::min(spare, (spare + ample) / 2) + (option.movesAgain ? ample : 0) +
               hundredths * option.haul + 40 * occupied(board.own) - 50 * occupied(board.other);
    }

    int plainPromiseOf(const Option& option, const Board& before) const {
        using namespace packed;
        if (option.movesAgain) {
            return 10'000 + option.pit;
        }
        const Board board = option.next.board.turned();
        Seeds threat = 0;
        for (Word pits = holding(board.own, 1); pits != 0; pits &= pits - 1) {
            threat = std::max(threat, m_shared.kernel.play(board, firstOf(pits)).board.lead());
        }
        const auto extraMoves = [&](Word row) {
            constexpr Word stepsToTheStore = 0x010203040506U;
            return Board::length - occupied(row ^ stepsToTheStore);
        };
        return 16 * option.haul + 3 * threat + 4 * option.pit -
               2 * seedsIn(before.own, option.pit) + 5 * occupied(board.own) -
               8 * occupied(board.other) + 8 * extraMoves(board.own) - 3 * extraMoves(board.other);
    }

    Shared& m_shared;
    Seeds m_endingSeeds;
    std::function<bool(std::uint64_t)> m_mayGoOn;
    std::uint64_t m_positions = 0;
    std::uint64_t m_told = 0;
    std::uint64_t m_nextCheck = 0;
    bool m_stopped = false;
};

} // namespace mancala::endgame
