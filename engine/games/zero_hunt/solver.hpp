#pragma once

#include "engine/rules/zero_rects.hpp"

namespace wonderland {

struct SummingRects {
    std::int64_t count = 0;
    std::vector<SubRect> listed; ///< In reading order.
};

/// Counts the rectangles that sum to `total`, exactly for any cells, and lists `most` at most.
[[nodiscard]] SummingRects rects_summing_to(const Grid<std::int64_t>& board, int total, int most);

} // namespace wonderland
