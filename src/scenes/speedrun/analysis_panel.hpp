#pragma once

#include "engine/speedrun/splits.hpp"
#include "ui/render/canvas.hpp"

#include <span>

namespace wonderland {

/// A level of a finished run, as the analysis lists it.
struct AnalysisRow {
    std::string name;
    LevelAnalysis analysis;
    bool gold = false;
};

[[nodiscard]] int analysis_rows_that_fit(const Viewport& viewport, Rect box);

/// Each level's time and difference, over a strip that is cut at each find.
void draw_analysis(Canvas& canvas, Rect box, std::string_view caption,
                   std::span<const AnalysisRow> rows);

} // namespace wonderland
