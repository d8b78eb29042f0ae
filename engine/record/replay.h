#pragma once

#include "engine/record/collection.h"
#include "engine/record/splitter.h"

namespace mancala::ogn {

inline constexpr int deepestNesting = 200;

/// Plays a game's tokens into `record`, which has its tags and no moves yet.
FiledGame replay(Record record, const GameText& text);

} // namespace mancala::ogn
