#include "games/memory_trail/grid_picture.hpp"

#include "games/memory_trail/trail_picture.hpp"
#include "ui/board/board_frame.hpp"
#include "ui/render/motion.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

#include <span>

namespace wonderland {
namespace {

using Phase = TrailState::Phase;

constexpr float label_size = 24;
constexpr float arrow_width = 96;
constexpr float stone_share = 0.82F;

/// Where a grid's cells are, part of the way from one frame to another.
struct Placing {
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
        Rect below = box;
        below.cut_top(label_size);
        const BoardFrame alone(shape_, below);
        const Question* swap = marked(QuestionKind::swap);
        if (swap == nullptr) {
            draw_original({alone, alone}, std::nullopt);
            return;
        }

        // Each side has room for the grid either way round, so the turn changes no cell's size.
        const float gap = canvas_.viewport().roomy(arrow_width) + label_size;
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
        const Placing copy =
            apart < 1 ? Placing{alone, unturned, apart}
                      : Placing{unturned, beside_arrow(transposed(shape_), 1), turned, true};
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

    void draw_original(const Placing& placing, std::optional<int> swapped) const {
        const Question* column = marked(QuestionKind::column);
        const auto counted = column != nullptr ? std::optional(column->line) : std::nullopt;
        draw_stones(placing);
        draw_lines(placing, swapped ? swapped : counted, counted);
        if (column == nullptr || phase_ != Phase::reviewing) {
            return;
        }
        for (int row = 0; row < shape_.rows; ++row) {
            if (state_.trail()[row * shape_.cols + column->line] == column->asked.front()) {
                const Rect cell = placing.box_of({row, column->line});
                canvas_.ring(cell.center(), cell.w * stone_share / 2, stroke::bold,
                             canvas_.theme().ink);
            }
        }
    }

    void draw_stones(const Placing& placing) const {
        for (int index = 0; index < shape_.area(); ++index) {
            draw_trail_stone(canvas_, placing.box_of(shape_.cell_at(index)).scaled(stone_share),
                             state_, index, play_time_, placing.stretch());
        }
    }

    /// Numbers the columns, or the rows that they have turned into. One is framed, and the number
    /// of that and of one more is lit.
    void draw_lines(const Placing& placing, std::optional<int> framed,
                    std::optional<int> lit) const {
        const Theme& theme = canvas_.theme();
        for (int col = 0; col < shape_.cols; ++col) {
            const Rect line = placing.box_of_column(col);
            const float cell = std::min(line.w, line.h);
            const float size = std::min(label_size, cell);
            const float off = size / 2 + space::xs;
            const Point place =
                placing.turns ? line.at(0, 0.5F) - Point{off, 0} : line.at(0.5F, 0) - Point{0, off};
            if (col == framed) {
                canvas_.outline(line, cell / 2, stroke::bold, theme.ink);
            }
            if (col == framed || col == lit) {
                canvas_.disc(place, size / 2, theme.highlight());
            }
            const float resting = std::min(label_size, placing.to.cell_size());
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

void draw_trail_grid(Canvas& canvas, Rect box, const TrailState& state, Millis play_time,
                     Millis since_step) {
    draw_paper(canvas, box);
    GridPicture(canvas, state, play_time).draw(box.inset(space::m, space::xs), since_step);
}

} // namespace wonderland
