#pragma once

#include "engine/kernels/kernel.h"
#include "engine/kernels/word.h"
#include "engine/sowing/position.h"

#include <numeric>
#include <utility>

namespace mancala::packed {

/// Toguz Kumalak. A row is sixteen bytes, which the compiler adds in one step.
class ToguzKernel {
public:
    static constexpr int length = 9;

    struct alignas(16) Row {
        std::array<std::uint8_t, length + 1> pits; ///< the last stays empty: see `noTuzdyk`
        std::uint8_t kazan;
        std::uint8_t tuzdyk; ///< the pit of this row that the other side has claimed
        bool south;
        bool drawn;
        std::uint16_t padding;

        bool operator==(const Row&) const = default;
    };
    struct State {
        Row own;
        Row other;

        bool operator==(const State&) const = default;
    };
    using Position = sowing::Position;
    using Children = FewChildren<State, length>;
    static constexpr bool alternates = true;

    ToguzKernel() {
        for (Seeds seeds = 1; seeds <= totalSeeds; ++seeds) {
            for (int origin = 0; origin < length; ++origin) {
                State& lap = m_laps[seeds][origin];
                lap.own.pits[origin] = static_cast<std::uint8_t>(-seeds);
                for (Seeds sown = 0; sown < seeds; ++sown) {
                    const int pit = (landingOf(origin, seeds) + totalSeeds - sown) % (2 * length);
                    ++(pit < length ? lap.own : lap.other).pits[pit % length];
                }
            }
        }
    }

    State pack(const Position& position) const {
        const auto rowOf = [&](Side side) {
            const int first = side == Side::South ? 0 : length;
            Row row{.kazan = position.seeds[2 * length + static_cast<int>(side)],
                    .tuzdyk = noTuzdyk,
                    .south = side == Side::South};
            for (std::uint8_t pit = 0; pit < length; ++pit) {
                row.pits[pit] = position.seeds[first + pit];
                row.tuzdyk = position.claimed.has(first + pit) ? pit : row.tuzdyk;
            }
            return row;
        };
        State state{rowOf(position.mover), rowOf(!position.mover)};
        state.own.drawn = position.outcome && position.outcome->ending == Ending::Repetition;
        return state;
    }
    Side mover(const State& state) const { return state.own.south ? Side::South : Side::North; }
    std::uint64_t hash(const State& state) const {
        const auto words = std::bit_cast<std::array<Word, 4>>(state);
        return hashOf({words[0], words[1], words[2], words[3]});
    }

    void expand(const State& state, Children& children) const {
        if (isOver(state)) {
            return;
        }
        for (int pit = 0; pit < length; ++pit) {
            if (state.own.pits[pit] > 0) {
                const State next = play(state, pit);
                children.add(next, next.own.kazan + next.other.kazan >
                                       state.own.kazan + state.other.kazan);
            }
        }
    }

    bool isOver(const State& state) const {
        return state.own.drawn || 2 * std::max(state.own.kazan, state.other.kazan) > totalSeeds ||
               state.own.pits == decltype(state.own.pits){};
    }
    /// Unless the mover has a majority, whatever is left goes to the other side.
    int result(const State& state) const {
        return state.own.drawn ? 0 : signOf(2 * state.own.kazan - totalSeeds);
    }
    RepetitionRule repetition() const { return {3}; }
    void endByRepetition(State& state) const { state.own.drawn = true; }

    Seeds lead(const State& state) const { return state.own.kazan - state.other.kazan; }

    /// A tuzdyk drains a share of all that is still in play.
    int prospects(const State& state) const {
        const Seeds inPlay = totalSeeds - state.own.kazan - state.other.kazan;
        const auto worth = [&](const Row& row, const Row& opposing) {
            return 15 * std::accumulate(row.pits.begin(), row.pits.end(), 0) +
                   (opposing.tuzdyk == noTuzdyk ? 0 : 8 * inPlay);
        };
        return worth(state.own, state.other) - worth(state.other, state.own);
    }

    Features features(const State& state) const {
        Features features;
        for (Row row : {state.own, state.other}) {
            row.pits[row.tuzdyk] = Features::marked;
            row.pits[length] = row.kazan;
            std::ranges::copy(row.pits, features.counts.begin() + features.size);
            features.size += row.pits.size();
        }
        return features;
    }

private:
    static constexpr Seeds totalSeeds = 2 * length * length;
    static constexpr std::uint8_t noTuzdyk = length;

    /// The first seed goes back into its pit, unless it is the only one.
    static int landingOf(int origin, Seeds seeds) {
        return (origin + std::max(1, seeds - 1)) % (2 * length);
    }

    State play(const State& state, int pit) const {
        using Bytes = std::array<std::uint8_t, sizeof(State)>;
        const Seeds seeds = state.own.pits[pit];
        auto bytes = std::bit_cast<Bytes>(state);
        const auto drops = std::bit_cast<Bytes>(m_laps[seeds][pit]);
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            bytes[index] += drops[index];
        }
        auto [own, other] = std::bit_cast<State>(bytes);
        own.kazan += std::exchange(other.pits[other.tuzdyk], 0);
        other.kazan += std::exchange(own.pits[own.tuzdyk], 0);
        if (const int last = landingOf(pit, seeds) - length; last >= 0) {
            const bool claims = other.pits[last] == 3 && other.tuzdyk == noTuzdyk &&
                                last != length - 1 && last != own.tuzdyk;
            other.tuzdyk = claims ? static_cast<std::uint8_t>(last) : other.tuzdyk;
            if (claims || other.pits[last] % 2 == 0) {
                own.kazan += std::exchange(other.pits[last], 0);
            }
        }
        return {other, own};
    }

    std::array<std::array<State, length>, totalSeeds + 1> m_laps{};
};

} // namespace mancala::packed
