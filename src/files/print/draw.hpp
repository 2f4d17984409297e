#pragma once

#include "files/print/layout.hpp"

#include <numbers>

namespace wonderland::print {

/// There is no color and no transparency to print badly.
namespace ink {
inline constexpr double black = 0;
inline constexpr double quiet = 0.3;
inline constexpr double faint = 0.45;
inline constexpr double rule = 0.75;
inline constexpr double shade = 0.91;
inline constexpr double white = 1;
} // namespace ink

inline constexpr double hairline = 0.6;
inline constexpr double right_angle = std::numbers::pi / 2;

/// Printed only with `PrintOptions::credit`.
inline constexpr std::string_view program_name = "Wacky Wonderland";

[[nodiscard]] Path horizontal_line(double x, double y, double length);
[[nodiscard]] Path rectangle(Box box, double radius = 0);

/// Wrapped and centered in the area's width, from its top. Gives the height that it took.
double write_centered_in(Surface& surface, std::string_view text, Font font, Box area,
                         double gray = ink::black);

/// The largest size, up to the font's own, at which the text wraps into the area with no word
/// broken. Nothing if that is too small for a title.
[[nodiscard]] std::optional<Font> fit_title(Surface& surface, std::string_view text, Font font,
                                            Box area);

/// The words at the top of a panel.
struct Heading {
    std::string caption;   ///< "Puzzle 3 · easy". If it is empty, there is no rule under it.
    std::string reference; ///< "Answer on page 12"
    std::string title;
    std::string pupil; ///< For the name line, if the panel has one.
    const PrintedWords* words = &english_words();
};

void draw_board(Surface& surface, const Sheet& sheet, const PlacedBoard& board, const Style& style);

void draw_panel(Surface& surface, const Sheet& sheet, const Panel& panel, const Heading& heading,
                const Style& style, Box area);

/// What a panel's caption adds when its sheet takes several.
[[nodiscard]] std::string continued(std::string caption, int panel, int panel_count,
                                    const PrintedWords& words);

void draw_footer(Surface& surface, const PrintOptions& options, const PrintedWords& words,
                 int page_number);

/// Fails if the title is too long for a page.
[[nodiscard]] Result<void> draw_cover(Surface& surface, const PrintOptions& options,
                                      const PrintedWords& words, std::string_view subtitle);

} // namespace wonderland::print
