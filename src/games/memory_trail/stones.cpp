#include "engine/base/text.hpp"
#include "games/memory_trail/picture.hpp"

#include <span>

namespace wonderland {
namespace {

using Phase = TrailState::Phase;

constexpr int dots_per_step = 7;
constexpr float unlit_shade = 0.45F;
constexpr float label_size = StonePlaces::label_size;
constexpr float arrow_width = 96;
constexpr float stone_share = StonePlaces::grid_stone_share;

/// One stone, with the face that it has now. A letter's is square, so that O is not taken for 0.
/// While an animation resizes it, its box is `stretch` times the size at which it will rest.
void draw_stone(Canvas& canvas, Rect box, const TrailState& state, int index, Millis play_time,
                float stretch = 1) {
    const Rect lettering = box.scaled(1 / stretch);
    const Theme& theme = canvas.theme();
    const Trail& trail = state.question() == nullptr ? state.lying() : state.trail();
    switch (state.face(index, play_time)) {
    case TrailState::Face::not_yet:
        canvas.disc(box.center(), box.w * 0.2F, mix(theme.paper, theme.ink, unlit_shade));
        break;
    case TrailState::Face::showing: {
        const float arrived =
            state.answers().empty()
                ? canvas.motion(play_time - state.showing().turn_of(index), duration::quick)
                : 1;
        const float zoom = 0.6F + 0.4F * overshoot(arrived);
        // Colors go by place and never by value, so they give nothing away. A grid's go by column.
        const Color color = theme.accent_at(trail.shape().cell_at(index).col);
        const bool is_letter = trail.is_letter(trail[index]);
        const Rect stone = box.scaled(is_letter ? zoom * 0.92F : zoom);
        const float corner = stone.w * (is_letter ? 0.2F : 0.5F);
        canvas.box(stone.moved({0, box.h * 0.05F}), corner, mix(color, theme.ink, 0.3F));
        canvas.box(stone, corner, color);
        // A plus sign would give away a surprise.
        const bool is_term = state.recipe().asks_only(QuestionKind::total) &&
                             !state.recipe().is_surprise && trail[index] >= 0;
        draw_symbol(canvas, phrase("{}{}", is_term ? "+" : "", trail.spell(trail[index])),
                    lettering, theme.ink, zoom * stretch);
        break;
    }
    case TrailState::Face::vanished:
        canvas.disc(box.center(), box.w * 0.42F, theme.raised);
        canvas.ring(box.center(), box.w * 0.42F, 1, theme.edge);
        draw_symbol(canvas, "?", lettering.scaled(0.8F), theme.text, stretch);
        break;
    }
}

/// The way from a stone to the next. In the working, a band ties those that fold together.
void draw_step(Canvas& canvas, const StonePlaces& path, int index, bool is_tied) {
    const Theme& theme = canvas.theme();
    if (is_tied) {
        canvas.capsule(path.at(index), path.at(index + 1), path.stone() * 0.16F, theme.ink);
        return;
    }
    for (int dot = 1; dot < dots_per_step; ++dot) {
        canvas.disc(path.on_path(index, to_float(dot) / dots_per_step), path.stone() * 0.035F,
                    mix(theme.paper, theme.ink, unlit_shade));
    }
}

/// Where the working speaks of stones by their places, this numbers them, rings those that matter,
/// and crosses one that was picked by mistake.
void draw_places(Canvas& canvas, const StonePlaces& path, const TrailState& state) {
    const Theme& theme = canvas.theme();
    const auto& [typed, right, working] = state.answers().back();
    const Question& asked = state.questions()[state.answers().size() - 1];
    const int count = count_of(state.trail());
    const auto ring = [&](int place) {
        canvas.ring(path.at(place), path.stone() * 0.58F, stroke::bold, theme.ink);
    };
    if (asked.kind == QuestionKind::n_back) {
        ring(asked.line);
        ring(asked.line - asked.back);
    } else if (asked.kind == QuestionKind::where) {
        ring(parse_within(working.answer, {1, count}).value() - 1);
        const Rect picked = path.box_of(parse_within(trim(typed), {1, count}).value() - 1);
        draw_mark(canvas, picked.at(0.95F, 0.1F), path.stone() * 0.4F, right);
    } else {
        return;
    }
    for (int place = 0; place < count; ++place) {
        const Rect badge =
            Rect::around(path.box_of(place).at(0.08F, 0.08F), path.stone(), path.stone())
                .scaled(0.36F);
        canvas.disc(badge.center(), badge.w / 2, theme.ink);
        draw_symbol(canvas, phrase("{}", place + 1), badge.scaled(1.2F), theme.paper);
    }
}

void draw_path(Canvas& canvas, const StonePlaces& path, const TrailState& state, Millis play_time) {
    const int count = count_of(state.trail());
    const Phase phase = state.phase(play_time);
    for (int index = 0; index + 1 < count; ++index) {
        if (path.continues_after(index)) {
            draw_step(canvas, path, index,
                      phase == Phase::reviewing && state.trail().continues_run(index + 1));
        }
    }
    const SwapPicture swap(canvas, path, state, play_time);
    swap.draw_marks(canvas);
    for (int index = 0; index < count; ++index) {
        draw_stone(canvas, swap.box_of(index), state, index, play_time);
    }
    if (const Question* asked = state.question(); phase == Phase::asking && asked->back > 0) {
        canvas.ring(path.at(asked->line - asked->back), path.stone() / 2, stroke::bold,
                    canvas.theme().ink);
    }
    if (phase == Phase::reviewing) {
        draw_places(canvas, path, state);
    }
}

/// Where a grid's cells are, part of the way from one frame to another.
struct GridTransition {
    BoardFrame from;
    BoardFrame to;
    float part = 0;
    bool turns = false; ///< Whether `to` holds it swapped.

