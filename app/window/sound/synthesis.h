#pragma once

#include <cstdint>
#include <vector>

/// The app's sounds, worked out from a few decaying tones. No recording is used.
namespace mancala::sound {

enum class Cue : std::uint8_t { Drop, Capture, Win, Loss, Draw };

inline constexpr int sampleRate = 44'100;

/// One channel. `take` varies the pitch of a knock, so that no two seeds fall alike.
std::vector<std::int16_t> samplesOf(Cue cue, std::uint64_t take);

} // namespace mancala::sound
