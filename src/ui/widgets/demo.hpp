#pragma once

#include "ui/render/canvas.hpp"

/// A learner is shown the first move by a pointer that makes it over and over. With reduced
/// motion it stands at the end of its way.

namespace wonderland {

/// How far the pointer has come on its way, from 0 to 1.
[[nodiscard]] float demo_reach(const Canvas& canvas, Millis elapsed);
/// Rises from 0 to 1 as each showing begins.
[[nodiscard]] float demo_opacity(const Canvas& canvas, Millis elapsed);

/// A mouse pointer on a cell, a little off its `center` so that the cell can still be read.
void draw_pointer(Canvas& canvas, Point center, float cell_size);

} // namespace wonderland
