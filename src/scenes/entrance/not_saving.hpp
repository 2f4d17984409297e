#pragma once

#include "store/database.hpp"
#include "ui/canvas.hpp"

namespace wonderland {

/// A strip along the top of the window, over the lights, that says why nothing is being saved.
/// Gives the strip.
Rect draw_not_saving(Canvas& canvas, const StoreError& trouble);

} // namespace wonderland
