#pragma once

#include "platform/cue.hpp"
#include "sound/tune.hpp"

// Every cue of the game. They are in C major, and are moved into the key of the music.

namespace wonderland {

inline constexpr int sound_count = static_cast<int>(Sound::finale) + 1;

/// The steps at which a tick and a combo stop rising, since any higher would be shrill.
inline constexpr int highest_tick = 20;
inline constexpr int highest_combo = 9;
/// The steps at which a find, and the sounds of an ending, stop growing.
inline constexpr int fullest_find = 7;
inline constexpr int fullest_ending = 5;

[[nodiscard]] Tune cue_tune(Cue cue);

} // namespace wonderland
