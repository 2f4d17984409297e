#include "sound/sound_player.hpp"

#include "platform/clock.hpp"

#include <cstdio>
#include <mutex>
#include <utility>

namespace wonderland {
namespace {

/// Closer than this, two of a sound would start in one buffer and be heard as one, twice as loud.
constexpr Millis least_gap{20};
/// A cue that waited this long for the device no longer belongs to what the screen shows.
constexpr Millis stale_after{400};

/// Squared, so that equal steps of a slider sound about equal.
float gain_of(int percent) {
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return share * share;
}

} // namespace

/// What the jobs share. They take turns, since opening the device may be slow.
struct SoundPlayer::Output {
    MusicStream music;
    std::atomic<bool> is_open = false;
    std::atomic<int> scores_asked = 0;
    std::mutex mutex;
    int transposition = 0;
    std::optional<AudioDevice> device;
    Instant next_try;
};

SoundPlayer::SoundPlayer(Jobs& jobs, Millis patience)
    : jobs_(jobs), patience_(patience), output_(std::make_shared<Output>()) {}

SoundPlayer::~SoundPlayer() {
    const std::scoped_lock lock(output_->mutex);
    output_->device.reset();
    output_->next_try = Instant::max();
}

void SoundPlayer::play(Cue cue, int percent) {
    if (Instant& last = played_at_[static_cast<std::size_t>(cue.sound)];
        percent > 0 && clock_now() - last >= least_gap) {
        last = clock_now();
        open_and_play(cue, gain_of(percent));
    }
}

void SoundPlayer::keep_music_at(int percent) {
    const bool has_changed = std::exchange(music_gain_, gain_of(percent)) != gain_of(percent);
    output_->music.fade_to(music_gain_);
    if (has_changed && percent > 0) {
        open_and_play(std::nullopt, 0);
    } else if (percent > 0) {
        used_at_ = clock_now();
    } else if (output_->is_open && clock_now() - used_at_ >= patience_) {
        used_at_ = clock_now();
        jobs_.start([output = output_] {
            const std::scoped_lock lock(output->mutex);
            if (output->device && !output->device->is_sounding()) {
                output->device.reset();
                output->is_open = false;
            }
            return true;
        });
    }
}

void SoundPlayer::change_music(const std::filesystem::path& score) {
    if (std::exchange(score_, score) == score) {
        return;
    }
    jobs_.start([output = output_, score, turn = ++output_->scores_asked] {
        try {
            Score read = read_score(score);
            const std::scoped_lock lock(output->mutex);
            if (turn == output->scores_asked) { // Jobs may finish in any order.
                output->transposition = read.transposition;
                output->music.change_to(std::move(read));
            }
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
        }
        return true;
    });
}

void SoundPlayer::open_and_play(std::optional<Cue> cue, float gain) {
    const Instant now = clock_now();
    if (!driver_ || (!driver_->has_started() && now - driver_tried_at_ >= patience_)) {
        driver_.emplace();
        driver_tried_at_ = now;
    }
    if (!driver_->has_started()) {
        return; // SDL_mixer would start one itself, on the wrong thread.
    }
    used_at_ = now;
    jobs_.start([output = output_, cue, gain, now, patience = patience_] {
        const std::scoped_lock lock(output->mutex);
        try {
            if (!output->device && clock_now() >= output->next_try) {
                output->device.emplace(output->music);
                output->is_open = true;
            }
            if (output->device && cue && clock_now() - now < stale_after) {
                Tune tune = cue_tune(*cue);
                tune.transpose(output->transposition);
                output->device->play(tune, gain);
            }
        } catch (const std::exception&) {
            output->next_try = clock_now() + patience;
        }
        return true;
    });
}

} // namespace wonderland
