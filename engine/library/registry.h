#pragma once

#include "engine/boards/rule_file.h"

/// The games of the program and of the user. Each is loaded when it is first asked for, from any
/// thread, and what is returned stays valid as long as the program runs.
namespace mancala {

using RuleSets = std::vector<std::reference_wrapper<const RuleSet>>;

/// With no `rules`, the game's usual rule set. The error of a bad folder says what is wrong in it.
Result<const RuleSet*> findRuleSet(std::string_view game, std::string_view rules = {});
/// The usual one comes first.
Result<RuleSets> ruleSetsOf(std::string_view game);
/// The usual rule set of the game that is listed first.
const RuleSet& firstGame();
bool isUsual(const RuleSet& rules);

bool isRuleFilePath(std::string_view game);
/// For the command line, where the path of a rule file may stand for a game.
Result<const RuleSet*> findRuleSetOrFile(std::string_view game, std::string_view rules = {});

/// The very rules that a game was played by, which may have been corrected since. They are found by
/// their digest in the game's folder, or else made from `file`. No digest means those of the first
/// release. A game or a rule set that the library lacks is not available, whatever `file` holds.
Result<const RuleSet*> findRuleSetAsPlayed(std::string_view game, std::string_view rules,
                                           std::string_view digest, std::string_view file = {});
/// Rules that are in no folder, such as those that a game file carries for a variant that the
/// library lacks. The error is the rule file's.
Result<const RuleSet*> adoptGuestRules(const RuleFileSource& source, const std::string& file);
/// The latest that were adopted under that game's id, or null.
const RuleSet* findGuestRules(std::string_view game);
/// "My Game" is my-game.
std::string gameIdFrom(std::string_view name);

/// Whether every copy of this program has these rules.
bool isShipped(const RuleSet& rules);

/// In that release's order. This loads those games alone.
const RuleSets& firstReleaseRuleSets();

// These load every game, and leave out those of bad folders.

/// The first of each game is its usual one.
RuleSets ruleSets();
/// The usual rule set of each game that has a board.
std::vector<const RuleSet*> games();

} // namespace mancala
