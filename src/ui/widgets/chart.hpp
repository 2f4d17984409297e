#pragma once

#include "ui/render/canvas.hpp"

#include <string_view>

namespace wonderland {

/// The room of a chart over time: the plot, with values to its left and times below it.
struct ChartAxes {
    Rect plot;
    Rect values;
    Rect times;

    [[nodiscard]] static ChartAxes in(const Viewport& viewport, Rect box, float values_width);

    /// A rule across the plot at this height, with its value beside it.
    void draw_rule(Canvas& canvas, float y, std::string_view value) const;
    /// What the two ends of the plot stand for.
    void draw_ends(Canvas& canvas, std::string_view first, std::string_view last) const;
};

} // namespace wonderland
