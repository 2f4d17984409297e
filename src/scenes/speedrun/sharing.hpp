#pragma once

#include "scenes/speedrun/runner.hpp"
#include "ui/canvas.hpp"

#include <string>

/// The buttons that hand a run to others. Each gives news for the runner, good or bad.

namespace wonderland {

[[nodiscard]] Result<std::string> copy_code(const Course& course);
[[nodiscard]] Result<std::string> export_lss(const Runner& runner, const Category& category,
                                             Ranking ranking);

void draw_news(Canvas& canvas, Rect box, const Result<std::string>& news);

} // namespace wonderland
