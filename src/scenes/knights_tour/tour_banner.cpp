#include "scenes/knights_tour/tour_banner.hpp"

#include "engine/games/knights_tour/advice.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <string_view>
#include <utility>

namespace wonderland {
namespace {

constexpr float height = 60;
constexpr float heading_share = 0.3F;

/// A short text that is formatted without the heap.
class Phrase {
public:
    template <class... Args>
    explicit Phrase(fmt::format_string<Args...> format, Args&&... args) {
        fmt::format_to(fmt::appender(buffer_), format, std::forward<Args>(args)...);
    }
    [[nodiscard]] std::string_view text() const { return {buffer_.data(), buffer_.size()}; }

private:
    fmt::memory_buffer buffer_;
};

Phrase outlook(const TourWalk& walk) {
    if (walk.is_complete()) {
        return Phrase("Every square, once!");
    }
    if (walk.step() == 0) {
        return Phrase("Pick a square to start on");
    }
    if (const auto waypoint = walk.board().waypoint_after(walk.step())) {
        const int hops = *waypoint - walk.step();
        return Phrase("Waypoint {} in {} {}", *waypoint, hops, hops == 1 ? "hop" : "hops");
    }
    const int left = walk.board().last_step() - walk.step();
    return Phrase("{} {} to go", left, left == 1 ? "square" : "squares");
}

} // namespace

float tour_banner_height(const Viewport& viewport) {
    return viewport.roomy(height);
}

void draw_tour_banner(Canvas& canvas, Rect box, const TourWalk& walk) {
    const Theme& theme = canvas.theme();
    Rect rest = box.inset(space::m, space::xs);
    Rect heading = rest.cut_left(rest.w * heading_share, space::m);
    if (const auto snag = walk.snag()) {
        canvas.box(box, radius::panel, theme.paints[0]);
        draw_text(canvas, walk.has_move() ? "Dead end ahead" : "Dead end!", heading,
                  {type::label, theme.ink, Align::left});
        draw_paragraph(canvas, describe_snag(walk, *snag), rest,
                       {type::body, theme.ink, Align::right});
        return;
    }
    const int last = walk.board().last_step();
    draw_panel(canvas, box);
    heading.cut_bottom(space::xs);
    draw_bar(canvas, heading.cut_bottom(extent::bar), to_float(walk.step()) / to_float(last),
             theme.accent(Accent::teal));
    draw_text(canvas, Phrase("Step {} of {}", walk.step(), last).text(), heading,
              {type::label, theme.text, Align::left});
    draw_text(canvas, outlook(walk).text(), rest, {type::label, theme.brand, Align::right});
}

} // namespace wonderland
