#pragma once

#include "engine/record/collection.h"

namespace mancala::ogn {

/// One game, in lines of at most 79 bytes unless a word or a tag is longer.
std::string write(const Record& record);
std::string write(const Collection& games);

/// Why Aualé would misread the game as it is written; nothing if it would not.
std::optional<Phrase> troubleForAuale(const Record& record);

} // namespace mancala::ogn
