#pragma once

#include "engine/core/result.h"
#include "engine/sowing/track.h"

namespace mancala::sowing {

/// The counts, the mover and the fields of the game's captures, always; then, only where they
/// apply, named fields for a race, a set-up or a match, such as "round=2".
std::string formatPosition(const Track& track, const Position& position);

/// The names of the fields that always follow the mover.
std::vector<Phrase> extraFieldsOf(const Description& game);

/// The position as written, before any pass, refill or ending.
Result<Position> parsePosition(const Track& track, std::string_view text);

} // namespace mancala::sowing
