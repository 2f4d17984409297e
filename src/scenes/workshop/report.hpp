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

/// The workshop's live diagnostics, below any `news` of the last command.
[[nodiscard]] std::vector<ReportRow> report_on(const EditedLevel& edited, ReportRow news);

void draw_report(Canvas& canvas, Rect box, std::span<const ReportRow> rows);

} // namespace wonderland
