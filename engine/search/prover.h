#pragma once

#include "engine/rules/line.h"
#include "engine/search/control.h"
#include "engine/search/known_results.h"

#include <algorithm>
#include <limits>
#include <span>

namespace mancala {

/// Proves a game's value by asking, a turn deeper each time, whether a side can force a draw, and
/// then a win. A line that is cut short counts against that side, so a yes is never a guess.
///
/// Repetition makes a value depend on the way to its position. A yes is therefore remembered only
/// where no earlier position can come back, and by the whole position and not its hash.
template <Rules R>
class Prover {
public:
    Prover(Line<R> line, const KnownResults<R>& known, std::size_t megabytes,
           const SearchControl& control)
        : m_line(std::move(line)), m_known(known), m_megabytes(megabytes), m_control(control) {}

    /// Of a line that is not over. Nothing if the control stopped it.
    std::optional<Proof> run() {
        const Side mover = m_line.mover();
        BySide<GameValue> assured{{GameValue::Loss, GameValue::Loss}};
        std::size_t move = 0;
        for (int turns = 1; turns <= longestProof && !m_stopped; ++turns) {
            for (const Side side : {mover, !mover}) {
                while (!isSettled(assured) && ask(side, above(assured[side]), turns)) {
                    assured[side] = above(assured[side]);
                    move = side == mover ? m_rootMove : move;
                }
            }
            if (isSettled(assured)) {
                return Proof{
                    assured[mover], move,
                    m_known.isInHand(m_line.rules(), m_line.position(), mover, GameValue::Win)};
            }
        }
        return std::nullopt;
    }

private:
    using Position = typename R::Position;

    static constexpr int longestProof = 1000; ///< in moves, which keeps the stack small

    struct Entry {
        Position position{};
        std::uint8_t question = 0; ///< 0 in an unused entry
        bool isProved = false;
        std::int16_t turnsInVain = 0;
        std::uint32_t move = 0; ///< that last decided it
    };

    struct Option {
        int promise = 0;
        std::uint32_t place = 0;
    };

    static GameValue above(GameValue value) {
        return value == GameValue::Loss ? GameValue::Draw : GameValue::Win;
    }

    static bool isSettled(const BySide<GameValue>& assured) {
        return static_cast<int>(assured[Side::South]) + static_cast<int>(assured[Side::North]) == 0;
    }

    bool ask(Side side, GameValue goal, int turns) {
        // The table grows with the work, so that an easy proof needs little memory.
        const std::size_t most = std::max<std::size_t>(1, (m_megabytes << 20U) / sizeof(Entry));
        const std::size_t wanted =
            std::min<std::size_t>(most, std::max<std::uint64_t>(4096, 4 * m_progress.positions));
        if (wanted >= 4 * m_table.size() || (wanted == most && m_table.size() < most)) {
            m_table = {};
            m_table.resize(wanted);
        }
        m_side = side;
        m_goal = goal;
        return canForce(turns, 0) && !m_stopped;
    }

    /// Whether the goal is reached or out of reach, without looking further.
    std::optional<bool> verdict() const {
        if (m_line.isOver()) {
            const std::optional<Side> winner = m_line.conclusion().first.winner;
            return winner ? winner == m_side : m_goal == GameValue::Draw;
        }
        const auto reaches = [&](Side side, GameValue goal) {
            return m_known.isInHand(m_line.rules(), m_line.position(), side, goal) ||
                   (m_line.isFreeOfHistory() && m_known.canForce(m_line.position(), side, goal));
        };
        if (reaches(m_side, m_goal)) {
            return true;
        }
        if (reaches(!m_side, KnownResults<R>::answerTo(m_goal))) {
            return false;
        }
        return std::nullopt;
    }

    std::uint8_t question() const {
        return static_cast<std::uint8_t>(1 + 2 * static_cast<int>(m_side) +
                                         static_cast<int>(m_goal));
    }

    Entry& slot() {
        const std::uint64_t hash = m_line.rules().hash(m_line.position());
        return m_table[((hash ^ hash >> 32U) + question()) % m_table.size()];
    }

    bool canForce(int turns, int ply) {
        if (m_progress.positions >= m_nextCheck) {
            m_nextCheck = m_progress.positions + 100;
            m_stopped = m_stopped || !m_control.mayGoOn(m_progress);
        }
        if (m_stopped || turns == 0 || ply == longestProof) {
            return false;
        }
        const bool isFresh = m_line.isFreeOfHistory();
        Entry& entry = slot();
        const bool isKnown = entry.question == question() && entry.position == m_line.position();
        if (isKnown && isFresh && ply > 0 && (entry.isProved || entry.turnsInVain >= turns)) {
            return entry.isProved;
        }
        std::uint32_t move = isKnown ? entry.move : ~std::uint32_t{0};
        const bool holds = tryMoves(turns, ply, move);
        if (!m_stopped) {
            entry = {m_line.position(), question(), holds && isFresh,
                     static_cast<std::int16_t>(isFresh ? turns : 0), move};
        }
        m_rootMove = ply == 0 ? move : m_rootMove;
        return holds;
    }

    /// `move` is tried first, and becomes the one that decides the question, if one does.
    bool tryMoves(int turns, int ply, std::uint32_t& move) {
        constexpr int forAnotherMove = 1000;
        const Side mover = m_line.mover();
        const bool sought = mover == m_side;
        const auto moves = m_line.legalMoves();
        const std::size_t first = m_options.size();
        bool isDecided = false;
        for (std::uint32_t place = 0; place < moves.size() && !isDecided; ++place) {
            ++m_progress.positions;
            m_line.play(moves[place]);
            if (const std::optional<bool> known = verdict()) {
                isDecided = known == sought;
                move = isDecided ? place : move;
            } else {
                const Seeds lead = m_line.rules().evaluate(m_line.position());
                const int promise = m_line.mover() == mover ? forAnotherMove + lead : -lead;
                m_options.push_back(
                    {place == move ? std::numeric_limits<int>::max() : promise, place});
            }
            m_line.undo();
        }
        std::ranges::sort(
            std::span(m_options).subspan(first), std::greater(),
            [](const Option& option) { return std::pair(option.promise, option.place); });
        for (std::size_t next = first; next < m_options.size() && !isDecided && !m_stopped;
             ++next) {
            const std::uint32_t place = m_options[next].place;
            m_line.play(moves[place]);
            isDecided = canForce(m_line.mover() == mover ? turns : turns - 1, ply + 1) == sought;
            move = isDecided ? place : move;
            m_line.undo();
        }
        m_options.resize(first);
        return isDecided == sought;
    }

    Line<R> m_line;
    const KnownResults<R>& m_known;
    std::size_t m_megabytes;
    const SearchControl& m_control;
    Side m_side = Side::South;
    GameValue m_goal = GameValue::Draw;
    std::vector<Entry> m_table;
    std::vector<Option> m_options; ///< of every position on the line, as a stack
    std::size_t m_rootMove = 0;
    Progress m_progress;
    std::uint64_t m_nextCheck = 0;
    bool m_stopped = false;
};

} // namespace mancala
