#pragma once

#include "engine/games/zero_hunt/puzzle.hpp"

#include <cstdint>
#include <string>

/// The sums of rectangles, and how they are put to a person.

namespace wonderland {

/// These two need a playable board, which keeps every number small.
[[nodiscard]] std::int64_t zero_sum_of(const ZeroBoard& board, SubRect rect);
/// The largest cell, ignoring signs.
[[nodiscard]] std::int64_t zero_largest_of(const ZeroBoard& board);

/// With a true minus sign, which is harder to overlook than a hyphen.
[[nodiscard]] std::string zero_number_text(std::int64_t number);

/// Rows, then columns: "2×3".
[[nodiscard]] std::string zero_size_text(Size size);

/// "4 − 7 + 3 = 0" for a rectangle that makes the total, or nothing if it has too many cells.
[[nodiscard]] std::string zero_working(const ZeroBoard& board, SubRect rect, int total);

} // namespace wonderland
