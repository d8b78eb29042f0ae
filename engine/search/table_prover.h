#pragma once

#include "engine/rules/line.h"
#include "engine/search/control.h"
#include "engine/search/known_results.h"

#include <unordered_map>

namespace mancala {

/// Proves the value of a position that is in an endgame table. The table knows what can be forced,
/// but not how soon, nor which positions the game has been through. So this looks for a way to the
/// next capture that keeps to the table's good moves, and enters no position that would repeat.
///
/// A position counts as proved only once its sequels are, so the way that is found never circles,
/// and what is learned of a position holds however it is reached.
template <Rules R>
class TableProver {
public:
    using Position = typename R::Position;

    TableProver(const Line<R>& line, const KnownResults<R>& known, std::size_t megabytes,
                const SearchControl& control)
        : m_line(line),
          m_known(known),
          m_control(control),
          m_room((megabytes << 20U) / (sizeof(Position) + 32)),
          m_occurrences(0, Hash{&line.rules()}),
          m_turnsInVain(0, Hash{&line.rules()}) {
        for (const Position& position : line.history()) {
            m_anyWouldRepeat |=
                ++m_occurrences[position] + 1 == line.rules().repetition().occurrences;
        }
    }

    /// Nothing if the table does not settle it, or the control stopped it.
    std::optional<Proof> run() {
        const Side mover = m_line.mover();
        if (forces(mover, GameValue::Win)) {
            return Proof{GameValue::Win, m_move};
        }
        if (forces(!mover, GameValue::Win)) {
            return Proof{GameValue::Loss};
        }
        if (forces(!mover, GameValue::Draw) && forces(mover, GameValue::Draw)) {
            return Proof{GameValue::Draw, m_move};
        }
        return std::nullopt;
    }

private:
    static constexpr int mostTurns = 200;
    static constexpr int proved = -1;

    struct Hash {
        const R* rules;

        std::size_t operator()(const Position& position) const { return rules->hash(position); }
    };

    bool forces(Side side, GameValue goal) {
        const Position& root = m_line.position();
        if (!m_known.canForce(root, side, goal)) {
            return false;
        }
        if (side != root.mover && m_line.isFreeOfHistory()) {
            return true;
        }
        m_side = side;
        m_goal = goal;
        m_turnsInVain.clear();
        for (int turns = 0; turns <= mostTurns && !m_stopped; ++turns) {
            if (const std::optional<std::size_t> move = forcingMove(root, turns)) {
                m_move = *move;
                return true;
            }
        }
        return false;
    }

    /// If the other side is to move, every move must do, and the last is returned.
    std::optional<std::size_t> forcingMove(const Position& position, int turns) {
        const auto moves = m_line.rules().legalMoves(position);
        const bool chooses = position.mover == m_side;
        for (std::size_t place = 0; place < moves.size(); ++place) {
            Position next = position;
            Unobserved nobody;
            const Effect effect = m_line.rules().play(next, moves[place], nobody);
            if (holdsAt(next, effect.irreversible, turns) == chooses) {
                return chooses ? std::optional(place) : std::nullopt;
            }
        }
        return chooses ? std::nullopt : std::optional(moves.size() - 1);
    }

    bool holdsAt(Position position, bool isFresh, int turns) {
        const R& rules = m_line.rules();
        if (Unobserved nobody; rules.isOver(position)) {
            const std::optional<Side> winner = rules.conclude(position, nobody).winner;
            return winner ? winner == m_side : m_goal == GameValue::Draw;
        }
        if (m_known.isInHand(rules, position, m_side, m_goal)) {
            return true;
        }
        if (!m_known.canForce(position, m_side, m_goal)) {
            return false;
        }
        if (isFresh || !m_anyWouldRepeat || (m_known.circlingDraws && m_goal == GameValue::Draw)) {
            return true;
        }
        const auto earlier = m_occurrences.find(position);
        const bool repeats =
            earlier != m_occurrences.end() && earlier->second + 1 == rules.repetition().occurrences;
        return !repeats && holdsByPlayingOn(position, turns);
    }

    bool holdsByPlayingOn(const Position& position, int turns) {
        constexpr std::uint64_t betweenChecks = 1024;
        if (++m_progress.positions % betweenChecks == 0) {
            m_stopped =
                m_stopped || m_turnsInVain.size() > m_room || !m_control.mayGoOn(m_progress);
        }
        int& inVain = m_turnsInVain[position];
        if (inVain != proved && inVain < turns && !m_stopped) {
            inVain = turns;
            if (forcingMove(position, turns - 1)) {
                inVain = proved;
            }
        }
        return inVain == proved;
    }

    const Line<R>& m_line;
    const KnownResults<R>& m_known;
    const SearchControl& m_control;
    std::size_t m_room;
    std::unordered_map<Position, int, Hash> m_occurrences;
    std::unordered_map<Position, int, Hash> m_turnsInVain;
    bool m_anyWouldRepeat = false;
    Side m_side = Side::South;
    GameValue m_goal = GameValue::Win;
    std::size_t m_move = 0;
    Progress m_progress;
    bool m_stopped = false;
};

} // namespace mancala
