#pragma once

#include "engine/core/phrase.h"

/// The loader's refusals, which speak of a file's keys, for someone who has only answered
/// questions.
namespace mancala {

/// "captures[0].if.in"; empty for the file as a whole.
std::string placeOf(const Phrase& refusal);
Phrase plainCauseOf(const Phrase& refusal);

} // namespace mancala
