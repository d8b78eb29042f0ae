#pragma once

#include "engine/bao/bao_variant.h"
#include "engine/game/rule_set.h"
#include "engine/json/json.h"
#include "engine/master/backend.h"
#include "engine/sowing/position.h"

/// Each of these completes a rule set with the code that plays it, and has a source file in which
/// search is compiled for that code.
namespace mancala {

/// With no backend, `master` and perft get a kernel made from the rule file.
RuleSet playedOnSmallBoard(RuleSet set, SharedBackend<sowing::Position> backend);
RuleSet playedOnLargeBoard(RuleSet set);

/// Nothing, unless the file gives the very rules for which a kernel was written.
std::optional<RuleSet> playedByTunedKernel(const Json& file, RuleSet set);

RuleSet playedAsBao(const bao::Variant& variant, RuleSet set);
RuleSet playedAsSimpleBao(RuleSet set);

} // namespace mancala
