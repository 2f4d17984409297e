#pragma once

#include "engine/base/time.hpp"
#include "platform/jobs.hpp"
#include "sound/audio_device.hpp"
#include "sound/tunes.hpp"

namespace wonderland {

/// The game's sound. When something is first to be heard it starts SDL's audio driver, and a job
/// opens the device, which is closed after a long silence. Nothing here throws or waits for the
/// device. With none it is silent.
///
/// Make and use one at a time, on the main thread, and destroy it there before `SDL_Quit`.
class SoundPlayer {
public:
    /// `patience` is how long a silence closes the device, and how long a missing one is let be.
    explicit SoundPlayer(Jobs& jobs, Millis patience = Millis{30'000});
    ~SoundPlayer();

    /// At a volume from 0 to 100. Cues of one sound that come within 20 ms are played as one.
    void play(Cue cue, int percent = 100);
    /// Fades the music to a volume, resuming where it was. Call it in every frame, since it also
    /// notices a long silence.
    void keep_music_at(int percent);
    /// Has a job read the score, and fades over to it, unless it is the one that is playing. One
    /// with errors is reported on stderr, and the music stays as it was.
    void change_music(const std::filesystem::path& score);

private:
    struct Output;

    /// Has a job open the device, if need be, and play the cue, if there is one.
    void open_and_play(std::optional<Cue> cue, float gain);

    Jobs& jobs_;
    Millis patience_;
    std::shared_ptr<Output> output_;
    std::optional<AudioSubsystem> driver_;
    Instant driver_tried_at_;
    Instant used_at_;
    std::filesystem::path score_;
    float music_gain_ = 0;
    std::array<Instant, sound_count> played_at_{};
};

} // namespace wonderland
