#include "engine/kernels/lap_kernel.h"

#include "engine/core/flatten.h"
#include "engine/kernels/lap_move.h"

#include <bitset>

namespace mancala {

using laps::Pits;

template <int Blocks>
class LapKernel::Expansion {
public:
    Expansion(const LapKernel& kernel, const State& state, Children& children)
        : m_rules(kernel.rules()),
          m_game(*kernel.m_game),
          m_tables(*kernel.m_tables),
          m_state(state),
          m_children(children) {}

    MANCALA_FLATTEN void run() {
        const Pits full = holding(m_state, m_tables.leastLifted);
        const Pits liftable = full & m_tables.liftable[m_state.mover];
        const bool mayHaveToFeed = m_game.feeding != sowing::Feeding::None &&
                                   (full & m_game.board.home[!m_state.mover]).empty();
        if (!m_tables.listsPlainly || liftable.empty() || mayHaveToFeed || !playEach(liftable)) {
            playLegalMoves();
        }
        settleAll();
    }

private:
    /// Unclaimed pits, and perhaps hollows past the last of them.
    static Pits holding(const State& state, Seeds least) {
        return laps::holding(laps::wordsOf<Blocks>(state), least) - state.claimed;
    }

    /// False if one of them may not be legal.
    bool playEach(Pits pits) {
        const sowing::Way way = m_game.play.sow.usualWay();
        m_children.reserve(pits.size());
        for (const int pit : pits) {
            Child<State>& child = m_children.add();
            if (!playByTables(child, pit, way)) [[unlikely]] {
                if (m_tables.endMayForbid) {
                    return false;
                }
                playByRules(child, sowing::moveFrom(pit, way));
            }
        }
        return true;
    }

    [[gnu::noinline]] MANCALA_FLATTEN void playLegalMoves() {
        const sowing::Moves moves = m_rules.legalMoves(m_state);
        m_children.reserve(moves.size());
        for (const sowing::Move& move : moves) {
            Child<State>& child = m_children.add();
            if (!m_tables.liftable[m_state.mover].has(move.pit) ||
                !playByTables(child, move.pit, move.way)) {
                playByRules(child, move);
            }
        }
    }

    void playByRules(Child<State>& child, const sowing::Move& move) {
        Unobserved nobody;
        child.state = m_state;
        child.irreversible = m_rules.play(child.state, move, nobody).irreversible;
        m_settled.set(&child - m_children.begin());
    }

    bool playByTables(Child<State>& child, int pit, sowing::Way way) const {
        child.state = m_state;
        return laps::LapMove<Blocks>(m_game, m_tables, child.state, way).play(pit, m_state);
    }

    /// Apart from the playing, so that no board is read just after single pits of it were written.
    void settleAll() const {
        const laps::Calm calm = m_tables.calm;
        const int southsStore = m_game.board.store(Side::South);
        const Seeds before = m_game.storedSeeds(m_state);
        const bool neverCircles = m_game.repetition.number == 0;
        const bool keepsStores = !m_game.storesGiveBack;
        const bool anySettled = m_settled.any();
        for (Child<State>& child : m_children) {
            if (anySettled && m_settled.test(&child - m_children.begin())) [[unlikely]] {
                continue;
            }
            State& state = child.state;
            const Seeds south = state.seeds[southsStore];
            const Seeds north = state.seeds[southsStore + 1];
            child.irreversible = neverCircles || laps::allOf(keepsStores, south + north != before);
            if (!calm.holdsOf(holding(state, calm.leastHeld), state.mover, south, north))
                [[unlikely]] {
                m_rules.settle(state);
                child.irreversible |= state.round != m_state.round ||
                                      (keepsStores && m_game.storedSeeds(state) != before);
            }
        }
    }

    const SowingRules& m_rules;
    const sowing::Description& m_game;
    const laps::LapRules& m_tables;
    const State& m_state;
    Children& m_children;
    /// The children that the rules played. To settle one again could end a game in which a seed has
    /// just been given.
    std::bitset<std::size_t{2} * laps::mostHollows> m_settled;
};

LapKernel::LapKernel(std::shared_ptr<const sowing::Description> game)
    : PlainKernel(SowingRules(game)), m_game(std::move(game)) {
    if (auto tables = laps::LapRules::of(*m_game)) {
        m_tables = std::make_shared<const laps::LapRules>(std::move(*tables));
    }
}

bool LapKernel::hasTablesFor(const State& state) const {
    const sowing::Direction direction = m_game->play.sow.direction;
    const bool choosesForGood = (direction == sowing::Direction::ChosenOnce ||
                                 direction == sowing::Direction::ChosenOnceForBoth) &&
                                state.recall.chosenWay[state.mover] == 0;
    return m_tables && state.stage == sowing::Stage::Play && !state.outcome &&
           state.recall.phaseSteps[Side::South] + state.recall.phaseSteps[Side::North] == 0 &&
           !choosesForGood && state.notes.boundWay == 0 && !state.notes.hadExtraMove &&
           (state.closed | state.annexed).empty() &&
           (!m_game->claims.drain || state.claimed.empty());
}

bool LapKernel::surelyGoesOn(const State& state) const {
    const int southsStore = m_game->board.store(Side::South);
    return hasTablesFor(state) &&
           m_tables->calm.holdsOf(
               laps::holding(laps::wordsOf<3>(state), m_tables->calm.leastHeld) - state.claimed,
               state.mover, state.seeds[southsStore], state.seeds[southsStore + 1]);
}

int LapKernel::result(State state) const {
    const Side mover = state.mover;
    rules().settle(state);
    return PlainKernel::result(state) * (state.mover == mover ? 1 : -1);
}

void LapKernel::expand(const State& state, Children& children) const {
    if (!hasTablesFor(state)) {
        PlainKernel::expand(state, children);
    } else if (m_tables->blocks == 1) {
        Expansion<1>(*this, state, children).run();
    } else if (m_tables->blocks == 2) {
        Expansion<2>(*this, state, children).run();
    } else {
        Expansion<3>(*this, state, children).run();
    }
}

} // namespace mancala
