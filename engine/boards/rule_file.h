#pragma once

#include "engine/game/rule_set.h"

namespace mancala {

inline constexpr std::size_t largestRuleFile = 65'536;

/// Where a rule file came from, and what it is to be called.
struct RuleFileSource {
    std::string path; ///< for messages
    std::string game;
    std::string rules;
    /// Finds the weights that were trained for the rules of a digest. It may be empty.
    std::function<RuleSet::Weights(const std::string& digest)> weightsFor;
};

/// The error names the file, the place and the cause. The rule set has no levels yet.
Result<RuleSet> ruleSetFrom(std::string_view text, const RuleFileSource& source);

/// A match's first round, as a game by itself. Other rules come back as they are.
RuleSet firstRoundOf(RuleSet set);
/// Whether their files differ in nothing but what follows a round.
bool shareFirstRound(const RuleSet& one, const RuleSet& other);

} // namespace mancala