    [[nodiscard]] Rect box_of(Cell cell) const {
        return mix(from.box_of(cell), to.box_of(turns ? transposed(cell) : cell), part);
    }
    /// The size of a cell, as a multiple of that at which it will rest.
    [[nodiscard]] float stretch() const {
        return std::lerp(from.cell_size() / to.cell_size(), 1.0F, part);
    }
    /// The box around a column, once it lies straight.
    [[nodiscard]] Rect box_of_column(int col) const {
        const Rect first = box_of({0, col});
        const Rect last = box_of({from.size().rows - 1, col});
        return {first.x, first.y, last.right() - first.x, last.bottom() - first.y};
    }
};

class GridPicture {
public:
    GridPicture(Canvas& canvas, const TrailState& state, Millis play_time)
        : canvas_(canvas), state_(state), play_time_(play_time), shape_(state.trail().shape()),
          phase_(state.phase(play_time)) {
        const std::size_t answered = state.answers().size();
        if (phase_ != Phase::showing) {
            marked_ = phase_ == Phase::asking ? std::span(state.questions()).subspan(answered, 1)
                                              : std::span(state.questions()).first(answered);
        }
    }

    void draw(Rect box, Millis since_step) const {
        const Rect below = StonePlaces::room_for_grid(box);
        const BoardFrame alone(shape_, below);
        const Question* swap = marked(QuestionKind::swap);
        if (swap == nullptr) {
            draw_original({alone, alone}, std::nullopt);
            return;
        }

        // Each side has room for the grid either way round, so the turn changes no cell's size.
        const float gap =
            label_size + (canvas_.viewport().is_upright() ? extent::control
                                                          : canvas_.viewport().roomy(arrow_width));
        const int side = std::max(shape_.rows, shape_.cols);
        const BoardFrame largest({side, side}, below.column(0, 2, gap));
        const auto beside_arrow = [&](Size size, float way) {
            const Rect room =
                largest.sheet().inset(largest.cell_size() * to_float(side - size.cols) / 2, 0);
            return BoardFrame(
                size, room.moved({box.center().x + way * (gap + room.w) / 2 - room.center().x, 0}));
        };
        const bool is_asked = phase_ == Phase::asking;
        const float apart = is_asked ? ease_in_out(canvas_.motion(since_step, duration::easy)) : 1;
        const float turned =
            ease_in_out(canvas_.motion(since_step - duration::easy, duration::burst));
        const BoardFrame unturned = beside_arrow(shape_, 1);
        const GridTransition copy =
            apart < 1 ? GridTransition{alone, unturned, apart}
                      : GridTransition{unturned, beside_arrow(transposed(shape_), 1), turned, true};
        if (apart == 1) {
            draw_swap_arrow(Rect::around(below.center(), gap - label_size, label_size)
                                .moved({-label_size / 2, 0}));
        }
        draw_stones(copy);
        if (turned == 1) {
            draw_lines(copy, swap->line, swap->line);
        }
        // Which column becomes the row is the player's to work out.
        draw_original({alone, beside_arrow(shape_, -1), apart},
                      is_asked ? std::nullopt : std::optional(swap->line));
    }

private:
    [[nodiscard]] const Question* marked(QuestionKind kind) const {
        const auto found = std::ranges::find(marked_, kind, &Question::kind);
        return found == marked_.end() ? nullptr : &*found;
    }

