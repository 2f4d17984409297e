#include "games/memory_trail/trail_picture.hpp"

#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr int stones_per_row = 14;
constexpr float largest_stone = 104;
constexpr float widest_pitch = 150;
constexpr float worth_a_row = 1.25F;
constexpr int dots_per_step = 7;
constexpr float unlit_shade = 0.45F;

/// Where the stones lie: in rows that read left to right, each rising and falling in turn.
class Path {
public:
    Path(const Viewport& viewport, Rect box, int count, int rows)
        : per_row_((count + rows - 1) / rows), rows_((count + per_row_ - 1) / per_row_) {
        box_ = box.at_most(viewport.roomy(widest_pitch) * to_float(per_row_), box.h);
        stone_ = std::min({viewport.roomy(largest_stone), box_.w / to_float(per_row_) * 0.92F,
                           box_.h / to_float(rows_) * 0.66F});
    }

    [[nodiscard]] float stone() const { return stone_; }
    [[nodiscard]] bool continues_after(int index) const { return (index + 1) % per_row_ != 0; }

    /// The point `beyond` of the way from a stone to the next.
    [[nodiscard]] Point at(int index, float beyond = 0) const {
        const Rect row = box_.row(index / per_row_, rows_, 0);
        const float along = to_float(index % per_row_) + beyond;
        const float sway = std::min((row.h - stone_) / 2, stone_ * 0.4F);
        return row.at((along + 0.5F) / to_float(per_row_), 0.5F) +
               Point{0, std::cos(along * full_turn / 2) * sway};
    }

private:
    int per_row_;
    int rows_;
    Rect box_;
    float stone_ = 0;
};

/// With large text, a path takes one more row if that makes its stones much larger.
Path path_in(const Viewport& viewport, Rect box, int count) {
    const int rows = (count + stones_per_row - 1) / stones_per_row;
    const Path usual(viewport, box, count, rows);
    const Path folded(viewport, box, count, rows + 1);
    return viewport.has_large_text() && folded.stone() > usual.stone() * worth_a_row ? folded
                                                                                     : usual;
}

/// The way from a stone to the next. In the working, a band ties those that fold together.
void draw_step(Canvas& canvas, const Path& path, int index, bool is_tied) {
    const Theme& theme = canvas.theme();
    if (is_tied) {
        canvas.capsule(path.at(index), path.at(index + 1), path.stone() * 0.16F, theme.ink);
        return;
    }
    for (int dot = 1; dot < dots_per_step; ++dot) {
        canvas.disc(path.at(index, to_float(dot) / dots_per_step), path.stone() * 0.035F,
                    mix(theme.paper, theme.ink, unlit_shade));
    }
}

} // namespace

void draw_trail(Canvas& canvas, Rect box, const TrailState& state, Millis play_time) {
    const int count = count_of(state.trail());
    const Path path = path_in(canvas.viewport(), box.inset(space::l, space::m), count);
    const bool reviewing = state.phase(play_time) == TrailState::Phase::reviewing;
    draw_paper(canvas, box);
    for (int index = 0; index + 1 < count; ++index) {
        if (path.continues_after(index)) {
            draw_step(canvas, path, index, reviewing && state.trail().continues_run(index + 1));
        }
    }
    for (int index = 0; index < count; ++index) {
        draw_trail_stone(canvas, Rect::around(path.at(index), path.stone(), path.stone()), state,
                         index, play_time);
    }
}

void draw_trail_stone(Canvas& canvas, Rect box, const TrailState& state, int index,
                      Millis play_time, float stretch) {
    const Rect lettering = box.scaled(1 / stretch);
    const Theme& theme = canvas.theme();
    const Trail& trail = state.trail();
    switch (state.face(index, play_time)) {
    case TrailState::Face::not_yet:
        canvas.disc(box.center(), box.w * 0.2F, mix(theme.paper, theme.ink, unlit_shade));
        break;
    case TrailState::Face::showing: {
        const float arrived = state.answers().empty()
                                  ? canvas.motion(play_time - state.turn_of(index), duration::quick)
                                  : 1;
        const float zoom = 0.6F + 0.4F * overshoot(arrived);
        // Colors go by place and never by value, so they give nothing away. A grid's go by column.
        const Color color = theme.accent_at(trail.shape().cell_at(index).col);
        const bool is_letter = trail.is_letter(trail[index]);
        const Rect stone = box.scaled(is_letter ? zoom * 0.92F : zoom);
        const float corner = stone.w * (is_letter ? 0.2F : 0.5F);
        canvas.box(stone.moved({0, box.h * 0.05F}), corner, mix(color, theme.ink, 0.3F));
        canvas.box(stone, corner, color);
        draw_symbol(canvas, trail.spell(trail[index]), lettering, theme.ink, zoom * stretch);
        break;
    }
    case TrailState::Face::vanished:
        canvas.disc(box.center(), box.w * 0.42F, theme.raised);
        canvas.ring(box.center(), box.w * 0.42F, 1, theme.edge);
        draw_symbol(canvas, "?", lettering.scaled(0.8F), theme.muted, stretch);
        break;
    }
}

} // namespace wonderland
