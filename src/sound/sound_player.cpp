#include "sound/sound_player.hpp"

#include "platform/clock.hpp"
#include "sound/audio_device.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace wonderland {
namespace {

constexpr Millis usual_patience{30'000};
/// Closer than this, two of a sound would start in one buffer and be heard as one, twice as loud.
constexpr Millis least_gap{20};
/// A cue that waited this long for the device no longer belongs to what the screen shows.
constexpr Millis stale_after{400};

/// Squared, so that equal steps of a slider sound about equal.
float gain_of(int percent) {
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return share * share;
}

struct Request {
    Cue cue;
    float gain = 0;
    Instant at;
};

/// The latest request for each sound.
using Requests = std::array<std::optional<Request>, sound_count>;

} // namespace

/// The thread that opens the device and renders cues. The lock is held only to hand requests over.
class SoundPlayer::Worker {
public:
    explicit Worker(Millis patience) : patience_(patience) {
        thread_ = std::thread([this] { work(); });
    }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() {
        tell([&] { leaving_ = true; });
        thread_.join();
    }

    void request(const Request& request) {
        start_driver();
        tell([&] { requests_[static_cast<std::size_t>(request.cue.sound)] = request; });
    }

    void fade_music_to(float gain) {
        if (std::exchange(music_gain_, gain) != gain) {
            if (gain > 0) {
                start_driver();
            }
            tell([&] { music_.fade_to(gain); });
        }
    }

private:
    void start_driver() {
        if (!has_driver_ && (!subsystem_ || clock_now() - driver_tried_at_ >= patience_)) {
            has_driver_ = subsystem_.emplace().has_started();
            driver_tried_at_ = clock_now();
        }
    }

    void tell(const auto& change) {
        {
            const std::scoped_lock lock(mutex_);
            change();
            has_news_ = true;
        }
        news_.notify_one();
    }

    void work() {
        std::unique_lock lock(mutex_);
        const auto has_news = [&] { return has_news_; };
        while (!leaving_) {
            const bool told = std::exchange(has_news_, false);
            const Requests requests = std::exchange(requests_, {});
            lock.unlock();
            told ? serve(requests) : close_if_silent();
            lock.lock();
            if (speaker_) {
                news_.wait_for(lock, patience_, has_news);
            } else {
                news_.wait(lock, has_news);
            }
        }
        lock.unlock();
        speaker_.reset();
        SDL_TLSCleanup(); // SDL frees its error text only for threads that it started.
    }

    void serve(const Requests& requests) {
        const bool needed =
            music_.is_turning() ||
            std::ranges::any_of(requests, [](const auto& request) { return request.has_value(); });
        if (!needed || !has_driver_ || (failed_at_ && clock_now() - *failed_at_ < patience_)) {
            return;
        }
        try {
            if (!speaker_) {
                speaker_.emplace(music_);
            }
            for (const auto& request : requests) {
                if (request) {
                    play(*request);
                }
            }
        } catch (const std::exception&) {
            failed_at_ = clock_now();
        }
    }

    void play(const Request& request) {
        auto& last = played_at_[static_cast<std::size_t>(request.cue.sound)];
        if (clock_now() - request.at < stale_after && (!last || request.at - *last >= least_gap)) {
            last = request.at;
            speaker_->play(cue_tune(request.cue), request.gain);
        }
    }

    void close_if_silent() {
        if (speaker_ && !speaker_->is_sounding()) {
            speaker_.reset();
        }
    }

    const Millis patience_;
    MusicStream music_;
    /// Without one, SDL_mixer would start a driver itself, on the wrong thread.
    std::atomic<bool> has_driver_ = false;

    // The main thread's.
    std::optional<AudioSubsystem> subsystem_;
    Instant driver_tried_at_;
    float music_gain_ = 0;
    std::thread thread_;

    // Under the lock.
    std::mutex mutex_;
    std::condition_variable news_;
    Requests requests_;
    bool has_news_ = false;
    bool leaving_ = false;

    // The attendant's.
    std::optional<AudioDevice> speaker_;
    std::optional<Instant> failed_at_;
    std::array<std::optional<Instant>, sound_count> played_at_;
};

SoundPlayer::SoundPlayer() : SoundPlayer(usual_patience) {}

SoundPlayer::SoundPlayer(Millis patience) {
    try {
        worker_ = std::make_unique<Worker>(patience);
    } catch (const std::exception&) {
        worker_ = nullptr; // With no thread to be had, the game goes on in silence.
    }
}

SoundPlayer::~SoundPlayer() = default;

void SoundPlayer::play(Cue cue) {
    if (worker_ && effects_gain_ > 0) {
        worker_->request({cue, effects_gain_, clock_now()});
    }
}

void SoundPlayer::set_volumes(int effects_percent, int music_percent) {
    effects_gain_ = gain_of(effects_percent);
    music_gain_ = gain_of(music_percent);
    pass_on_music();
}

void SoundPlayer::set_music(bool playing) {
    music_playing_ = playing;
    pass_on_music();
}

void SoundPlayer::pass_on_music() {
    if (worker_) {
        worker_->fade_music_to(music_playing_ ? music_gain_ : 0);
    }
}

} // namespace wonderland