    void draw_original(const GridTransition& grid, std::optional<int> swapped) const {
        const Question* column = marked(QuestionKind::column);
        const auto counted = column != nullptr ? std::optional(column->line) : std::nullopt;
        draw_stones(grid);
        draw_lines(grid, swapped ? swapped : counted, counted);
        if (column == nullptr || phase_ != Phase::reviewing) {
            return;
        }
        for (int row = 0; row < shape_.rows; ++row) {
            if (state_.trail()[row * shape_.cols + column->line] == column->asked.front()) {
                const Rect cell = grid.box_of({row, column->line});
                canvas_.ring(cell.center(), cell.w * stone_share / 2, stroke::bold,
                             canvas_.theme().ink);
            }
        }
    }

    void draw_stones(const GridTransition& grid) const {
        for (int index = 0; index < shape_.area(); ++index) {
            draw_stone(canvas_, grid.box_of(shape_.cell_at(index)).scaled(stone_share), state_,
                       index, play_time_, grid.stretch());
        }
    }

    /// Numbers the columns, or the rows that they have turned into. One is framed, and the number
    /// of that and of one more is lit.
    void draw_lines(const GridTransition& grid, std::optional<int> framed,
                    std::optional<int> lit) const {
        const Theme& theme = canvas_.theme();
        for (int col = 0; col < shape_.cols; ++col) {
            const Rect line = grid.box_of_column(col);
            const float cell = std::min(line.w, line.h);
            const float size = std::min(label_size, cell);
            const float off = size / 2 + space::xs;
            const Point place =
                grid.turns ? line.at(0, 0.5F) - Point{off, 0} : line.at(0.5F, 0) - Point{0, off};
            if (col == framed) {
                canvas_.outline(line, cell / 2, stroke::bold, theme.ink);
            }
            if (col == framed || col == lit) {
                canvas_.disc(place, size / 2, theme.highlight());
            }
            const float resting = std::min(label_size, grid.to.cell_size());
            draw_symbol(canvas_, std::to_string(col + 1),
                        Rect::around(place, resting, resting).scaled(1.3F), theme.ink,
                        size / resting);
        }
    }

    void draw_swap_arrow(Rect box) const {
        const Color ink = canvas_.theme().ink;
        draw_arrow(canvas_, box.center(), space::xl, Direction::right, ink);
        draw_text(canvas_, "Swap", box.moved({0, -space::xl}), {type::body, ink});
    }

    Canvas& canvas_;
    const TrailState& state_;
    Millis play_time_;
    Size shape_;
    Phase phase_;
    /// The question being asked, or in the working, those that were answered.
    std::span<const Question> marked_;
};

} // namespace

void draw_trail_stones(Canvas& canvas, Rect box, const TrailState& state, Millis play_time,
                       Millis since_step) {
    draw_paper(canvas, box);
    const StonePlaces places(canvas.viewport(), box, state.trail());
    if (state.trail().kind() == TrailKind::grid) {
        GridPicture(canvas, state, play_time).draw(box, since_step);
    } else if (state.trail().kind() == TrailKind::walk) {
        draw_walk_field(canvas, places, state, play_time);
    } else {
        draw_path(canvas, places, state, play_time);
    }
}

} // namespace wonderland
