#pragma once

#include "ui/board/board_frame.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/demo.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

/// The one header that a game draws with: text, icons, panels and buttons, and the helpers below.

namespace wonderland {

/// Slot `index`, in reading order, of a box that is cut into equal rows and columns.
[[nodiscard]] constexpr Rect slot_in(Rect box, Size slots, int index, float gap) {
    const Cell place = slots.cell_at(index);
    return box.row(place.row, slots.rows, gap).column(place.col, slots.cols, gap);
}

/// Rises from 0 to 1 and falls back, as `t` goes from 0 to 1.
[[nodiscard]] inline float rise_and_fall(float t) {
    return std::sin(t * full_turn / 2);
}

/// Where the pointer that demonstrates a move to a learner is.
[[nodiscard]] inline Point demo_place(const Canvas& canvas, Point from, Point to, Millis elapsed) {
    return mix(from, to, demo_reach(canvas, elapsed));
}

/// A box with a hairline edge, such as a key or a row of a list.
inline void draw_edged_box(Canvas& canvas, Rect box, float corner, Color color) {
    canvas.box(box, corner, color);
    canvas.outline(box, corner, 1, canvas.theme().edge);
}

} // namespace wonderland
