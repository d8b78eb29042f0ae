#pragma once

#include "engine/kernels/word.h"

#include <span>
#include <utility>

/// Numbers the ways to lay seeds in pits, without gaps. Boards of fewer seeds come first.
namespace mancala::endgame {

inline constexpr int pitCount = 2 * packed::TwoRows::length;
inline constexpr Seeds mostRanked = 72;

/// [n][k] is the number of ways to lay fewer than n seeds in k + 1 pits.
template <std::size_t MostSeeds, std::size_t Pits>
constexpr auto countLayings() {
    std::array<std::array<std::uint64_t, Pits>, MostSeeds + 2> ways{};
    for (std::size_t seeds = 1; seeds < ways.size(); ++seeds) {
        for (std::size_t pit = 0; pit < Pits; ++pit) {
            ways[seeds][pit] = ways[seeds - 1][pit] + (pit == 0 ? 1 : ways[seeds][pit - 1]);
        }
    }
    return ways;
}

inline constexpr auto layings = countLayings<mostRanked, pitCount>();
/// Its largest counts overflow, but lie far beyond any table that is allowed.
inline constexpr auto layingsOfAnyBoard = countLayings<24, 48>();

/// Of any number of pits, taken from `first` and round to it again.
inline std::uint64_t rankOf(std::span<const std::uint8_t> pits, std::size_t first) {
    std::uint64_t rank = 0;
    std::size_t seeds = 0;
    for (std::size_t place = 0, pit = first; place < pits.size(); ++place) {
        seeds += pits[pit];
        rank += layingsOfAnyBoard[seeds][place];
        pit = pit + 1 == pits.size() ? 0 : pit + 1;
    }
    return rank;
}

/// Lays out the board of that rank, which has so many seeds.
inline void layOut(std::span<std::uint8_t> pits, std::uint64_t rank, Seeds seeds) {
    for (std::size_t pit = pits.size() - 1; pit > 0; --pit) {
        rank -= layingsOfAnyBoard[seeds][pit];
        pits[pit] = 0;
        for (; seeds > 0 && layingsOfAnyBoard[seeds][pit - 1] > rank; --seeds) {
            ++pits[pit];
        }
    }
    pits[0] = static_cast<std::uint8_t>(seeds);
}

/// Changes a board into that of the next rank, which must have as many seeds.
inline void layOutNext(std::span<std::uint8_t> pits) {
    std::size_t giver = 1;
    while (pits[giver] == 0) {
        ++giver;
    }
    --pits[giver];
    pits[giver - 1] = static_cast<std::uint8_t>(std::exchange(pits[0], 0) + 1);
}

// The same for two packed rows of six.

constexpr std::uint64_t boardsUpTo(Seeds seeds) {
    return layings[seeds + 1].back();
}

/// Stores and the side to move play no part: the mover's pits come first.
inline std::uint64_t rankOf(const packed::TwoRows& board) {
    using namespace packed;
    const Word ownSums = (board.own & TwoRows::pits) * everyByte;
    const Word otherSums = ((board.other & TwoRows::pits) + (ownSums >> 56U)) * everyByte;
    std::uint64_t rank = 0;
    for (int pit = 0; pit < TwoRows::length; ++pit) {
        rank += layings[seedsIn(ownSums, pit)][pit] +
                layings[seedsIn(otherSums, pit)][TwoRows::length + pit];
    }
    return rank;
}

/// The same in half the steps, for a board of a table. Two running totals at once, as they lie in a
/// word, and the place of that pair make an index.
inline std::uint32_t smallRankOf(const packed::TwoRows& board) {
    using namespace packed;
    constexpr std::size_t mostSeeds = 24;
    constexpr std::size_t betweenPairs = 32;
    static constexpr auto ofPairs = [] {
        std::array<std::uint32_t, (mostSeeds + 1) << 8U> ranks{};
        for (std::size_t second = 0; second <= mostSeeds; ++second) {
            for (std::size_t first = 0; first <= second; ++first) {
                for (std::size_t pair = 0; pair < TwoRows::length; ++pair) {
                    ranks[(second << 8U) + first + betweenPairs * pair] =
                        static_cast<std::uint32_t>(layings[first][2 * pair] +
                                                   layings[second][2 * pair + 1]);
                }
            }
        }
        return ranks;
    }();
    const Word ownSums = (board.own & TwoRows::pits) * everyByte;
    const Word otherSums = ((board.other & TwoRows::pits) + (ownSums >> 56U)) * everyByte;
    std::uint32_t rank = 0;
    for (std::size_t pair = 0; pair < 3; ++pair) {
        rank += ofPairs[(ownSums >> (16 * pair) & 0xffffU) + betweenPairs * pair] +
                ofPairs[(otherSums >> (16 * pair) & 0xffffU) + betweenPairs * (pair + 3)];
    }
    return rank;
}

/// The board of that rank, with empty stores.
inline packed::TwoRows boardAt(std::uint64_t rank) {
    using namespace packed;
    TwoRows board{};
    Seeds upToHere = 0;
    while (boardsUpTo(upToHere) <= rank) {
        ++upToHere;
    }
    for (int pit = pitCount - 1; pit >= 0; --pit) {
        rank -= layings[upToHere][pit];
        Seeds before = pit == 0 ? 0 : upToHere;
        while (before > 0 && layings[before][pit - 1] > rank) {
            --before;
        }
        (pit < TwoRows::length ? board.own : board.other) +=
            seedsAt(pit % TwoRows::length, upToHere - before);
        upToHere = before;
    }
    return board;
}

/// The board of the rank before, which must have as many seeds.
inline packed::TwoRows boardBefore(packed::TwoRows board) {
    using namespace packed;
    const auto rowOf = [&](int pit) -> Word& {
        return pit < TwoRows::length ? board.own : board.other;
    };
    const int first = board.own != 0 ? firstOf(board.own) : TwoRows::length + firstOf(board.other);
    assert(first >= 0 && first < pitCount - 1);
    const Seeds seeds = seedsIn(rowOf(first), first % TwoRows::length);
    rowOf(first) = without(rowOf(first), first % TwoRows::length);
    rowOf(first + 1) += seedsAt((first + 1) % TwoRows::length, 1);
    board.own += seedsAt(0, seeds - 1);
    return board;
}

} // namespace mancala::endgame
