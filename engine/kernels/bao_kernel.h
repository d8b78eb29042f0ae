#pragma once

#include "engine/kernels/bao_run.h"
#include "engine/kernels/kernel.h"

namespace mancala::packed {

/// Bao la Kiswahili. Where moves start follows rules/bao_starts.cpp, a whole row at a time.
class BaoKernel {
public:
    using Position = bao::Position;
    using State = BaoBoard;
    using Children = FewChildren<State, std::size_t{2} * bao::ringLength>;
    static constexpr bool alternates = true;

    State pack(const Position& position) const {
        const Side mover = position.mover;
        return {std::bit_cast<BaoRing>(position.own()),
                std::bit_cast<BaoRing>(position.other()),
                position.aside[mover],
                position.aside[!mover],
                position.ownsHouse[mover],
                position.ownsHouse[!mover],
                position.blocked,
                mover};
    }
    Side mover(const State& state) const { return state.mover; }
    std::uint64_t hash(const State& state) const {
        const auto words = std::bit_cast<std::array<Word, 5>>(state);
        return hashOf({words[0], words[1], words[2], words[3], words[4]});
    }

    void expand(const State& state, Children& children) const {
        if (isOver(state)) {
            return;
        }
        if (state.ownHand > 0) {
            expandNamua(state, children);
        } else {
            expandMtaji(state, children);
        }
    }

    bool isOver(const State& state) const {
        return state.own.front == 0 || state.other.front == 0 || state.drawn ||
               (state.ownHand == 0 && ((state.own.front | state.own.back) & ~everyByte) == 0);
    }
    int result(const State& state) const {
        if (state.drawn) {
            return 0;
        }
        return state.other.front == 0 ? 1 : -1;
    }
    RepetitionRule repetition() const { return {3}; }
    void endByRepetition(State& state) const { state.drawn = true; }

    Seeds lead(const State& state) const {
        return 2 * (sumOf(state.own.front + state.own.back) + state.ownHand) - bao::totalSeeds;
    }

    /// An empty front row loses, and seeds in the back row cannot be captured.
    int prospects(const State& state) const {
        const auto worth = [](const BaoRing& ring, bool housed) {
            return 60 * countOf(holding(ring.front, 1)) + 20 * sumOf(ring.back) +
                   (housed ? 150 : 0);
        };
        return worth(state.own, state.ownHouse) - worth(state.other, state.otherHouse);
    }

    Features features(const State& state) const {
        constexpr std::size_t pits = std::size_t{2} * bao::ringLength;
        Features features;
        features.size = pits;
        std::memcpy(features.counts.data(), &state, pits);
        features.add(state.ownHand);
        features.add((state.ownHouse ? 1 : 0) + (state.otherHouse ? 2 : 0));
        features.add(state.blocked + 1);
        return features;
    }

private:
    static constexpr Word house = seedsAt(bao::nyumba, 0x80);

    /// The occupied front pits that face seeds.
    static Word markers(const BaoRing& own, const BaoRing& other) {
        return holding(own.front, 1) & holding(mirrored(other.front), 1);
    }

    /// Calls `visit(place, way, landing)` for each capturing start of mtaji.
    template <class Visit>
    static void forMtajiCaptures(const BaoRing& own, const BaoRing& other, const Visit& visit) {
        const BaoRing targets{markers(own, other), 0};
        if (targets.front == 0) {
            return;
        }
        for (const bool front : {true, false}) {
            const Word row = front ? own.front : mirrored(own.back);
            for (Word pits = holding(row, 2) & ~holding(row, bao::ringLength); pits != 0;
                 pits &= pits - 1) {
                const int place = front ? firstOf(pits) : bao::behind(firstOf(pits));
                for (const bao::Way way : bao::bothWays) {
                    const int landing = bao::along(place, bao::directionOf(place, way),
                                                   seedsIn(row, firstOf(pits)));
                    if (targets[landing] != 0) {
                        visit(place, way, landing);
                    }
                }
            }
        }
    }

    static std::int8_t takasia(const State& state) {
        Word threatened = 0;
        forMtajiCaptures(state.other, state.own, [&](int /*place*/, bao::Way /*way*/, int landing) {
            threatened |= seedsAt(bao::facing(landing), 0x80);
        });
        bool exempt = !std::has_single_bit(threatened) || (threatened == house && state.ownHouse) ||
                      threatened == holding(state.own.front, 1) ||
                      threatened == holding(state.own.front, 2);
        if (!exempt) {
            forMtajiCaptures(state.own, state.other, [&](auto... /*start*/) { exempt = true; });
        }
        return exempt ? bao::nowhere : static_cast<std::int8_t>(firstOf(threatened));
    }

    template <bool Namua, bool Capturing>
    static void add(const State& state, int place, bao::Way way, Children& children) {
        using Run = BaoRun<Namua, Capturing>;
        Run run(state, place, way);
        const auto end = run.run();
        if (end == Run::End::Never) {
            return;
        }
        State next = run.passed();
        if (!Capturing && next.ownHand + next.otherHand == 0) {
            next.blocked = takasia(next);
        }
        children.add(next, Namua);
        if (Capturing && end == Run::End::InHouse && run.safari() != Run::End::Never) {
            children.add(run.passed(), Namua);
        }
    }

    /// A lone kichwa may not be sown outwards.
    template <bool Namua>
    static void addTakatas(const State& state, Word frontPits, Children& children) {
        const Word occupied = holding(state.own.front, 1);
        for (; frontPits != 0; frontPits &= frontPits - 1) {
            if (occupied != seedsAt(bao::leftKichwa, 0x80)) {
                add<Namua, false>(state, firstOf(frontPits), bao::Way::Left, children);
            }
            if (occupied != seedsAt(bao::rightKichwa, 0x80)) {
                add<Namua, false>(state, firstOf(frontPits), bao::Way::Right, children);
            }
        }
    }

    static Word namuaTakataPits(const State& state) {
        const Word occupied = holding(state.own.front, 1);
        if (!state.ownHouse) {
            const Word plural = holding(state.own.front, 2);
            return plural != 0 ? plural : occupied;
        }
        const bool rests = state.own[bao::nyumba] >= bao::fullHouse && occupied != house;
        return rests ? occupied & ~house : occupied;
    }

    static void expandNamua(const State& state, Children& children) {
        Word pits = markers(state.own, state.other);
        if (pits == 0) {
            addTakatas<true>(state, namuaTakataPits(state), children);
        }
        for (; pits != 0; pits &= pits - 1) {
            for (const bao::Way kichwa : bao::bothWays) {
                if (bao::forcedKichwa(firstOf(pits)).value_or(kichwa) == kichwa) {
                    add<true, true>(state, firstOf(pits), kichwa, children);
                }
            }
        }
    }

    static void expandMtaji(const State& state, Children& children) {
        bool captures = false;
        forMtajiCaptures(state.own, state.other, [&](int place, bao::Way way, int /*landing*/) {
            captures = true;
            add<false, true>(state, place, way, children);
        });
        if (captures) {
            return;
        }
        if (const Word plural = holding(state.own.front, 2); plural != 0) {
            const bool free = state.blocked == bao::nowhere;
            addTakatas<false>(state, free ? plural : without(plural, state.blocked), children);
            return;
        }
        for (Word pits = holding(mirrored(state.own.back), 2); pits != 0; pits &= pits - 1) {
            for (const bao::Way way : bao::bothWays) {
                add<false, false>(state, bao::behind(firstOf(pits)), way, children);
            }
        }
    }
};

} // namespace mancala::packed
