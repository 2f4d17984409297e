#include "games/color_drop/turn_show.hpp"

#include "games/color_drop/tiles.hpp"
#include "ui/board/paint_tile.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wonderland {
namespace {

constexpr Millis swap_time{100};
constexpr Millis pop_time{170};
constexpr Millis one_row_fall{125};
constexpr Millis bounce_time{120};
constexpr Millis reward_time{900};
constexpr float pop_swell = 0.18F;
constexpr int confetti_per_link = 8;
// In cells.
constexpr float bounce_per_speed = 0.06F;
constexpr float reward_rise = 0.7F;
constexpr float confetti_reach = 1.8F;
/// A new tile fades in over this much of its way above the top row.
constexpr float entrance = 0.35F;

/// Under steady gravity the time grows with the root of the height, and so does the speed.
Millis fall_time(int rows) {
    return Millis{std::lround(to_float(one_row_fall.count()) * std::sqrt(to_float(rows)))};
}

/// How far above its place a tile is, in cells, `elapsed` into a fall of `rows`.
float altitude(int rows, Millis elapsed) {
    if (rows == 0) {
        return 0;
    }
    const float fall = progress(elapsed, fall_time(rows));
    const float bounce = progress(elapsed - fall_time(rows), bounce_time);
    return to_float(rows) * (1 - fall * fall) +
           bounce_per_speed * std::sqrt(to_float(rows)) * 4 * bounce * (1 - bounce);
}

void draw_link(Canvas& canvas, const BoardFrame& frame, const DropLink& link, Millis since_fall,
               float popped) {
    for (const Cell cell : link.landed.cells()) {
        if (link.landed[cell] == drop_blank) {
            continue;
        }
        const float above = altitude(link.fallen[cell], since_fall);
        float opacity = std::clamp(1 + (to_float(cell.row) - above) / entrance, 0.0F, 1.0F);
        Rect box = drop_tile_box(frame, cell).moved({0, -above * frame.cell_size()});
        if (link.left[cell] == drop_blank && popped > 0) {
            box = box.scaled(1 + pop_swell);
            opacity = 1 - popped * popped;
        }
        if (opacity > 0) {
            draw_paint_tile(canvas, box, link.landed[cell], opacity);
        }
    }
}

} // namespace

DropTurnShow::DropTurnShow(std::shared_ptr<const DropTurn> turn, Instant began, float head_start)
    : turn_(std::move(turn)), began_(began), head_start_(head_start), length_(swap_time) {
    for (const DropLink& link : turn_->cascade.links) {
        Cue cue{.fall = length_, .first = {link.left.rows(), link.left.cols()}};
        if (const int furthest = std::ranges::max(link.fallen); furthest > 0) {
            length_ += fall_time(furthest) + bounce_time;
        }
        cue.pop = length_;
        length_ += link.points > 0 ? pop_time : Millis{0};
        for (const Cell cell : link.left.cells()) {
            if (link.left[cell] != link.landed[cell]) {
                cue.first = std::min(cue.first, cell);
                cue.last = cell;
            }
        }
        cues_.push_back(cue);
    }
}

bool DropTurnShow::draw_tiles(Canvas& canvas, const BoardFrame& frame, Instant now) const {
    const Millis elapsed = now - began_;
    if (canvas.motion(elapsed, length_) >= 1) {
        return false;
    }
    if (elapsed < swap_time) {
        draw_drop_tiles(canvas, frame, turn_->before, turn_->swap,
                        std::lerp(head_start_, 1.0F, ease_out(progress(elapsed, swap_time))));
        return true;
    }
    const auto index = std::ranges::upper_bound(cues_, elapsed, {}, &Cue::fall) - cues_.begin() - 1;
    draw_link(canvas, frame, turn_->cascade.links[index], elapsed - cues_[index].fall,
              progress(elapsed - cues_[index].pop, pop_time));
    return true;
}

void DropTurnShow::draw_rewards(Canvas& canvas, const BoardFrame& frame, Instant now) const {
    for (int index = 0; index < turn_->cascade.chain(); ++index) {
        const Cue& cue = cues_[index];
        const Millis elapsed = now - began_ - cue.pop;
        const float t = progress(elapsed, reward_time);
        if (t <= 0 || t >= 1) {
            continue;
        }
        const int place = index + 1;
        const int points = turn_->cascade.links[index].points;
        const Point center = mix(frame.center_of(cue.first), frame.center_of(cue.last), 0.5F);
        draw_burst(canvas, center, frame.cell_size() * confetti_reach, t,
                   confetti_per_link * (place + 1));
        const float risen = ease_out(canvas.motion(elapsed, reward_time));
        draw_tag(canvas, center - Point{0, frame.cell_size() * reward_rise * risen},
                 place > 1 ? phrase("Chain {}: +{}", place, points) : phrase("+{}", points),
                 4 * (1 - t));
    }
}

} // namespace wonderland
