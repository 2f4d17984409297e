#include "sound/audio_device.hpp"

#include "platform/clock.hpp"

#include <SDL_mixer.h>

#include <thread>

namespace wonderland {
namespace {

constexpr int usual_rate = 48000;
/// Waking for a buffer costs more than filling it, so a smaller one would cost more.
constexpr int buffer_samples = 1024;
/// Everything goes through SDL_mixer this much too quiet, so that its sums stay under full scale.
constexpr float headroom = 16;
/// One buffer fades out, and the others push it through the device.
constexpr int goodbye_buffers = 3;
constexpr Millis longest_goodbye{250};

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA sets the signature.
void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

/// ALSA writes many lines to stderr about a missing device, unless it is given a handler. That
/// lasts while the library stays loaded.
Handle<void, SDL_UnloadObject> hushed_alsa() {
    using SetHandler = int (*)(decltype(&ignore_complaint));
    Handle<void, SDL_UnloadObject> alsa(SDL_LoadObject("libasound.so.2"));
    if (void* setter = alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<SetHandler>(setter)(ignore_complaint);
    }
    return alsa;
}

template <void (AudioDevice::*Member)(std::span<float>)>
void call_back(void* device, Uint8* stream, int bytes) {
    (static_cast<AudioDevice*>(device)->*Member)(
        {reinterpret_cast<float*>(stream), bytes / sizeof(float)});
}

} // namespace

AudioSubsystem::AudioSubsystem()
    : alsa_(hushed_alsa()), started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {}

AudioSubsystem::~AudioSubsystem() {
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void AudioDevice::FreeChunk::operator()(Mix_Chunk* chunk) const {
    Mix_FreeChunk(chunk);
}

AudioDevice::AudioDevice(MusicStream& music) : music_(music) {
    // Taking the device's own rate saves resampling.
    if (Mix_OpenAudioDevice(usual_rate, AUDIO_F32SYS, 1, buffer_samples, nullptr,
                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) != 0) {
        throw_sdl_error("can't open an audio device");
    }
    Mix_QuerySpec(&rate_, nullptr, nullptr);
    Mix_AllocateChannels(channel_count);
    Mix_SetPostMix(call_back<&AudioDevice::finish_mix>, this);
    Mix_HookMusic(call_back<&AudioDevice::play_music>, this);
}

AudioDevice::~AudioDevice() {
    if (is_sounding()) {
        // A device that has stalled never asks for them, so the wait has an end.
        closing_ = true;
        const Instant deadline = clock_now() + longest_goodbye;
        while (closing_buffers_ < goodbye_buffers && clock_now() < deadline) {
            std::this_thread::sleep_for(Millis{2});
        }
    }
    Mix_HaltChannel(-1);
    Mix_HookMusic(nullptr, nullptr);
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
}

void AudioDevice::play(const Tune& tune, float gain) {
    for (int channel = 0; channel < channel_count; ++channel) {
        if (Mix_Playing(channel) == 0) {
            clips_[channel].chunk.reset();
            clips_[channel] = {};
        }
    }
    const int channel = Mix_GroupAvailable(-1);
    if (channel < 0) {
        return;
    }
    Clip& clip = clips_.at(channel);
    clip.samples = tune.render(rate_);
    for (float& sample : clip.samples) {
        sample *= gain / headroom;
    }
    clip.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()),
                                       static_cast<Uint32>(std::span(clip.samples).size_bytes())));
    Mix_PlayChannel(channel, clip.chunk.get(), 0);
}

bool AudioDevice::is_sounding() const {
    return music_.is_playing() || Mix_Playing(-1) > 0;
}

void AudioDevice::play_music(std::span<float> samples) {
    music_.play(samples, rate_);
    for (float& sample : samples) {
        sample /= headroom;
    }
}

void AudioDevice::finish_mix(std::span<float> samples) {
    for (float& sample : samples) {
        sample *= headroom;
    }
    limiter_.limit(samples);
    if (closing_) {
        for (float& sample : samples) {
            openness_ -= 1.0 / buffer_samples;
            sample *= static_cast<float>(soft_ramp(openness_));
        }
        ++closing_buffers_;
    }
}

} // namespace wonderland
