#pragma once

#include "platform/sdl.hpp"
#include "sound/limiter.hpp"
#include "sound/music_stream.hpp"

#include <array>
#include <atomic>
#include <memory>
#include <span>
#include <vector>

struct Mix_Chunk; // NOLINT(readability-identifier-naming): SDL_mixer names it.

namespace wonderland {

/// Starts SDL's audio driver. SDL counts its subsystems with no lock, so this belongs to the main
/// thread. It leaves opening a device to an `AudioDevice`, on any thread.
class AudioSubsystem {
public:
    AudioSubsystem();
    AudioSubsystem(const AudioSubsystem&) = delete;
    AudioSubsystem& operator=(const AudioSubsystem&) = delete;
    ~AudioSubsystem();

    [[nodiscard]] bool has_started() const { return started_; }

private:
    Handle<void, SDL_UnloadObject> alsa_;
    bool started_;
};

/// SDL_mixer on an open device: tunes on its channels, a stream as its music, and a limiter
/// after both. There can be one at a time, while an `AudioSubsystem` has started.
class AudioDevice {
public:
    /// Opens the device, which may take long. It throws if there is none.
    explicit AudioDevice(MusicStream& music);
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    /// Quickly fades out whatever still sounds.
    ~AudioDevice();

    /// With every channel busy the tune is left out, because cutting another short would click.
    void play(const Tune& tune, float gain);

    [[nodiscard]] bool is_sounding() const;

private:
    static constexpr int channel_count = 32;

    struct FreeChunk {
        void operator()(Mix_Chunk* chunk) const;
    };
    struct Clip {
        std::vector<float> samples;
        std::unique_ptr<Mix_Chunk, FreeChunk> chunk;
    };

    // These two run on SDL's audio thread.
    void play_music(std::span<float> samples);
    void finish_mix(std::span<float> samples);

    MusicStream& music_;
    int rate_ = 0;
    std::array<Clip, channel_count> clips_;
    Limiter limiter_;
    std::atomic<bool> closing_ = false;
    std::atomic<int> closing_buffers_ = 0;
    double openness_ = 1;
};

} // namespace wonderland
