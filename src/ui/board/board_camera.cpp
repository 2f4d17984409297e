#include "ui/board/board_camera.hpp"

#include "ui/render/motion.hpp"

#include <algorithm>
#include <cmath>

namespace wonderland {
namespace {

// As multiples of the least cell that can be read.
constexpr float starting_size = 1.6F;
constexpr float largest_size = 4;

constexpr float zoom_step = 1.25F;
constexpr float whole_zoom_step = 1.6F;
constexpr float upright_bar_breadth = 40;
constexpr float fewest_cells_across = 3;
/// How many cells it tries to show beyond one that it follows.
constexpr float lookahead = 2;

/// A drag drifts from this far inside the edge, and is fastest `drift_ramp` further out.
constexpr float drift_zone = space::m;
constexpr float drift_ramp = 64;
/// In cells a second.
constexpr float slowest_drift = 2;
constexpr float fastest_drift = 14;

Point middle_of(Cell cell) {
    return {to_float(cell.col) + 0.5F, to_float(cell.row) + 0.5F};
}

Point transposed(Point point) {
    return {point.y, point.x};
}

float largest_cell_in(Rect area) {
    return std::min(area.w, area.h) / fewest_cells_across;
}

} // namespace

void BoardCamera::arrange(const Viewport& viewport, Size board, Rect area, float readable_cell) {
    board_ = board;
    area_ = area;
    readable_cell_ = viewport.roomy(readable_cell);
    reduced_motion_ = viewport.reduced_motion;
    is_upright_ = viewport.is_upright();
    lay_out();
}

float BoardCamera::bar_breadth() const {
    return is_upright_ ? upright_bar_breadth : ScrollBar::breadth;
}

Rect BoardCamera::window_room() const {
    return {area_.x, area_.y, area_.w - bar_breadth(), area_.h - bar_breadth()};
}

void BoardCamera::lay_out() {
    const Rect room = window_room();
    const float whole = BoardFrame(board_, area_).cell_size();
    const float wanted = is_upright_ ? std::max(readable_cell_, extent::fingertip) : readable_cell_;
    zooms_ = BoardFrame::can_show(board_) && room.w > 0 && room.h > 0 &&
             whole < std::min(wanted, largest_cell_in(room));
    starts_whole_ = whole >= readable_cell_;
    if (!zooms_) {
        return;
    }
    cell_ = cell_size_at(zoom_);
    const Rect cells{0, 0, to_float(board_.cols), to_float(board_.rows)};
    const Rect sheet = cells.inset(-BoardFrame::margin);
    window_ = room.at_most(sheet.w * cell_, sheet.h * cell_);
    const Point seen{window_.w / cell_, window_.h / cell_};
    range_ = Rect::around(cells.center(), std::max(sheet.w - seen.x, 0.0F),
                          std::max(sheet.h - seen.y, 0.0F));
    across_.arrange({window_.x, window_.bottom(), window_.w, bar_breadth()}, seen.x / sheet.w);
    down_.arrange({window_.right(), window_.y, bar_breadth(), window_.h}, seen.y / sheet.h);
}

float BoardCamera::cell_size_at(int zoom) const {
    const Rect room = window_room();
    const float whole = BoardFrame(board_, room).cell_size();
    if (starts_whole_) {
        return std::max(std::min(whole * std::pow(whole_zoom_step, to_float(zoom)),
                                 extent::fingertip * starting_size),
                        whole);
    }
    const float wanted = readable_cell_ * starting_size * std::pow(zoom_step, to_float(zoom));
    return std::max(std::min({wanted, readable_cell_ * largest_size, largest_cell_in(room)}),
                    whole);
}

BoardFrame BoardCamera::frame(Instant now) const {
    return zooms() ? BoardFrame(board_, window_, cell_, middle(now)) : BoardFrame(board_, area_);
}

BoardFrame BoardCamera::destination() const {
    return frame(pan_.began + pan_.length);
}

Point BoardCamera::middle(Instant now) const {
    const float t = pan_.length > Millis{0} ? progress(now - pan_.began, pan_.length) : 1;
    return clamped(mix(pan_.from, pan_.to, pan_.is_drift ? t : ease_out(t)));
}

Point BoardCamera::clamped(Point middle) const {
    if (!zooms_) {
        return middle;
    }
    return {std::clamp(middle.x, range_.x, range_.right()),
            std::clamp(middle.y, range_.y, range_.bottom())};
}

Point BoardCamera::place_of(Point middle) const {
    return {range_.w > 0 ? (middle.x - range_.x) / range_.w : 0,
            range_.h > 0 ? (middle.y - range_.y) / range_.h : 0};
}

bool BoardCamera::handle(const Input& input, std::optional<Cell> focus) {
    const auto* pointer = input.as<PointerInput>();
    if (pointer != nullptr) {
        pointer_ = pointer->at;
    }
    if (!zooms_) {
        return false;
    }
    if (pointer != nullptr) {
        return zooms() && handle_scroll_bars(*pointer, input.at);
    }
    if (const auto* wheel = input.as<ScrollInput>(); wheel != nullptr && area_.contains(pointer_)) {
        zoom(-wheel->notches, pointer_, input.at);
        return true;
    }
    if (!input.repeats(Action::zoom_in) && !input.repeats(Action::zoom_out)) {
        return false;
    }
    const bool on_focus = focus && window_.contains(frame(input.at).center_of(*focus));
    zoom(input.repeats(Action::zoom_in) ? 1 : -1,
         on_focus ? frame(input.at).center_of(*focus) : window_.center(), input.at);
    if (on_focus) {
        follow(*focus, input.at);
    }
    return true;
}

bool BoardCamera::handle_scroll_bars(const PointerInput& pointer, Instant now) {
    const Point place = place_of(middle(now));
    const auto across = across_.handle(pointer, place.x);
    const auto down = down_.handle(pointer, place.y);
    if (across || down) {
        jump_to(range_.at(across.value_or(place.x), down.value_or(place.y)));
    }
    return across || down;
}

void BoardCamera::zoom(int steps, Point anchor, Instant now) {
    const Point offset = anchor - window_.center();
    const Point held = middle(now) + offset * (1 / cell_);
    const int way = steps > 0 ? 1 : -1;
    // A change of window or text can leave `zoom_` past a limit, so look beyond the next step.
    constexpr int farthest = 32;
    for (int tried = zoom_ + way; steps != 0 && std::abs(tried) <= farthest; tried += way) {
        if (cell_size_at(tried) != cell_size_at(zoom_)) {
            zoom_ = tried;
            steps -= way;
        }
    }
    lay_out();
    jump_to(clamped(held - offset * (1 / cell_)));
}

void BoardCamera::add_key_hints(std::vector<KeyHint>& hints) const {
    if (zooms_) {
        hints.push_back({Action::zoom_in, "Zoom in"});
        hints.push_back({Action::zoom_out, "Zoom out"});
    }
}

void BoardCamera::glide_to(Point middle, Instant now) {
    pan_ = {this->middle(now), clamped(middle), now, reduced_motion_ ? Millis{0} : duration::quick};
}

void BoardCamera::follow(Cell cell, Instant now) {
    const auto nearest = [&](float middle, float wanted, float window) {
        const float leeway = std::max(window / cell_ / 2 - lookahead - 0.5F, 0.0F);
        return std::clamp(middle, wanted - leeway, wanted + leeway);
    };
    const Point bound_for = clamped(pan_.to);
    const Point wanted = clamped({nearest(bound_for.x, middle_of(cell).x, window_.w),
                                  nearest(bound_for.y, middle_of(cell).y, window_.h)});
    if (wanted != bound_for) {
        glide_to(wanted, now);
    }
}

void BoardCamera::center_on(Cell one, Cell other, Instant now) {
    glide_to(mix(middle_of(one), middle_of(other), 0.5F), now);
}

void BoardCamera::cut_to(Cell one, Cell other) {
    jump_to(clamped(mix(middle_of(one), middle_of(other), 0.5F)));
}

void BoardCamera::drift(Direction way, Instant now) {
    if (!zooms()) {
        return;
    }
    const Point heading{to_float(offset_of(way).col), to_float(offset_of(way).row)};
    const Point from = middle(now);
    const Point out = pointer_ - window_.center();
    const Point gone = from - range_.center();
    // Each way, how far the pointer is into the zone ahead, and how many cells are left there.
    const Point depth{out.x * heading.x - window_.w / 2 + drift_zone,
                      out.y * heading.y - window_.h / 2 + drift_zone};
    const Point left{depth.x > 0 ? range_.w / 2 - gone.x * heading.x : 0,
                     depth.y > 0 ? range_.h / 2 - gone.y * heading.y : 0};
    const float cells = std::max(left.x, left.y);
    const float push = std::clamp(std::max(depth.x, depth.y) / drift_ramp, 0.0F, 1.0F);
    const std::chrono::duration<float> length{cells /
                                              std::lerp(slowest_drift, fastest_drift, push)};
    if (cells > 0) {
        pan_ = {from, from + heading * cells, now, std::chrono::ceil<Millis>(length), true};
    }
}

void BoardCamera::stop_drifting(Instant now) {
    if (pan_.is_drift) {
        jump_to(middle(now));
    }
}

void BoardCamera::transpose() {
    jump_to(transposed(clamped(pan_.to)));
    board_ = transposed(board_);
    lay_out();
}

void BoardCamera::draw_bars(Canvas& canvas, Instant now) const {
    if (zooms()) {
        const Point place = place_of(middle(now));
        across_.draw(canvas, place.x);
        down_.draw(canvas, place.y);
    }
}

} // namespace wonderland
