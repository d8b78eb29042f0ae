#pragma once

#include "engine/core/position_index.h"
#include "engine/rules/rules.h"

namespace mancala {

/// A position with the moves that led to it: the rules, plus their repetition ending.
template <Rules R>
class Line {
public:
    using Position = typename R::Position;
    using Move = typename R::Move;
    using Moves = decltype(std::declval<R>().legalMoves(std::declval<Position>()));

    Line(R rules, const Position& start) : m_rules(std::move(rules)), m_steps{{start, 0}} {}

    const R& rules() const { return m_rules; }
    const Position& start() const { return m_steps.front().position; }
    const Position& position() const { return m_steps[m_length].position; }
    Side mover() const { return position().mover; }

    Moves legalMoves() const {
        return endsByRepetition() ? Moves{} : m_rules.legalMoves(position());
    }
    bool isOver() const { return m_rules.isOver(position()) || endsByRepetition(); }

    template <class Observer = Unobserved>
    Effect play(Move move, Observer&& observer = {}) {
        Step& step = addStep();
        const Effect effect = m_rules.play(step.position, move, observer);
        step.reversibleMoves = effect.irreversible ? 0 : step.reversibleMoves + 1;
        if (step.reversibleMoves > longestWalk || m_index.size() > length()) [[unlikely]] {
            updateIndex();
        }
        if constexpr (SettlesRepetition<R>) {
            const bool repeated = isRepeated();
            if (repeated || m_rules.repetition().isPastLimit(step.reversibleMoves)) {
                m_rules.endByRepetition(
                    step.position, repeated ? Ending::Repetition : Ending::MoveLimit, observer);
                step.reversibleMoves = 0;
            }
        }
        return effect;
    }

    /// The positions since the last irreversible move, ending with the present one.
    std::vector<Position> history() const {
        std::vector<Position> positions;
        for (int back = m_steps[m_length].reversibleMoves; back >= 0; --back) {
            positions.push_back(m_steps[m_length - static_cast<std::size_t>(back)].position);
        }
        return positions;
    }

    /// What follows does not depend on the way here.
    bool isFreeOfHistory() const {
        const RepetitionRule rule = m_rules.repetition();
        return m_steps[m_length].reversibleMoves == 0 ||
               (rule.occurrences == 0 && rule.moveLimit == 0);
    }

    void undo() {
        assert(m_length > 0);
        --m_length;
    }

    /// The result of a line that is over, and the board as it is left.
    template <class Observer = Unobserved>
    std::pair<Outcome, Position> conclusion(Observer&& observer = {}) const {
        Position last = position();
        const Outcome outcome = m_rules.conclude(last, observer);
        return {outcome, last};
    }

    /// As `conclusion` would be if the position had now come round too often. Nothing if the rules
    /// have no such ending, or play would go on with another round.
    std::optional<std::pair<Outcome, Position>> conclusionIfStopped() const {
        Position last = position();
        Unobserved nobody;
        if (m_rules.repetition().occurrences == 0) {
            return std::nullopt;
        }
        if constexpr (SettlesRepetition<R>) {
            m_rules.endByRepetition(last, Ending::Repetition, nobody);
            if (!m_rules.isOver(last)) {
                return std::nullopt;
            }
        }
        const Outcome outcome = m_rules.conclude(last, nobody);
        return std::pair(outcome, last);
    }

    /// Whether a repetition would end only this round of a match.
    bool mayStopRound() const {
        return m_rules.repetition().occurrences > 0 && !isOver() && !conclusionIfStopped();
    }

    /// Ends the round as a repetition would. It is a step of the line, which `undo` takes back.
    void stopRound([[maybe_unused]] EventLog& log) {
        if constexpr (SettlesRepetition<R>) {
            Step& step = addStep();
            m_rules.endByRepetition(step.position, Ending::Repetition, log);
            step.reversibleMoves = 0;
            updateIndex();
        }
    }

private:
    /// Walking back so far is quicker than hashing.
    static constexpr int longestWalk = 64;

    struct Step {
        Position position;
        int reversibleMoves = 0;
    };

    int length() const { return static_cast<int>(m_length); }

    Step& addStep() {
        if (m_length + 1 == m_steps.size()) [[unlikely]] {
            m_steps.resize(2 * m_steps.size());
        }
        Step& step = m_steps[m_length + 1];
        step = m_steps[m_length++];
        return step;
    }

    /// After a move, which may have taken the place of some that were undone.
    void updateIndex() {
        m_index.truncate(length());
        while (m_steps[m_length].reversibleMoves > longestWalk && m_index.size() < length()) {
            m_index.add(m_rules.hash(m_steps[m_index.size()].position));
        }
    }

    bool endsByRepetition() const { return !SettlesRepetition<R> && isRepeated(); }

    bool isRepeated() const {
        const RepetitionRule rule = m_rules.repetition();
        const Step& now = m_steps[m_length];
        int occurrences = 1;
        if (now.reversibleMoves > longestWalk) [[unlikely]] {
            return m_index.findLast(
                       m_rules.hash(now.position), length() - now.reversibleMoves, [&](int step) {
                           return step < length() && m_steps[step].position == now.position &&
                                  ++occurrences == rule.occurrences;
                       }) >= 0;
        }
        for (int back = rule.shortestCycle; back <= now.reversibleMoves; ++back) {
            if (m_steps[m_length - static_cast<std::size_t>(back)].position == now.position &&
                ++occurrences == rule.occurrences) {
                return true;
            }
        }
        return false;
    }

    R m_rules;
    std::vector<Step> m_steps; // never shrinks, so that search does not allocate
    std::size_t m_length = 0;
    PositionIndex m_index; // of the first steps, once there has been a long reversible stretch
};

} // namespace mancala
