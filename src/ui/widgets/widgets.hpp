#pragma once

#include "engine/base/result.hpp"
#include "ui/render/canvas.hpp"

#include <span>
#include <string_view>

/// Panels, buttons and the like. These only draw: `Menu` and `Form` take the input.

namespace wonderland {

void draw_panel(Canvas& canvas, Rect rect);
/// The same with a caption at its top. Gives the room below that.
Rect draw_panel(Canvas& canvas, Rect rect, std::string_view caption, float gap = space::s);
/// A panel that can be chosen, which may have a color of its own.
void draw_card(Canvas& canvas, Rect rect, float radius, std::optional<Color> fill, bool focused);
/// In the skin that the player has chosen.
void draw_paper(Canvas& canvas, Rect rect, float radius = radius::panel);
void draw_paper(Canvas& canvas, Rect rect, float radius, int skin);
/// Nothing, for a player who is using a finger.
void draw_focus_ring(Canvas& canvas, Rect rect, float radius);

enum class Emphasis { plain, primary };
void draw_button(Canvas& canvas, Rect rect, std::string_view label, Emphasis emphasis, bool focused,
                 bool hovered = false);

/// A bar that is `share` full.
void draw_bar(Canvas& canvas, Rect rect, float share, Color color);

/// A booth's striped roof, along the top of a panel.
void draw_awning(Canvas& canvas, Rect rect, Color stripe);

/// A row of square tiles in the middle of the box, as large as fit.
void draw_tiles(Canvas& canvas, Rect box, std::span<const std::string_view> faces, Color color,
                float wave = 0);

/// A short text in a dark pill around a point, kept inside the window.
void draw_tag(Canvas& canvas, Point center, std::string_view text, float opacity = 1);

/// A scene's title with a line below it. It takes its room off the top of `stage`, and gives that.
Rect cut_heading(const Viewport& viewport, Rect& stage);
void draw_heading(Canvas& canvas, Rect box, std::string_view title, std::string_view subtitle,
                  Color color);

/// A line or two on what a button just did, good or bad.
void draw_news(Canvas& canvas, Rect box, const Result<std::string>& news);

} // namespace wonderland
