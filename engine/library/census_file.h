#pragma once

#include "engine/game/rule_set.h"

#include <span>

namespace mancala {

/// What an attempt to prove a rule set's first round came to.
struct CensusEntry {
    enum class Verdict : std::uint8_t { Unproved, SouthWins, Draw, NorthWins };

    std::string rules;
    std::string digest;
    int secondsAllowed = 0;
    Verdict result = Verdict::Unproved;
    /// From the start, until the result is beyond doubt. A side that can win or draw plays proved
    /// moves, and a side that is lost plays `master`'s.
    std::vector<std::string> line;

    bool isProved() const { return result != Verdict::Unproved; }
    bool operator==(const CensusEntry&) const = default;
};

inline constexpr std::string_view censusFile = "census.json";
inline constexpr std::size_t longestCensusLine = 1000;

std::string censusFileOf(std::span<const CensusEntry> all);

/// Nothing unless the file is sound, and has an entry for these very rules whose line is legal.
std::optional<CensusEntry> censusIn(std::string_view text, const RuleSet& rules);
std::optional<CensusEntry> censusOf(const RuleSet& rules);

} // namespace mancala
