#pragma once

#include "engine/games/fill/editing.hpp"
#include "games/grid_description.hpp"

namespace wonderland {

/// For `GridDescription::marks`. A cage's total is in its first cell.
inline GridMarks fill_marks(std::string_view text, Size size) {
    FillSketch sketch = fill_sketch_of(text, size);
    GridMarks marks{.parts = sketch.parts, .signs = sketch.signs};
    for (const Cell cell : marks.parts.cells()) {
        if (auto total = sketch.totals.extract(marks.parts[cell])) {
            std::string& label = marks.labels.emplace_back(cell, total.mapped()).second;
            if (label.ends_with('x')) {
                label.replace(label.size() - 1, 1, "×");
            }
        }
    }
    return marks;
}

} // namespace wonderland
