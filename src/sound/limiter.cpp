#include "sound/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wonderland {
namespace {

/// Longer than the delay and than the lowest note's cycle, so the gain doesn't follow the wave.
constexpr int hold_samples = 1024;
constexpr float rise_per_sample = 1.0F / 16384;

} // namespace

void Limiter::aim_for(float coming) {
    if (coming > ceiling) {
        goal_ = std::min(goal_, ceiling / coming);
        fall_ = std::max(fall_, (gain_ - goal_) / delay);
        hold_ = hold_samples;
    } else if (hold_ > 0) {
        --hold_;
    } else {
        goal_ = std::min(goal_ + rise_per_sample, 1.0F);
        fall_ = 0;
    }
}

void Limiter::limit(std::span<float> samples) {
    for (float& sample : samples) {
        aim_for(std::abs(sample));
        gain_ = std::max(goal_, gain_ - fall_);
        sample = gain_ * std::exchange(waiting_[oldest_], sample);
        oldest_ = (oldest_ + 1) % delay;
    }
}

} // namespace wonderland
