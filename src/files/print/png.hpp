#pragma once

#include "files/print/paper_size.hpp"

#include <string>
#include <string_view>

namespace wonderland::print {

inline constexpr double png_pixels_per_point = 300 / points_per_inch;

/// Records those 300 dots to the inch in a PNG, which neither Cairo nor a browser does.
[[nodiscard]] inline std::string with_resolution(std::string png) {
    using namespace std::string_view_literals;
    // 11,811 dots to the meter, and the chunk's checksum.
    constexpr auto resolution = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76"sv;
    constexpr std::size_t header_size = 33;
    png.insert(header_size, resolution);
    return png;
}

} // namespace wonderland::print
