#include "scenes/workshop/report.hpp"

#include "engine/base/text.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/icons.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// A message as a sentence, which says where to find any line that it speaks of.
std::string away_from_text(std::string message) {
    constexpr std::string_view line = "line ";
    for (auto at = message.find(line); at != std::string::npos; at = message.find(line, at + 1)) {
        const auto end =
            std::min(message.find_first_not_of("0123456789", at + line.size()), message.size());
        if (end > at + line.size()) {
            message.insert(end, " of the Text tab");
        }
    }
    if (message.find_first_of("abcdefghijklmnopqrstuvwxyz") == 0) {
        message.front() = static_cast<char>(message.front() - 'a' + 'A');
    }
    return message;
}

} // namespace

std::vector<ReportRow> report_on(const EditedLevel& edited, ReportRow news, bool names_lines) {
    constexpr std::size_t most_rows = 2;
    std::vector<ReportRow> rows;
    if (!news.words.empty()) {
        rows.push_back(std::move(news));
    }
    std::vector<Diagnostic> problems = edited.diagnostics().list();
    std::ranges::stable_sort(problems, std::greater{}, &Diagnostic::severity);
    for (std::size_t index = 0; index < problems.size() && rows.size() < most_rows; ++index) {
        const auto& [severity, at, message] = problems[index];
        const auto more = rows.size() + 1 == most_rows
                              ? std::ssize(problems) - 1 - static_cast<std::ptrdiff_t>(index)
                              : 0;
        const std::string words =
            names_lines ? fmt::format("Line {}: {}", at.line, message) : away_from_text(message);
        rows.push_back(
            {fmt::format("{}{}", words, more > 0 ? fmt::format(" (and {} more)", more) : ""),
             severity == Severity::error ? Tone::bad : Tone::warning});
    }
    if (const auto& level = edited.level(); level && problems.empty()) {
        rows.push_back({fmt::format("Ready to play: {}, rated {}.", level->puzzle->summary(),
                                    name_of(level->puzzle->rating().difficulty)),
                        Tone::good});
    }
    return rows;
}

void draw_report(Canvas& canvas, Rect box, std::span<const ReportRow> rows) {
    const Theme& theme = canvas.theme();
    draw_panel(canvas, box);
    for (int index = 0; index < count_of(rows); ++index) {
        const auto& [words, tone] = rows[index];
        Rect row = box.inset(space::m, space::s).row(index, count_of(rows), space::xs);
        const Rect sign = row.cut_left(space::l, space::s).at_most(space::l, space::l);
        const Color color = color_of(tone, theme);
        if (tone == Tone::good) {
            draw_tick(canvas, sign.center(), space::m, color);
        } else if (tone == Tone::bad) {
            draw_cross(canvas, sign.center(), space::l, color);
        } else {
            draw_text(canvas, "!", sign, {type::label, color});
        }
        draw_paragraph(canvas, words, row, {type::caption, color, Align::left});
    }
}

} // namespace wonderland
