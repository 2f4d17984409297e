#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace wonderland {

/// A picture that was made while the program ran.
class Image {
public:
    /// Takes the pixels row by row. This reads them all, so it is work for a job.
    Image(int width, std::vector<std::uint32_t> argb)
        : width_(width), argb_(std::move(argb)),
          id_(width + std::hash<std::string_view>{}({reinterpret_cast<const char*>(argb_.data()),
                                                     std::span(argb_).size_bytes()})) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return static_cast<int>(argb_.size()) / width_; }
    [[nodiscard]] std::span<const std::uint32_t> argb() const { return argb_; }
    /// The same for images that look the same.
    [[nodiscard]] std::uint64_t id() const { return id_; }

private:
    int width_;
    std::vector<std::uint32_t> argb_;
    std::uint64_t id_;
};

} // namespace wonderland
