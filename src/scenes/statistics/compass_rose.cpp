#include "scenes/statistics/charts.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace wonderland {
namespace {

constexpr int rings = 3;
/// As shares of the rose's radius.
constexpr float hub_share = 0.1F;
constexpr float shortest_petal = 0.2F;
/// A petal is widest this far along it, and that wide each side, as shares of its length.
constexpr float shoulder = 0.66F;
constexpr float half_width = 0.2F;

Point heading_of(Direction direction) {
    return Point{to_float(offset_of(direction).col), to_float(offset_of(direction).row)}.unit();
}

std::string seconds_of(FindTime time) {
    if (time.tries == 0) {
        return "–";
    }
    const double seconds = std::chrono::duration<double>(time.median).count();
    return fmt::format("{:.{}f} s", seconds, seconds < 100 ? 1 : 0);
}

/// The time that reaches the rim. One that isn't judged sets it only if none is.
Millis rim_time(const Statistics& statistics) {
    const auto rank = [](FindTime time) { return std::pair(time.is_judged(), time.median); };
    return std::max(std::ranges::max(statistics.directions, {}, rank).median, Millis{1});
}

void draw_petal(Canvas& canvas, Point center, Point reach, Color color, bool is_solid) {
    const Theme& theme = canvas.theme();
    const Point tip = center + reach;
    const Point left = center + reach * shoulder - reach.turned() * half_width;
    const Point right = center + reach * shoulder + reach.turned() * half_width;
    const std::array corners{center, left, tip, right};
    if (is_solid) {
        canvas.polygon(corners, color);
        canvas.polygon(std::array{center, tip, right}, mix(color, theme.ink, 0.22F));
        return;
    }
    for (std::size_t index = 0; index < corners.size(); ++index) {
        canvas.capsule(corners[index], corners[(index + 1) % corners.size()], stroke::thin / 2,
                       theme.lettering(color));
    }
}

/// Its name and time: side by side above and below the rose, and stacked elsewhere.
void draw_label(Canvas& canvas, Point rim, Direction direction, FindTime time, bool is_weakest) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const Cell offset = offset_of(direction);
    const std::string seconds = seconds_of(time);
    const float name_width = viewport.text_width(name_of(direction), type::caption) + space::s;
    const float time_width = viewport.text_width(seconds, type::caption) + space::s;
    const bool is_stacked = offset.col != 0;
    const float line = viewport.line(type::caption);
    const Point size = is_stacked ? Point{std::max(name_width, time_width), 2 * line}
                                  : Point{name_width + time_width, line};
    Rect box = Rect::around(
        rim + Point{size.x * to_float(offset.col), size.y * to_float(offset.row)} * 0.5F, size.x,
        size.y);
    if (is_weakest) {
        canvas.box(box.inset(-space::hair, 0), radius::key, theme.accent(Accent::orange));
    }
    draw_text(canvas, name_of(direction), is_stacked ? box.cut_top(line) : box.cut_left(name_width),
              {type::caption, is_weakest ? theme.ink : theme.muted});
    draw_text(canvas, seconds, box, {type::caption, is_weakest ? theme.ink : theme.text});
}

} // namespace

void draw_direction_chart(Canvas& canvas, Rect box, const Findings& findings, float grown) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const auto& times = findings.statistics.directions;
    const float line = viewport.line(type::caption);
    const bool is_empty = std::ranges::max(times, {}, &FindTime::tries).tries == 0;
    if (is_empty) {
        draw_paragraph(canvas,
                       phrase("Find targets in straight lines, in {}, to see your blind spot.",
                              findings.on_directions.games),
                       box.cut_bottom(2 * viewport.line(type::body), space::s),
                       {type::body, theme.text});
    } else if (!viewport.has_large_text()) {
        draw_paragraph(canvas, phrase("Longer is slower. Hollow has under {} finds.", fewest_tries),
                       box.cut_bottom(line, space::s), {type::caption, theme.muted});
    }
    const float across = box.w / 2 - space::m;
    const float size =
        std::min({across - viewport.text_width("88.8 s", type::caption) - space::xs,
                  (across - viewport.text_width("down-right", type::caption)) /
                      heading_of(Direction::down_right).x,
                  box.h / 2 - line - space::s,
                  (box.h / 2 - 2 * line) / heading_of(Direction::down_right).y - space::s});
    const Point center = box.center();
    canvas.disc(center, size, theme.sunken);
    for (int ring = 1; ring <= rings; ++ring) {
        canvas.ring(center, size * to_float(ring) / rings, ring == rings ? stroke::thin : 1,
                    theme.lit);
    }
    const Millis rim = rim_time(findings.statistics);
    for (const Direction direction : all_directions) {
        const FindTime time = times[static_cast<std::size_t>(direction)];
        const Point heading = heading_of(direction);
        const bool is_weakest = findings.weakest_direction == direction;
        canvas.capsule(center, center + heading * size, 0.5F, theme.lit);
        if (time.tries > 0) {
            const float share = std::max(progress(time.median, rim) * grown, shortest_petal);
            draw_petal(canvas, center, heading * (size * share),
                       theme.accent(is_weakest ? Accent::orange : Accent::violet),
                       time.is_judged());
        } else if (is_empty) {
            draw_arrow(canvas, center + heading * (size * shoulder), size / 4, direction,
                       theme.lettering(theme.accent_at(static_cast<int>(direction))));
        }
        draw_label(canvas, center + heading * (size + space::s), direction, time, is_weakest);
    }
    canvas.disc(center, size * hub_share, theme.panel);
    canvas.disc(center, size * hub_share / 2, theme.brand);
}

} // namespace wonderland
