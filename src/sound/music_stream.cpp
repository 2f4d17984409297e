#include "sound/music_stream.hpp"

#include <algorithm>

namespace wonderland {

double MusicStream::gain() const {
    return fading_from_ + (fading_to_ - fading_from_) * soft_ramp(faded_);
}

void MusicStream::change_to(Score score) {
    const std::scoped_lock lock(next_mutex_);
    next_ = std::move(score);
    has_next_ = true;
}

void MusicStream::take_next() {
    if (const std::unique_lock lock(next_mutex_, std::try_to_lock); lock) {
        std::swap(score_, next_);
        has_next_ = false;
        place_ = 0;
        lapped_ = false;
    }
}

void MusicStream::play(std::span<float> samples, int rate) {
    if (has_next_ && gain() == 0) {
        take_next();
    }
    const float wanted = has_next_ || score_.lap == 0 ? 0 : wanted_.load();
    if (wanted != fading_to_) {
        fading_from_ = gain();
        fading_to_ = wanted;
        faded_ = 0;
    }
    std::ranges::fill(samples, 0.0F);
    audible_ = fading_to_ > 0 || faded_ < 1;
    if (!audible_) {
        return;
    }

    // The laps overlap: the last one rings on, and the next may begin within these samples.
    if (lapped_) {
        score_.tune.mix_into(samples, place_ + score_.lap, rate);
    }
    score_.tune.mix_into(samples, place_, rate);
    const double seconds = static_cast<double>(samples.size()) / rate;
    if (place_ + seconds >= score_.lap) {
        place_ -= score_.lap;
        lapped_ = true;
        score_.tune.mix_into(samples, place_, rate);
    }
    place_ += seconds;

    const double progress = 1 / (fade * rate);
    for (float& sample : samples) {
        sample *= static_cast<float>(gain());
        faded_ += progress;
    }
}

} // namespace wonderland
