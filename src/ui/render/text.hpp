#pragma once

#include "ui/render/canvas.hpp"

#include <string_view>

namespace wonderland {

/// Draws one line in the box, centered from top to bottom. Text never leaves its box: it shrinks,
/// and when it would be too small to read it is cut with an ellipsis. In an upright window it takes
/// two lines rather than shrink far, if the box is high enough.
void draw_text(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style);

/// The same for a number or letter that is sized by its box alone and must be shown whole.
void draw_symbol(Canvas& canvas, std::string_view text, Rect box, Color color, float zoom = 1);

/// The same as `draw_text`, but broken into lines at spaces.
void draw_paragraph(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style);

/// The height that a paragraph needs at this width, without shrinking.
[[nodiscard]] float paragraph_height(const Viewport& viewport, std::string_view text, float width,
                                     float size);

} // namespace wonderland
