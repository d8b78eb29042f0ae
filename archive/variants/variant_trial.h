#pragma once

#include "archive/variants/rule_draft.h"
#include "engine/analysis/self_play_words.h"

namespace mancala {

/// Plays a draft's rules against themselves: what self-play says of any board, and then whether a
/// game can go on for ever. The rules must make sense. Nothing if the control stopped it.
std::optional<SelfPlayAccount> tryOut(const RuleDraft& draft, const SearchControl& control = {});

} // namespace mancala
