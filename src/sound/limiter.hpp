#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace wonderland {

/// Keeps any wave under a ceiling without bending it. It delays the wave a little, so that it can
/// turn the gain down smoothly before a peak comes. What is quiet enough passes unchanged.
class Limiter {
public:
    static constexpr float ceiling = 0.8F;
    static constexpr std::size_t delay = 128; ///< In samples.

    void limit(std::span<float> samples);

private:
    void aim_for(float coming);

    std::array<float, delay> waiting_{};
    std::size_t oldest_ = 0;
    float gain_ = 1;
    float goal_ = 1;
    float fall_ = 0;
    int hold_ = 0;
};

} // namespace wonderland
