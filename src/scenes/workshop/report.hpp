#pragma once

#include "scenes/workshop/manuscript.hpp"
#include "ui/form.hpp"

namespace wonderland {

/// The workshop's live diagnostics, below any `news` of the last command.
void draw_report(Canvas& canvas, Rect box, const Manuscript& manuscript, std::string_view news,
                 Tone news_tone);

} // namespace wonderland
