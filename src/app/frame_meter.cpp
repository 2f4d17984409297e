#include "app/frame_meter.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float panel_width = 300;
constexpr float chart_height = 44;
constexpr float budget = 1000.0F / 60;

void draw_row(Canvas& canvas, Rect row, std::string_view label, std::string_view usual,
              std::string_view worst, Color color) {
    const TextStyle figures{type::caption, color, Align::right, Face::timer};
    const float column = row.w * 0.27F;
    draw_text(canvas, worst, row.cut_right(column), figures);
    draw_text(canvas, usual, row.cut_right(column), figures);
    draw_text(canvas, label, row, {type::caption, canvas.theme().muted, Align::left});
}

} // namespace

float FrameMeter::Recent::percentile(float share) const {
    auto sorted = times_;
    std::sort(sorted.begin(), sorted.begin() + size());
    return sorted[std::max(static_cast<int>(std::ceil(share * to_float(size()))) - 1, 0)];
}

void FrameMeter::note_input(const Input& input) {
    // What was waiting when a frame ended may have come at any time during it.
    const bool waited = input.doubt > Millis{0} && input.earliest() < frame_ended_;
    waiting_since_ =
        waiting_since_.value_or(waited ? std::max(input.earliest(), frame_began_) : input.at);
}

void FrameMeter::note_frame(Instant began, Time own, Time whole) {
    own_.add(own);
    frames_.add(whole);
    if (const auto since = std::exchange(waiting_since_, std::nullopt)) {
        delays_.add(began - *since + whole);
    }
    frame_began_ = began;
    frame_ended_ = began + std::chrono::floor<Millis>(whole);
}

void FrameMeter::draw(Canvas& canvas) const {
    if (!is_shown_) {
        return;
    }
    const Viewport& viewport = canvas.viewport();
    const Theme& theme = canvas.theme();
    const float line = viewport.line(type::caption);
    const Rect panel = viewport.stage()
                           .cut_bottom(4 * line + chart_height + space::s + 2 * space::m)
                           .cut_right(panel_width * viewport.text_scale);
    draw_panel(canvas, panel);
    Rect rest = panel.inset(space::m);
    draw_chart(canvas, rest.cut_bottom(chart_height, space::s));
    draw_row(canvas, rest.cut_top(line), "Milliseconds", "median", "worst", theme.muted);
    for (const auto& [label, times] :
         {std::pair("Frame", &frames_), std::pair("Game's part", &own_),
          std::pair("Input delay", &delays_)}) {
        const auto figure = [&, &recent = *times](float share) {
            return recent.size() > 0 ? phrase("{:.1f}", recent.percentile(share)) : Phrase("–");
        };
        draw_row(canvas, rest.cut_top(line), label, figure(0.5F), figure(1), theme.text);
    }
}

/// A bar for each frame, the latest on the right. The line is a sixtieth of a second.
void FrameMeter::draw_chart(Canvas& canvas, Rect box) const {
    const Theme& theme = canvas.theme();
    canvas.box(box, 0, theme.sunken);
    for (int age = 0; age < frames_.size(); ++age) {
        const float time = frames_.back(age);
        canvas.box(box.column(Recent::capacity - 1 - age, Recent::capacity, 0)
                       .cut_bottom(box.h * std::min(time / (2 * budget), 1.0F)),
                   0, time > budget ? theme.bad : theme.good);
    }
    canvas.box(box.at_most(box.w, 1 / canvas.viewport().pixels_per_unit), 0, theme.muted);
}

} // namespace wonderland
