#pragma once

#include "engine/base/result.hpp"

#include <string>
#include <string_view>

namespace wonderland {

inline constexpr double points_per_inch = 72;
inline constexpr double points_per_millimeter = points_per_inch / 25.4;

/// In points. A4 unless told otherwise.
struct PaperSize {
    double width = 210 * points_per_millimeter;
    double height = 297 * points_per_millimeter;

    bool operator==(const PaperSize&) const = default;
};

inline constexpr PaperSize a4_paper{};
inline constexpr PaperSize letter_paper{8.5 * points_per_inch, 11 * points_per_inch};

/// Reads a name, such as `a4` or `Letter`, or a width and a height: `6x9in`, `150 × 230 mm`.
[[nodiscard]] Result<PaperSize> parse_paper_size(std::string_view text);

} // namespace wonderland
