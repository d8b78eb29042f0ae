#pragma once

#include "engine/kernels/kernel.h"
#include "engine/kernels/oware.h"
#include "engine/kernels/path.h"
#include "engine/kernels/word.h"

#if MANCALA_VECTOR_PATH
#include <emmintrin.h>
#endif

namespace mancala::packed {

/// What sowing so many seeds from one pit does.
struct OwareLap {
    TwoRows drops;
    TwoRows kept; ///< every byte but the origin
    Word last;    ///< the opposing pit of the last seed; none if it ends at home
    Word three;   ///< three seeds in that pit
};

inline constexpr auto owareLaps = [] {
    std::array<std::array<OwareLap, TwoRows::length>, Oware::totalSeeds + 1> laps{};
    for (Seeds seeds = 1; seeds <= Oware::totalSeeds; ++seeds) {
        for (int origin = 0; origin < TwoRows::length; ++origin) {
            OwareLap& lap = laps[seeds][origin];
            int pit = origin;
            for (Seeds sown = 0; sown < seeds; ++sown) {
                pit = (origin + 1 + sown % (Oware::pitCount - 1)) % Oware::pitCount;
                Word& row = pit < TwoRows::length ? lap.drops.own : lap.drops.other;
                row += seedsAt(pit % TwoRows::length, 1);
            }
            lap.kept = {without(~Word{0}, origin), ~Word{0}};
            lap.last = pit < TwoRows::length ? 0 : seedsAt(pit - TwoRows::length, 0xff);
            lap.three = seedsAt(pit % TwoRows::length, 3);
        }
    }
    return laps;
}();

/// Takes the run of twos and threes that ends at the top of `reach`, unless it is a grand slam.
inline void owareCapture(Child<TwoRows>& child, Word reach) {
    auto& [victim, taker] = child.state;
    const Word blockers = holding((victim & ~everyByte) ^ (2 * everyByte), 1) & reach;
    const Word run = reach & (~Word{0} << std::bit_width(blockers));
    if ((victim & TwoRows::pits & ~run) != 0) {
        taker += seedsAt(TwoRows::store, sumOf(victim & run));
        victim &= ~run;
        child.irreversible = true;
    }
}

/// `sow` leaves the board as the other side sees it, and says whether it ended in a two or three.
struct WordSowing {
    static bool sow(const TwoRows& board, const OwareLap& lap, TwoRows& sown) {
        const Word other = board.other + lap.drops.other;
        sown.other = (board.own & lap.kept.own) + lap.drops.own;
        sown.own = other;
        return ((other | everyByte) & lap.last) == lap.three;
    }
};

#if MANCALA_VECTOR_PATH
struct VectorSowing {
    static bool sow(const TwoRows& board, const OwareLap& lap, TwoRows& sown) {
        const auto lanes = [](const TwoRows& rows) { return std::bit_cast<__m128i>(rows); };
        const __m128i turned = _mm_shuffle_epi32(
            _mm_add_epi8(_mm_and_si128(lanes(board), lanes(lap.kept)), lanes(lap.drops)), 0x4e);
        sown = std::bit_cast<TwoRows>(turned);
        return ((static_cast<Word>(_mm_cvtsi128_si64(turned)) | everyByte) & lap.last) == lap.three;
    }
};
#else
using VectorSowing = WordSowing;
#endif

template <class Sowing>
struct OwareKernel {
    using Position = Oware::Position;
    using State = TwoRows;
    using Children = FewChildren<State, TwoRows::length>;
    static constexpr bool alternates = true;

    State pack(const Position& position) const {
        return TwoRows::from(position.pits.data(),
                             {{position.stores[Side::South], position.stores[Side::North]}},
                             position.mover);
    }
    Side mover(const State& state) const { return state.mover(); }
    std::uint64_t hash(const State& state) const { return hashOf({state.own, state.other}); }

    void expand(const State& state, Children& children) const {
        const State board = state;
        for (Word pits = playable(board); pits != 0; pits &= pits - 1) {
            const int pit = firstOf(pits);
            const OwareLap& lap = owareLaps[seedsIn(board.own, pit)][pit];
            Child<State>& child = children.add();
            child.irreversible = false;
            if (Sowing::sow(board, lap, child.state)) [[unlikely]] {
                owareCapture(child, lap.last | (lap.last - 1));
            }
        }
    }

    bool isOver(const State& state) const { return playable(state) == 0; }
    int result(const State& state) const { return signOf(state.lead() + state.rowLead()); }
    RepetitionRule repetition() const { return Oware().repetition(); }
    void endByRepetition(State& state) const { state = state.swept(); }

    Seeds lead(const State& state) const { return state.lead(); }

    /// Seeds in one's own row are waiting moves, and pits of under three are targets.
    int prospects(const State& state) const {
        const auto worth = [](Word row) {
            row &= TwoRows::pits;
            return 12 * sumOf(row) + 30 * countOf(holding(row, 3)) + 15 * countOf(holding(row, 1)) +
                   (holding(row, Oware::pitCount) != 0 ? 60 : 0);
        };
        return worth(state.own) - worth(state.other);
    }
    Features features(const State& state) const { return state.features(); }

private:
    static Word playable(const State& state) {
        // Added to a row, these lift each pit that reaches the other side to at least six.
        constexpr Word stepsToSpare = 0x050403020100U;
        const Word majorities =
            holding(state.own, Oware::seedsToWin) | holding(state.other, Oware::seedsToWin);
        if (seedsIn(majorities, TwoRows::store) != 0) {
            return 0;
        }
        const Word own = state.own & TwoRows::pits;
        return (state.other & TwoRows::pits) != 0 ? holding(own, 1)
                                                  : holding(own + stepsToSpare, TwoRows::length);
    }
};

} // namespace mancala::packed
