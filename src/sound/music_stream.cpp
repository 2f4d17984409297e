#include "sound/music_stream.hpp"

#include <algorithm>

namespace wonderland {

double MusicStream::gain() const {
    return fading_from_ + (fading_to_ - fading_from_) * soft_ramp(faded_);
}

void MusicStream::play(std::span<float> samples, int rate) {
    if (const float wanted = wanted_; wanted != fading_to_) {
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
        waltz_.mix_into(samples, place_ + waltz_lap, rate);
    }
    waltz_.mix_into(samples, place_, rate);
    const double seconds = static_cast<double>(samples.size()) / rate;
    if (place_ + seconds >= waltz_lap) {
        place_ -= waltz_lap;
        lapped_ = true;
        waltz_.mix_into(samples, place_, rate);
    }
    place_ += seconds;

    const double progress = 1 / (fade * rate);
    for (float& sample : samples) {
        sample *= static_cast<float>(gain());
        faded_ += progress;
    }
}

} // namespace wonderland
