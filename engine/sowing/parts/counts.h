#pragma once

#include "engine/core/board.h"
#include "engine/json/json.h"

#include <algorithm>
#include <bit>

namespace mancala::sowing {

/// A set of seed counts, as a mask. Its two highest bits stand for all larger even and odd counts.
class Counts {
public:
    static constexpr Seeds largestListed = 61;

    static constexpr Counts none() { return Counts(0); }
    static constexpr Counts even() { return Counts(0x5555555555555554U); }
    static constexpr Counts odd() { return Counts(0xaaaaaaaaaaaaaaaaU); }
    static constexpr Counts exactly(Seeds seeds) { return Counts(std::uint64_t{1} << seeds); }
    static constexpr Counts atLeast(Seeds seeds) { return Counts(~std::uint64_t{0} << seeds); }

    /// Any count, nought included.
    constexpr Counts() = default;

    bool has(Seeds seeds) const {
        return (m_bits >> (seeds <= largestListed ? seeds : largestListed + 1 + seeds % 2) & 1U) !=
               0;
    }
    bool isAny() const { return *this == Counts(); }
    /// The one count in the set, or else 0.
    Seeds only() const {
        const int lowest = std::countr_zero(m_bits);
        return lowest <= largestListed && m_bits >> lowest == 1 ? lowest : 0;
    }
    /// If the set is every count from some number up.
    std::optional<Seeds> lowerBound() const;
    /// Those up to `largestListed`.
    std::vector<Seeds> listed() const;

    Counts operator|(Counts other) const { return Counts(m_bits | other.m_bits); }
    Counts operator-(Counts other) const { return Counts(m_bits & ~other.m_bits); }
    bool operator==(const Counts&) const = default;

private:
    constexpr explicit Counts(std::uint64_t bits) : m_bits(bits) {}

    std::uint64_t m_bits = ~std::uint64_t{0};
};

/// Any count, if the object has no such key.
Counts readCounts(const Json& object, std::string_view key);

} // namespace mancala::sowing
