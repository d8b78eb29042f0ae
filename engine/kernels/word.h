#pragma once

#include "engine/core/board.h"
#include "engine/core/features.h"

#include <bit>
#include <cstring>

/// Eight hollows in one 64-bit word, a byte each, so that one addition sows a whole row.
namespace mancala::packed {

static_assert(std::endian::native == std::endian::little, "a word's bytes are copied in order");

using Word = std::uint64_t;

inline constexpr Word everyByte = 0x0101010101010101U;
inline constexpr Word topBits = 0x8080808080808080U;

constexpr Word seedsAt(int place, Seeds seeds) {
    return static_cast<Word>(seeds) << (8 * place);
}

constexpr Seeds seedsIn(Word row, int place) {
    return static_cast<Seeds>((row >> (8 * place)) & 0xffU);
}

constexpr Word without(Word row, int place) {
    return row & ~seedsAt(place, 0xff);
}

constexpr Seeds sumOf(Word row) {
    return static_cast<Seeds>((row * everyByte) >> 56U);
}

/// The top bit of each byte that holds at least so many seeds. None may hold over 127.
constexpr Word holding(Word row, Seeds least) {
    return (row + everyByte * static_cast<Word>(128 - least)) & topBits;
}

/// How many bytes have their top bit set.
constexpr int countOf(Word flags) {
    return sumOf(flags >> 7U);
}

constexpr int firstOf(Word flags) {
    return std::countr_zero(flags) / 8;
}

constexpr Word mirrored(Word row) {
    row = (row & 0x00ff00ff00ff00ffU) << 8U | ((row >> 8U) & 0x00ff00ff00ff00ffU);
    row = (row & 0x0000ffff0000ffffU) << 16U | ((row >> 16U) & 0x0000ffff0000ffffU);
    return std::rotl(row, 32);
}

/// A board of two rows of six, as its mover sees it. In each word come the pits in sowing order,
/// then the store, then a byte that is 1 in South's row.
struct alignas(16) TwoRows {
    static constexpr int length = 6;
    static constexpr int store = 6;
    static constexpr Word pits = 0x0000ffffffffffffU;
    static constexpr Word southFlag = seedsAt(7, 1);

    Word own;
    Word other;

    static TwoRows from(const std::uint8_t* allPits, BySide<Seeds> stores, Side mover) {
        BySide<Word> rows{{southFlag, 0}};
        for (const Side side : bothSides) {
            std::memcpy(&rows[side], side == Side::South ? allPits : allPits + length, length);
            rows[side] |= seedsAt(store, stores[side]);
        }
        return {rows[mover], rows[!mover]};
    }

    Side mover() const { return (own & southFlag) != 0 ? Side::South : Side::North; }
    Seeds lead() const { return seedsIn(own, store) - seedsIn(other, store); }
    Seeds rowLead() const { return sumOf(own & pits) - sumOf(other & pits); }
    Seeds seedsInPlay() const { return sumOf((own + other) & pits); }
    TwoRows turned() const { return {other, own}; }

    /// Each side has taken its own row.
    TwoRows swept() const {
        const auto sweep = [](Word row) {
            return (row & ~pits) + seedsAt(store, sumOf(row & pits));
        };
        return {sweep(own), sweep(other)};
    }

    Features features() const {
        constexpr std::size_t half = length + 1;
        Features features; // clearing the slots that are not used would cost more than the rest
        features.size = 2 * half;
        std::memcpy(features.counts.data(), &own, sizeof own);
        std::memcpy(features.counts.data() + half, &other, sizeof other);
        return features;
    }

    bool operator==(const TwoRows&) const = default;
};

} // namespace mancala::packed
