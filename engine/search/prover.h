#pragma once

#include "engine/rules/line.h"
#include "engine/search/control.h"
#include "engine/search/known_results.h"
#include "engine/search/proof_state.h"
#include "engine/search/proof_table.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <span>

namespace mancala {

/// Proves a game's value by asking, a turn deeper each time, whether a side can force a draw, and
/// then a win. A line that is cut short counts against that side, so a yes is never a guess.
///
/// Repetition makes a value depend on the way to its position. A yes is therefore remembered only
/// where no earlier position can come back.
template <Rules R>
class Prover {
public:
    Prover(Line<R> line, const KnownResults<R>& known, const ProofRequest& request,
           const SearchControl& control)
        : m_line(std::move(line)),
          m_known(known),
          m_checkpoint(request.checkpoint),
          m_control(control),
          m_table(m_line.rules(), request.megabytes, {m_checkpoint.store, m_checkpoint.key + 1}) {}

    /// Of a line that is not over. Nothing if the control stopped it.
    std::optional<Proof> run() {
        const Side mover = m_line.mover();
        ProofState state = ProofState::load(m_checkpoint, mover);
        while (!state.isSettled() && state.turns <= longestProof && !m_isAbandoned) {
            if (ask(state)) {
                state.assured[state.asked] = state.goal();
                state.move = state.asked == mover ? m_rootMove : state.move;
            } else if (m_stopped) {
                state.save(m_checkpoint);
                m_table.save();
            } else {
                state.turns += state.asked == mover ? 0 : 1;
                state.asked = !state.asked;
            }
        }
        if (!state.isSettled()) {
            return std::nullopt;
        }
        state.save(m_checkpoint);
        return Proof{state.assured[mover], state.move,
                     m_known.isInHand(m_line.rules(), m_line.position(), mover, GameValue::Win)};
    }

private:
    /// The rest of the line at which an earlier search stopped.
    using Resumed = std::span<const ProofState::Step>;

    static constexpr int longestProof = 1000; ///< in moves, which keeps the stack small

    struct Option {
        int promise = 0;
        std::uint32_t place = 0;
    };

    /// If it stops, the state is left with the line that it was reading.
    bool ask(ProofState& state) {
        m_table.makeRoomFor(state.positions);
        m_side = state.asked;
        m_goal = state.goal();
        m_stopped = false;
        const std::uint64_t before = m_progress.positions;
        const bool holds = canForce(state.turns, 0, state.line);
        state.positions += m_progress.positions - before;
        state.line.assign(m_unwound.rbegin(), m_unwound.rend());
        m_unwound.clear();
        return holds && !m_stopped;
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

    bool canForce(int turns, int ply, Resumed resumed) {
        constexpr std::uint64_t betweenChecks = 100;
        if (!resumed.empty()) { // to stop on the way back would lose the rest of it
            m_nextCheck = m_progress.positions + betweenChecks;
        } else if (m_progress.positions >= m_nextCheck) {
            m_nextCheck = m_progress.positions + betweenChecks;
            m_isAbandoned = !m_control.mayGoOn(m_progress);
            m_stopped = m_isAbandoned || m_checkpoint.isDue();
        }
        if (m_stopped || turns == 0 || ply == longestProof) {
            return false;
        }
        const bool isFresh = m_line.isFreeOfHistory();
        auto& entry = m_table.placeOf(m_line.position(), question());
        const bool isKnown = entry.question == question() && entry.position == m_line.position();
        if (isKnown && isFresh && ply > 0 && (entry.isProved || entry.turnsInVain >= turns)) {
            return entry.isProved;
        }
        std::uint32_t move = isKnown ? entry.move : ~std::uint32_t{0};
        move = resumed.empty() ? move : resumed.front().current;
        const std::uint64_t before = m_progress.positions;
        const bool holds = tryMoves(turns, ply, move, resumed);
        if (!m_stopped) {
            entry = {m_line.position(),
                     question(),
                     holds && isFresh,
                     static_cast<std::int16_t>(isFresh ? turns : 0),
                     static_cast<std::uint16_t>(move),
                     static_cast<std::uint8_t>(std::bit_width(m_progress.positions - before))};
        }
        m_rootMove = ply == 0 ? move : m_rootMove;
        return holds;
    }

    /// `move` is tried first, and becomes the one that decides the question, if one does.
    bool tryMoves(int turns, int ply, std::uint32_t& move, Resumed resumed) {
        const Side mover = m_line.mover();
        const bool sought = mover == m_side;
        const auto moves = m_line.legalMoves();
        const std::size_t first = m_options.size();
        bool isDecided = listOptions(moves, move);
        std::size_t next = first + (resumed.empty() ? 0 : passOver(resumed.front().done, first));
        for (; next < m_options.size() && !isDecided && !m_stopped; ++next) {
            const std::uint32_t place = m_options[next].place;
            const bool resumes = !resumed.empty() && resumed.front().current == place;
            m_line.play(moves[place]);
            isDecided = canForce(m_line.mover() == mover ? turns : turns - 1, ply + 1,
                                 resumes ? resumed.subspan(1) : Resumed()) == sought;
            move = isDecided ? place : move;
            m_line.undo();
        }
        if (m_stopped) {
            noteStop(std::span(m_options).subspan(first, next - first));
        }
        m_options.resize(first);
        return isDecided == sought;
    }

    /// Adds the moves that need reading, `move` and then the most promising first. True if one
    /// decides the question at once, and then it becomes `move`.
    bool listOptions(const typename Line<R>::Moves& moves, std::uint32_t& move) {
        constexpr int forAnotherMove = 1000;
        const Side mover = m_line.mover();
        const std::size_t first = m_options.size();
        bool isDecided = false;
        for (std::uint32_t place = 0; place < moves.size() && !isDecided; ++place) {
            ++m_progress.positions;
            m_line.play(moves[place]);
            if (const std::optional<bool> known = verdict()) {
                isDecided = known == (mover == m_side);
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
        return isDecided;
    }

    /// Puts the options that are done before the others, and counts them.
    std::size_t passOver(const std::vector<std::uint32_t>& done, std::size_t first) {
        const std::span<Option> options = std::span(m_options).subspan(first);
        std::size_t count = 0;
        for (auto option = options.begin(); option != options.end(); ++option) {
            if (std::ranges::find(done, option->place) != done.end()) {
                std::rotate(options.begin() + count++, option, option + 1);
            }
        }
        return count;
    }

    /// The last of these was being read.
    void noteStop(std::span<const Option> begun) {
        ProofState::Step& step = m_unwound.emplace_back();
        step.current = begun.back().place;
        for (const Option& option : begun.first(begun.size() - 1)) {
            step.done.push_back(option.place);
        }
    }

    Line<R> m_line;
    const KnownResults<R>& m_known;
    Checkpoint m_checkpoint;
    const SearchControl& m_control;
    ProofTable<R> m_table;
    Side m_side = Side::South;
    GameValue m_goal = GameValue::Draw;
    std::vector<Option> m_options; ///< of every position on the line, as a stack
    std::size_t m_rootMove = 0;
    Progress m_progress;
    std::uint64_t m_nextCheck = 0;
    bool m_stopped = false; ///< for good, or only to save a checkpoint
    bool m_isAbandoned = false;
    std::vector<ProofState::Step> m_unwound; ///< since it stopped, the deepest first
};

} // namespace mancala
