#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace wonderland::test {

using Wave = std::vector<float>;

inline constexpr int sample_rate = 48000;
/// The least that a 16-bit device can tell from silence.
inline constexpr float one_bit = 1.0F / 32768;

inline float peak_of(std::span<const float> wave) {
    float peak = 0;
    for (const float sample : wave) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

inline double decibels(double level) {
    return 20 * std::log10(level);
}

/// The greatest third difference. Notes under a few kHz nearly vanish from it, while a jump in the
/// wave shows at twice its height, so it finds a click far smaller than the wave around it.
inline float roughness_of(std::span<const float> wave) {
    float most = 0;
    for (std::size_t at = 3; at < wave.size(); ++at) {
        most =
            std::max(most, std::abs(wave[at] - 3 * wave[at - 1] + 3 * wave[at - 2] - wave[at - 3]));
    }
    return most;
}

/// The runs of sound between silences.
inline std::vector<Wave> bursts_in(const Wave& wave) {
    constexpr int silence = 64;
    const auto sounds = [](float sample) { return sample != 0; };
    std::vector<Wave> bursts;
    for (auto at = std::ranges::find_if(wave, sounds); at != wave.end();) {
        const auto end = std::search_n(at, wave.end(), silence, 0.0F);
        bursts.emplace_back(at, end);
        at = std::find_if(end, wave.end(), sounds);
    }
    return bursts;
}

/// The frequency of a single note, from the times at which it rises through zero.
inline double pitch_of(std::span<const float> wave) {
    std::vector<double> rises;
    for (std::size_t at = 1; at < wave.size(); ++at) {
        if (wave[at - 1] < 0 && wave[at] > 0) {
            rises.push_back(static_cast<double>(at));
        }
    }
    return rises.size() < 2 ? 0
                            : static_cast<double>(rises.size() - 1) * sample_rate /
                                  (rises.back() - rises.front());
}

} // namespace wonderland::test
