#pragma once

#include "engine/base/time.hpp"
#include "platform/cue.hpp"

#include <memory>

namespace wonderland {

/// The park's sound. When something is first to be heard it starts SDL's audio driver, and a thread
/// of its own opens the device, which it closes after a long silence. Nothing here throws or waits
/// for the device. With none it is silent.
///
/// Make and use one at a time, on the main thread, and destroy it there before `SDL_Quit`. It
/// starts with both volumes full and the music off.
class SoundPlayer {
public:
    SoundPlayer();
    /// `patience` is how long a silence closes the device, and how long a missing one is let be.
    explicit SoundPlayer(Millis patience);
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;
    ~SoundPlayer();

    /// Cues of one sound that come within 20 ms are played as one.
    void play(Cue cue);

    /// Each from 0 to 100. The music glides there, and cues that have begun finish as they are.
    void set_volumes(int effects_percent, int music_percent);

    /// Fades the music in or out, resuming where it was. Like `set_volumes`, it is cheap to call in
    /// every frame.
    void set_music(bool playing);

private:
    class Worker;

    void pass_on_music();

    std::unique_ptr<Worker> worker_;
    float effects_gain_ = 1;
    float music_gain_ = 1;
    bool music_playing_ = false;
};

} // namespace wonderland
