#pragma once

#include "sound/score.hpp"

#include <atomic>
#include <mutex>
#include <span>

namespace wonderland {

/// Plays a score round and round. Turned down to nothing it stops, and keeps its place.
class MusicStream {
public:
    /// The seconds that a change of gain takes.
    static constexpr double fade = 0.5;

    /// Fades to a gain from 0 to 1. It may be called while another thread plays.
    void fade_to(float gain) { wanted_ = gain; }

    /// Fades out what is playing, and then fades this in from its start. It may be called while
    /// another thread plays, and is where an earlier score is freed.
    void change_to(Score score);

    /// Whether it is playing, or has yet to fade out. Any thread may ask.
    [[nodiscard]] bool is_playing() const { return wanted_ > 0 || audible_; }

    /// Overwrites `samples` with the next stretch of music. It never waits or allocates.
    void play(std::span<float> samples, int rate);

private:
    [[nodiscard]] double gain() const;
    void take_next();

    Score score_;
    std::mutex next_mutex_;
    Score next_;
    std::atomic<bool> has_next_ = false;
    std::atomic<float> wanted_ = 0;
    std::atomic<bool> audible_ = false;
    double place_ = 0;
    bool lapped_ = false;
    double fading_from_ = 0;
    float fading_to_ = 0;
    double faded_ = 1;
};

} // namespace wonderland
