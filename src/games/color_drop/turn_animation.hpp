#pragma once

#include "engine/games/color_drop/state.hpp"
#include "games/color_drop/tiles.hpp"
#include "ui/board/paint_tile.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

namespace wonderland {

/// Plays out a turn that the state has already finished: the swap, then for each link a fall and a
/// pop. Nothing waits for it, and it can be dropped at any moment.
class DropTurnAnimation {
public:
    /// `head_start` is how far the two tiles had already come, from 0 to 1.
    DropTurnAnimation(std::shared_ptr<const DropTurn> turn, Instant began, float head_start)
        : turn_(std::move(turn)), began_(began), head_start_(head_start), length_(swap_time) {
        for (const DropLink& link : turn_->cascade.links) {
            LinkTiming timing{.fall = length_, .first = {link.left.rows(), link.left.cols()}};
            if (const int furthest = std::ranges::max(link.fallen); furthest > 0) {
                length_ += fall_time(furthest) + bounce_time;
            }
            timing.pop = length_;
            length_ += link.points > 0 ? pop_time : Millis{0};
            for (const Cell cell : link.left.cells()) {
                if (link.left[cell] != link.landed[cell]) {
                    timing.first = std::min(timing.first, cell);
                    timing.last = cell;
                }
            }
            timings_.push_back(timing);
        }
    }

    [[nodiscard]] bool is_of(const DropTurn* turn) const { return turn_.get() == turn; }
    /// Until the last tile is still.
    [[nodiscard]] Millis length() const { return length_; }

    /// Draws the tiles and says so, unless they have all come to rest.
    bool draw_tiles(Canvas& canvas, const BoardFrame& frame, Instant now) const {
        const Millis elapsed = now - began_;
        if (canvas.motion(elapsed, length_) >= 1) {
            return false;
        }
        if (elapsed < swap_time) {
            draw_drop_tiles(canvas, frame, turn_->before, turn_->swap,
                            std::lerp(head_start_, 1.0F, ease_out(progress(elapsed, swap_time))));
            return true;
        }
        const auto index = std::ranges::upper_bound(timings_, elapsed, {}, &LinkTiming::fall) -
                           timings_.begin() - 1;
        draw_link(canvas, frame, turn_->cascade.links[index], elapsed - timings_[index].fall,
                  progress(elapsed - timings_[index].pop, pop_time));
        return true;
    }

    /// The confetti and the points that rise from each link, which outlast the tiles' motion.
    void draw_rewards(Canvas& canvas, const BoardFrame& frame, Instant now) const {
        for (int index = 0; index < turn_->cascade.chain(); ++index) {
            const LinkTiming& timing = timings_[index];
            const Millis elapsed = now - began_ - timing.pop;
            const float t = progress(elapsed, reward_time);
            if (t <= 0 || t >= 1) {
                continue;
            }
            const int place = index + 1;
            const int points = turn_->cascade.links[index].points;
            const Point center =
                mix(frame.center_of(timing.first), frame.center_of(timing.last), 0.5F);
            draw_burst(canvas, center, frame.cell_size() * confetti_reach, t,
                       confetti_per_link * (place + 1));
            const float risen = ease_out(canvas.motion(elapsed, reward_time));
            draw_tag(canvas, center - Point{0, frame.cell_size() * reward_rise * risen},
                     place > 1 ? phrase("Chain {}: +{}", place, points) : phrase("+{}", points),
                     4 * (1 - t));
        }
    }

private:
    static constexpr Millis swap_time{100};
    static constexpr Millis pop_time{170};
    static constexpr Millis one_row_fall{125};
    static constexpr Millis bounce_time{120};
    static constexpr Millis reward_time{900};
    static constexpr float pop_swell = 0.18F;
    static constexpr int confetti_per_link = 8;
    // In cells.
    static constexpr float bounce_per_speed = 0.06F;
    static constexpr float reward_rise = 0.7F;
    static constexpr float confetti_reach = 1.8F;
    /// A new tile fades in over this much of its way above the top row.
    static constexpr float entrance = 0.35F;

    /// Under steady gravity the time grows with the root of the height, and so does the speed.
    static Millis fall_time(int rows) {
        return Millis{std::lround(to_float(one_row_fall.count()) * std::sqrt(to_float(rows)))};
    }

    /// How far above its place a tile is, in cells, `elapsed` into a fall of `rows`.
    static float altitude(int rows, Millis elapsed) {
        if (rows == 0) {
            return 0;
        }
        const float fall = progress(elapsed, fall_time(rows));
        const float bounce = progress(elapsed - fall_time(rows), bounce_time);
        return to_float(rows) * (1 - fall * fall) +
               bounce_per_speed * std::sqrt(to_float(rows)) * 4 * bounce * (1 - bounce);
    }

    static void draw_link(Canvas& canvas, const BoardFrame& frame, const DropLink& link,
                          Millis since_fall, float popped) {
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

    /// When a link's tiles start to fall and its runs to pop, and where those are.
    struct LinkTiming {
        Millis fall{0};
        Millis pop{0};
        Cell first;
        Cell last;
    };

    std::shared_ptr<const DropTurn> turn_;
    Instant began_;
    float head_start_;
    std::vector<LinkTiming> timings_;
    Millis length_{0};
};

} // namespace wonderland
