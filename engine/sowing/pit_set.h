#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace mancala::sowing {

/// Pits by their index. It iterates in index order, which is the order of the legal moves.
template <std::size_t WordCount>
class PitSetOf {
public:
    struct Iterator {
        PitSetOf rest;

        int operator*() const { return rest.first(); }
        void operator++() {
            std::uint64_t& word = rest.m_words[0] != 0 ? rest.m_words[0] : rest.m_words.back();
            word &= word - 1;
        }
        bool operator==(const Iterator&) const = default;
    };

    PitSetOf() = default;
    /// Between the two sizes. Only the sets of a small board are ever narrowed.
    template <std::size_t Other>
    PitSetOf(const PitSetOf<Other>& other) : m_words{other.word(0)} {}

    /// The first 64 pits, from the lowest bit.
    static PitSetOf ofBits(std::uint64_t bits) {
        PitSetOf pits;
        pits.m_words[0] = bits;
        return pits;
    }

    static PitSetOf range(int first, int count) {
        PitSetOf pits;
        for (int pit = first; pit < first + count; ++pit) {
            pits.add(pit);
        }
        return pits;
    }

    /// A store may be asked about, and is in no set.
    bool has(int hollow) const {
        const auto index = static_cast<unsigned>(hollow);
        if constexpr (WordCount == 1) {
            return (m_words[0] >> index & 1U) != 0;
        } else {
            return index / 64 < WordCount && (m_words[index / 64] >> index % 64 & 1U) != 0;
        }
    }
    void add(int pit) {
        const auto index = static_cast<unsigned>(pit);
        m_words[WordCount == 1 ? 0 : index / 64] |= std::uint64_t{1} << index % 64;
    }

    void remove(int pit) { *this = *this - range(pit, 1); }

    bool empty() const { return (m_words[0] | m_words.back()) == 0; }
    int size() const { return std::popcount(word(0)) + std::popcount(word(1)); }
    int first() const {
        return WordCount == 1 || m_words[0] != 0 ? std::countr_zero(m_words[0])
                                                 : 64 + std::countr_zero(m_words.back());
    }
    std::uint64_t word(std::size_t index) const { return index < WordCount ? m_words[index] : 0; }

    PitSetOf operator|(PitSetOf other) const {
        return with(other, [](auto own, auto its) { return own | its; });
    }
    PitSetOf operator&(PitSetOf other) const {
        return with(other, [](auto own, auto its) { return own & its; });
    }
    PitSetOf operator^(PitSetOf other) const {
        return with(other, [](auto own, auto its) { return own ^ its; });
    }
    PitSetOf operator-(PitSetOf other) const {
        return with(other, [](auto own, auto its) { return own & ~its; });
    }
    bool operator==(const PitSetOf&) const = default;

    Iterator begin() const { return {*this}; }
    Iterator end() const { return {}; }

private:
    static_assert(WordCount == 1 || WordCount == 2);

    template <class Operation>
    PitSetOf with(PitSetOf other, Operation operation) const {
        for (std::size_t index = 0; index < WordCount; ++index) {
            other.m_words[index] = operation(m_words[index], other.m_words[index]);
        }
        return other;
    }

    std::array<std::uint64_t, WordCount> m_words{};
};

using PitSet = PitSetOf<2>;

} // namespace mancala::sowing
