#pragma once

#include "engine/kernels/kernel.h"

namespace mancala {

/// The kernel of rules that have no packed one: it plays their own positions. They must add
/// `features`, and either settle their own repetitions or have none.
template <Rules R>
class PlainKernel {
public:
    using Position = typename R::Position;
    using State = Position;
    using Children = ManyChildren<State>;

    explicit PlainKernel(R rules) : m_rules(std::move(rules)) {}

    const R& rules() const { return m_rules; }

    State pack(const Position& position) const { return position; }
    Side mover(const State& state) const { return state.mover; }
    std::uint64_t hash(const State& state) const { return m_rules.hash(state); }

    void expand(const State& state, Children& children) const {
        Unobserved nobody;
        const auto moves = m_rules.legalMoves(state);
        children.reserve(moves.size());
        for (const auto& move : moves) {
            Child<State>& child = children.add();
            child.state = state;
            child.irreversible = m_rules.play(child.state, move, nobody).irreversible;
        }
    }

    bool isOver(const State& state) const { return m_rules.isOver(state); }
    int result(State state) const {
        Unobserved nobody;
        const Side mover = state.mover;
        const std::optional<Side> winner = m_rules.conclude(state, nobody).winner;
        return static_cast<int>(winner == mover) - static_cast<int>(winner == !mover);
    }
    RepetitionRule repetition() const { return m_rules.repetition(); }
    void endByRepetition([[maybe_unused]] State& state) const {
        if constexpr (SettlesRepetition<R>) {
            Unobserved nobody;
            m_rules.endByRepetition(state, Ending::Repetition, nobody);
        }
    }

    Seeds lead(const State& state) const { return m_rules.evaluate(state); }
    int prospects(const State& /*state*/) const { return 0; }
    Features features(const State& state) const { return m_rules.features(state); }

private:
    R m_rules;
};

} // namespace mancala
