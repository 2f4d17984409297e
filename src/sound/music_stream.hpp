#pragma once

#include "sound/tunes.hpp"

#include <atomic>
#include <span>

namespace wonderland {

/// Plays the waltz round and round. Turned down to nothing it stops, and keeps its place.
class MusicStream {
public:
    /// The seconds that a change of gain takes.
    static constexpr double fade = 0.5;

    /// Fades to a gain from 0 to 1. It may be called while another thread plays.
    void fade_to(float gain) { wanted_ = gain; }

    /// Whether it is playing, or has yet to fade out. Any thread may ask.
    [[nodiscard]] bool is_playing() const { return wanted_ > 0 || audible_; }

    /// Overwrites `samples` with the next stretch of music.
    void play(std::span<float> samples, int rate);

private:
    [[nodiscard]] double gain() const;

    Tune waltz_ = waltz_tune();
    std::atomic<float> wanted_ = 0;
    std::atomic<bool> audible_ = false;
    double place_ = 0;
    bool lapped_ = false;
    double fading_from_ = 0;
    float fading_to_ = 0;
    double faded_ = 1;
};

} // namespace wonderland
