#pragma once

#include "platform/cue.hpp"
#include "sound/tune.hpp"

// Every sound of the game. It is in C major, so that the cues agree with the music and each other.

namespace wonderland {

inline constexpr int sound_count = static_cast<int>(Sound::medal) + 1;

/// The steps at which a tick and a combo stop rising, since any higher would be shrill.
inline constexpr int highest_tick = 20;
inline constexpr int highest_combo = 9;

[[nodiscard]] Tune cue_tune(Cue cue);

/// The seconds after which the waltz begins again, while its last notes still ring.
inline constexpr double waltz_lap = 51.2;

[[nodiscard]] Tune waltz_tune();

} // namespace wonderland
