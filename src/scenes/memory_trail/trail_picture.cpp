#include "scenes/memory_trail/trail_picture.hpp"

#include "engine/base/unicode.hpp"
#include "ui/icons.hpp"
#include "ui/motion.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

namespace wonderland {
namespace {

constexpr int stones_per_row = 14;
constexpr float largest_stone = 104;
constexpr float widest_pitch = 150;
constexpr int dots_per_step = 7;
constexpr float tallest_working = 130;
constexpr float largest_chip = 52;

/// Where the stones lie: in rows that read left to right, each rising and falling in turn.
class Path {
public:
    Path(Rect box, int count)
        : rows_((count + stones_per_row - 1) / stones_per_row),
          per_row_((count + rows_ - 1) / rows_) {
        box_ = box.at_most(widest_pitch * to_float(per_row_), box.h);
        stone_ = std::min(
            {largest_stone, box_.w / to_float(per_row_) * 0.92F, box_.h / to_float(rows_) * 0.66F});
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
    int rows_;
    int per_row_;
    Rect box_;
    float stone_ = 0;
};

void draw_stone(Canvas& canvas, Rect box, const TrailState& state, int index, Millis play_time) {
    const Theme& theme = canvas.theme();
    switch (state.face(index, play_time)) {
    case TrailState::Face::not_yet:
        canvas.disc(box.center(), box.w * 0.2F, mix(theme.paper, theme.ink, 0.2F));
        break;
    case TrailState::Face::showing: {
        const float zoom =
            0.6F + 0.4F * overshoot(progress(play_time - state.turn_of(index), duration::quick));
        // Colors go by place and never by value, so they give nothing away.
        const Color color = theme.accent_at(index);
        canvas.disc(box.at(0.5F, 0.55F), box.w / 2 * zoom, mix(color, theme.ink, 0.3F));
        canvas.disc(box.center(), box.w / 2 * zoom, color);
        draw_symbol(canvas, std::to_string(state.trail()[index]), box, theme.ink, zoom);
        break;
    }
    case TrailState::Face::vanished:
        canvas.disc(box.center(), box.w * 0.42F, theme.raised);
        draw_symbol(canvas, "?", box.scaled(0.8F), theme.muted);
        break;
    }
}

void draw_steps(Canvas& canvas, Rect box, const std::vector<WorkingStep>& steps) {
    const Theme& theme = canvas.theme();
    const float pitch = std::min({largest_chip, box.h + space::xs, box.w / to_float(steps.size())});
    for (const auto& [number, mark] : steps) {
        const Rect chip = box.cut_left(pitch).at_most(pitch * 0.9F, pitch * 0.9F);
        const bool picked = mark == WorkingStep::Mark::picked;
        const bool struck = mark == WorkingStep::Mark::struck;
        canvas.box(chip, picked ? chip.w : chip.w / 5, picked ? theme.brand : theme.sunken);
        draw_symbol(canvas, std::to_string(number), chip, picked ? theme.ink : theme.muted);
        if (struck) {
            canvas.capsule(chip.at(0.18F, 0.82F), chip.at(0.82F, 0.18F), stroke::thin * 0.6F,
                           theme.bad);
        }
    }
}

} // namespace

void draw_trail(Canvas& canvas, Rect box, const TrailState& state, Millis play_time) {
    const int count = count_of(state.trail());
    const Path path(box.inset(space::l, space::m), count);
    draw_paper(canvas, box);
    for (int index = 0; index + 1 < count; ++index) {
        for (int dot = 1; dot < dots_per_step && path.continues_after(index); ++dot) {
            canvas.disc(path.at(index, to_float(dot) / dots_per_step), path.stone() * 0.035F,
                        mix(canvas.theme().paper, canvas.theme().ink, 0.3F));
        }
    }
    for (int index = 0; index < count; ++index) {
        draw_stone(canvas, Rect::around(path.at(index), path.stone(), path.stone()), state, index,
                   play_time);
    }
}

void draw_review(Canvas& canvas, Rect box, const TrailState& state) {
    constexpr int longest_quoted = 24;
    const Theme& theme = canvas.theme();
    const int count = count_of(state.answers());
    box = box.at_most(box.w, tallest_working * to_float(count));
    for (int index = 0; index < count; ++index) {
        const auto& [typed, right] = state.answers()[index];
        const Working working = working_of(state.questions()[index], state.trail());
        Rect row = box.row(index, count, space::s)
                       .at_most(box.w, largest_chip + 2 * canvas.viewport().line(type::body));
        draw_mark(canvas, row.cut_left(space::xl, space::m).center(), space::xl - space::xs, right);
        const std::string words = right ? working.explanation
                                        : fmt::format("{} Your answer: {}", working.explanation,
                                                      shortened(typed, longest_quoted));
        draw_paragraph(canvas, words, row.cut_bottom(row.h * 0.5F),
                       {type::body, right ? theme.text : theme.bad, Align::left});
        draw_steps(canvas, row, working.steps);
    }
}

void draw_mark(Canvas& canvas, Point center, float size, bool right) {
    const Theme& theme = canvas.theme();
    canvas.disc(center, size / 2, right ? theme.good : theme.bad);
    (right ? draw_tick : draw_cross)(canvas, center, size * 0.58F, theme.ink);
}

} // namespace wonderland
