#include "scenes/speedrun/replay_pointer.hpp"

#include "games/pointer_clicks.hpp"
#include "ui/widgets/demo.hpp"

#include <algorithm>

namespace wonderland {
namespace {

// How long each part takes, unless the moves came too quickly for that.
constexpr Millis glide_time{480};
constexpr Millis click_time{140};
constexpr Millis hop_time{300};  ///< From one click to the next.
constexpr Millis drag_time{320}; ///< And `drag_step` for each further point.
constexpr Millis drag_step{110};

/// Of the time from one click to the next, the share that is spent on the way.
constexpr float hop_share = 0.6F;
constexpr float press_radius = 15;
constexpr float trace_radius = 5;
constexpr float press_opacity = 0.6F;

} // namespace

void ReplayPointer::arrange(const Playback& playback, const PlayDriver& driver, Rect board) {
    const auto& acts = playback.replay().acts;
    const auto is_move = [](const Act& act) { return act.kind == Act::Kind::move; };
    const auto upcoming = std::ranges::upper_bound(acts, playback.now(), {}, &Act::at);
    const auto next = std::find_if(upcoming, acts.end(), is_move);
    const auto last = std::find_if(std::make_reverse_iterator(upcoming), acts.rend(), is_move);
    const bool has_moved = last != acts.rend();

    // The board may have changed under the last move, so the place that was planned for it is best.
    const int planned = std::exchange(next_act_, static_cast<int>(next - acts.begin()));
    const bool is_in_place = std::exchange(board_, board) == board;
    if (is_in_place && has_moved && planned == std::prev(last.base()) - acts.begin()) {
        rest_ = stops_.empty() ? rest_ : stops_.back();
    } else if (!is_in_place || planned != next_act_) {
        const auto path = has_moved ? driver.pointer_path(last->move) : std::vector<Point>{};
        rest_ = path.empty() ? std::nullopt : std::optional(path.back());
    }

    stops_.clear();
    if (next == acts.end() || playback.play().is_over()) {
        return;
    }
    stops_ = driver.pointer_path(next->move);
    is_drag_ = is_drag(stops_);
    if (!is_drag_) {
        stops_ = clicked_places(stops_);
    }
    const int further = std::max(count_of(stops_) - 1, 0);
    const Millis gesture =
        is_drag_ ? drag_time + drag_step * (further - 1) : click_time + hop_time * further;
    const Instant free = std::max(has_moved ? last->at : Instant{}, playback.play().started());
    const Millis whole = std::min(glide_time + gesture, next->at - free);
    lands_ = next->at;
    sets_out_ = lands_ - whole;
    arrives_ = lands_ - whole * gesture.count() / (glide_time + gesture).count();
}

std::optional<ReplayPointer::Pose> ReplayPointer::pose(Instant now, bool glides) const {
    if (stops_.empty()) {
        return rest_ ? std::optional(Pose{*rest_}) : std::nullopt;
    }
    if (now < arrives_) {
        const float part = glides && now > sets_out_
                               ? ease_in_out(progress(now - sets_out_, arrives_ - sets_out_))
                               : 0;
        return Pose{mix(rest_.value_or(board_.at(0.5F, 0.9F)), stops_.front(), part)};
    }
    const float part = progress(now - arrives_, std::max(lands_ - arrives_, Millis{1}));
    return is_drag_ ? dragging(part) : clicking(part);
}

/// Each click but the first has a hop before it.
ReplayPointer::Pose ReplayPointer::clicking(float part) const {
    const float clicks = hop_share + part * (to_float(stops_.size()) - hop_share);
    const int stop = std::min(static_cast<int>(clicks), count_of(stops_) - 1);
    const float hop = (clicks - to_float(stop)) / hop_share;
    return stop == 0 || hop >= 1 ? Pose{stops_[stop], true}
                                 : Pose{mix(stops_[stop - 1], stops_[stop], ease_in_out(hop))};
}

ReplayPointer::Pose ReplayPointer::dragging(float part) const {
    const float steps = ease_in_out(part) * to_float(stops_.size() - 1);
    const int from = std::min(static_cast<int>(steps), count_of(stops_) - 2);
    return {mix(stops_[from], stops_[from + 1], steps - to_float(from)), true, from + 1};
}

void ReplayPointer::draw(Canvas& canvas, Instant now) const {
    const auto shown = pose(now, !canvas.viewport().reduced_motion);
    if (!shown) {
        return;
    }
    const Theme& theme = canvas.theme();
    const Color touch = theme.accent(Accent::orange).faded(press_opacity);
    for (int index = 0; index < shown->dragged; ++index) {
        canvas.capsule(stops_[index], index + 1 < shown->dragged ? stops_[index + 1] : shown->at,
                       trace_radius, touch);
    }
    canvas.disc(shown->at, shown->is_pressed ? press_radius : trace_radius, touch);
    if (shown->is_pressed) {
        canvas.ring(shown->at, press_radius, stroke::thin, theme.ink);
    }
    draw_pointer(canvas, shown->at, space::m);
}

} // namespace wonderland
