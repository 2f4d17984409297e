#pragma once

#include "games/edited_level.hpp"
#include "ui/imgui/form.hpp"

#include <span>
#include <string>
#include <vector>

namespace wonderland {

struct ReportRow {
    std::string words;
    Tone tone = Tone::plain;
};

/// The workshop's live diagnostics, below any `news` of the last command. They name their lines
/// only while the text is on show.
[[nodiscard]] std::vector<ReportRow> report_on(const EditedLevel& edited, ReportRow news,
                                               bool names_lines);

void draw_report(Canvas& canvas, Rect box, std::span<const ReportRow> rows);

} // namespace wonderland
