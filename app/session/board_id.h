#pragma once

#include "archive/store/played_rules.h"
#include "engine/library/registry.h"

namespace mancala {

/// QML names a rule set as "kalah:6-seeds", or by the game alone for its usual one. It may be
/// a guest, which has no folder and so no page.
const RuleSet& boardNamed(const QString& id);
QString idOf(const RuleSet& board);
/// The board's rule file has been changed since these rules were its own.
bool isSuperseded(const RuleSet& rules);
/// As the store names it.
BoardKey keyOf(const RuleSet& board);

} // namespace mancala
