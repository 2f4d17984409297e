#pragma once

#include "engine/base/time.hpp"
#include "platform/geometry.hpp"

#include <numbers>

/// Every animation is a function of the time since it began, so drawing changes no state.

namespace wonderland {

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// From 0 at the start to 1 once `length` has passed.
[[nodiscard]] inline float progress(Millis elapsed, Millis length) {
    return std::clamp(to_float(elapsed.count()) / to_float(length.count()), 0.0F, 1.0F);
}

/// From 0 up to 1 and back to the start, once in each period.
[[nodiscard]] inline float cycle(Instant now, Millis period) {
    return progress(now.time_since_epoch() % period, period);
}

/// Swells from 0 to 1 and back, smoothly, once in each period.
[[nodiscard]] inline float pulse(Instant now, Millis period, float phase = 0) {
    return (1 - std::cos((cycle(now, period) + phase) * full_turn)) / 2;
}

[[nodiscard]] constexpr float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

[[nodiscard]] constexpr float ease_in_out(float t) {
    return t * t * (3 - 2 * t);
}

/// Goes a little past 1 and settles back.
[[nodiscard]] constexpr float overshoot(float t) {
    const float left = t - 1;
    return 1 + left * left * (2.7F * left + 1.7F);
}

/// Swings between -1 and 1, dying away to 0.
[[nodiscard]] inline float shake(float t) {
    return std::sin(t * 3 * full_turn) * (1 - t);
}

/// A fixed number from 0 to 1 for each index, for scattering stars and confetti.
[[nodiscard]] constexpr float scatter(int index, int salt) {
    auto bits = static_cast<std::uint32_t>(index) * 0x9e3779b1U +
                static_cast<std::uint32_t>(salt) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12U)) * 0x297a2d39U;
    return to_float(bits >> 16U) / 65'535;
}

} // namespace wonderland
