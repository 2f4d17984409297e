#include "engine/base/text.hpp"
#include "games/color_drop/scoreboard.hpp"
#include "games/color_drop/tiles.hpp"
#include "games/color_drop/turn_animation.hpp"
#include "games/state_view.hpp"
#include "ui/board/drag_selection.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wonderland {
namespace {

constexpr float scoreboard_width = 190;
constexpr float scoreboard_share = 0.28F;
constexpr float held_lift = 1.1F;
/// How far a held tile leans toward the neighbor it would trade with, and a refused one gets.
constexpr float lean = 0.22F;
constexpr float hover_shade = 0.35F;

/// The neighbor on the side that the pointer has left the cell by, or the cell itself.
Cell snap_to_neighbor(Size board, Cell from, GridPoint toward) {
    const double down = toward.row - from.row;
    const double right = toward.col - from.col;
    if (std::max(std::abs(down), std::abs(right)) <= 0.5) {
        return from;
    }
    if (std::abs(right) >= std::abs(down)) {
        return step_within(board, from, right > 0 ? Direction::right : Direction::left);
    }
    return step_within(board, from, down > 0 ? Direction::down : Direction::up);
}

std::string hint_in_words(const DropHint& hint, const DropBoard& board) {
    if (hint.verdict == DropVerdict::Kind::winnable) {
        return fmt::format(
            "Move the marked {} tile {}. {}", drop_color_name(board[hint.swap.from]),
            name_of(*hint.swap.direction()),
            hint.chain > 1
                ? fmt::format("It sets off a chain of {}, and leaves a way to win.", hint.chain)
                : "It makes a run, and leaves a way to win.");
    }
    const std::string_view finding =
        hint.verdict == DropVerdict::Kind::lost
            ? "It can't be won from here."
            : "My search reached its bound: I can't tell if this can still be won.";
    return hint.undo == 0
               ? std::string(finding)
               : fmt::format("{} Undo {}, and there is a way.", finding, plural(hint.undo, "move"));
}

/// A few words for the scoreboard. Empty while nothing is wrong.
std::string_view warning_of(const DropState& state) {
    if (state.status() == Status::failed) {
        return "Time's up";
    }
    switch (state.snag()) {
    case DropState::Snag::out_of_moves:
        return "Out of moves";
    case DropState::Snag::no_swaps:
        return "No swap makes a run";
    case DropState::Snag::stranded_color:
        return "Too few left for a run";
    case DropState::Snag::none:
        break;
    }
    return {};
}

class DropView final : public StateView<DropState> {
public:
    DropView(const DropState& state, Audience audience) : StateView(state, audience) {
        if (is_learner()) {
            const auto first = state.best_move();
            demo_ = first ? drop_swap_of(first->move, state.board().size()) : std::nullopt;
        }
    }

    void arrange(const Viewport& viewport, Rect area) override {
        // The scoreboard and the board stand side by side in the middle.
        const float widest = viewport.roomy(scoreboard_width);
        Rect room = area;
        room.cut_left(std::min(widest, area.w * scoreboard_share), space::l);
        const Rect sheet = BoardFrame(state_.board().size(), room).sheet();
        // Large text gets what a narrow board leaves over.
        const float side = std::min(widest, area.w - space::l - sheet.w);
        Rect both = area.at_most(side + space::l + sheet.w, area.h);
        scoreboard_ = both.cut_left(side, space::l)
                          .at_most(side, std::max(sheet.h, DropScoreboard::height(viewport)));
        has_large_text_ = viewport.has_large_text();
        frame_ = BoardFrame(state_.board().size(), both);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (!is_playing()) {
            return std::nullopt;
        }
        if (input.press() || input.picks() || input.direction()) {
            animation_.reset();
            refusal_ = {};
        }
        if (const auto* pointer = input.as<PointerInput>()) {
            is_dragging_ = pointer->held;
        }
        const auto swap = choose(input);
        if (!swap || !swap->direction()) {
            return std::nullopt;
        }
        head_start_ = input.as<PointerInput>() != nullptr ? lean : 0;
        return drop_swap_move(*swap);
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind == Act::Kind::lapse) {
            selection_.cancel();
            return;
        }
        animation_.reset();
        refusal_ = {};
        const auto& turn = state_.last_turn();
        const bool missed =
            state_.puzzle().is_endless() && MoveFeedback::of(act, outcome).is(Event::Kind::missed);
        if (act.kind == Act::Kind::move && (!outcome || missed)) {
            if (const auto swap = drop_swap_of(act.move, state_.board().size())) {
                refusal_ = MoveFeedback::of(act, outcome, {swap->from, swap->to});
            }
        } else if (outcome && turn &&
                   (act.kind == Act::Kind::move || act.kind == Act::Kind::redo)) {
            animation_.emplace(turn, act.at, std::exchange(head_start_, 0.0F));
            reshuffled_at_ = turn->reshuffled ? std::optional(act.at) : std::nullopt;
        }
    }

    bool cancel() override { return selection_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        draw_drop_sheet(canvas, frame_);
        const bool is_animated = animation_ && animation_->is_of(state_.last_turn().get());
        const bool moving = is_animated && animation_->draw_tiles(canvas, frame_, moment.now);
        if (!moving) {
            draw_still_board(canvas, moment);
        }
        const std::string_view warning = moving ? "" : warning_of(state_);
        DropScoreboard(canvas, scoreboard_, state_).draw(moment.play_time, warning);
        if (!warning.empty()) {
            canvas.outline(frame_.sheet().inset(-space::xs),
                           std::min(radius::panel, frame_.cell_size() / 2) + space::xs, space::xs,
                           canvas.theme().bad);
        }
        draw_cursor_or_hover(canvas);
        if (is_animated) {
            animation_->draw_rewards(canvas, frame_, moment.now);
        }
        draw_remarks(canvas, moment.now);
    }

    [[nodiscard]] std::string coaching() const override {
        if (const auto& hint = state_.shown_hint()) {
            return hint_in_words(*hint, state_.board());
        }
        if (state_.snag() != DropState::Snag::none) {
            return "A dead end! Undo and try another way. A hint tells you how far to go back.";
        }
        return is_learner() ? lesson() : "";
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::select, has_large_text_ ? "Pick up" : "Pick up, then an arrow"}};
    }

    [[nodiscard]] int held_cells() const override {
        const auto swap = held();
        return swap ? 1 + static_cast<int>(swap->from != swap->to) : 0;
    }

    [[nodiscard]] Millis finale() const override {
        if (state_.puzzle().is_endless()) {
            return duration::remark;
        }
        return (animation_ ? animation_->length() : Millis{0}) + duration::easy;
    }

private:
    [[nodiscard]] std::string lesson() const {
        if (selection_.span()) {
            return "Now pick the neighbor to swap it with, or press the arrow that points there.";
        }
        if (!state_.last_turn()) {
            return "Drag the marked tile along the arrow, to stack three alike in a column. By "
                   "keys: "
                   "pick the tile, then press an arrow.";
        }
        if (!is_playing()) {
            return {};
        }
        return state_.puzzle().is_endless()
                   ? "Runs vanish and buy you time. Keep them coming!"
                   : fmt::format(
                         "The run vanished! Only columns count, never rows. You have {} left "
                         "to finish the job.",
                         plural(state_.moves_left(), "move"));
    }

    /// The two cells that this input has finished choosing, if any.
    std::optional<DropSwap> choose(const Input& input) {
        const auto& span = selection_.span();
        const auto direction = input.direction();
        if (span && direction && is_diagonal(*direction)) {
            return std::nullopt;
        }
        if (const auto pressed = input.press() ? frame_.cell_at(*input.press()) : std::nullopt;
            pressed && span && *pressed != span->from &&
            !DropSwap{span->from, *pressed}.direction()) {
            selection_.cancel(); // A click beyond the neighbors picks up that tile instead.
        }
        auto chosen = selection_.handle(input, frame_);
        if (span && state_.board()[span->from] == drop_blank) {
            selection_.cancel();
        } else if (span && direction && !is_dragging_ && span->to != span->from) {
            chosen = span;
            selection_.cancel();
        }
        return chosen ? std::optional(DropSwap{chosen->from, chosen->to}) : std::nullopt;
    }

    /// The tile that is held, with the neighbor that letting go or clicking would swap it with, or
    /// else with itself.
    [[nodiscard]] std::optional<DropSwap> held() const {
        const auto& span = selection_.span();
        if (!span) {
            return std::nullopt;
        }
        const bool aims = is_dragging_ || selection_.cursor().hovered() == span->to;
        return DropSwap{span->from, aims ? span->to : span->from};
    }

    void draw_still_board(Canvas& canvas, Moment moment) const {
        const DropBoard& board = state_.board();
        if (const auto swap = held()) {
            draw_drop_tiles(canvas, frame_, board, swap, lean, held_lift);
        } else if (refusal_.at) {
            const float t = refusal_.motion(canvas, moment.now, duration::quick);
            draw_drop_tiles(canvas, frame_, board, DropSwap{refusal_.cells.from, refusal_.cells.to},
                            lean * (1 - t) * (1 + 3 * t));
        } else {
            draw_drop_tiles(canvas, frame_, board);
        }
        for (const char color : drop_colors) {
            if (state_.is_stranded(color)) {
                draw_drop_crosses(canvas, frame_, board, color);
            }
        }
        if (const auto& hint = state_.shown_hint();
            hint && hint->verdict == DropVerdict::Kind::winnable) {
            draw_drop_swap_mark(canvas, frame_, hint->swap);
        } else if (demo_ && !state_.last_turn()) {
            draw_drop_swap_mark(canvas, frame_, *demo_);
            if (!held()) {
                const Point place = demo_place(canvas, frame_.center_of(demo_->from),
                                               frame_.center_of(demo_->to), moment.play_time);
                draw_pointer(canvas, place, frame_.cell_size());
            }
        }
    }

    void draw_cursor_or_hover(Canvas& canvas) const {
        if (!takes_moves()) {
            return;
        }
        const BoardCursor& cursor = selection_.cursor();
        if (const auto swap = held()) {
            const Rect box = mix(frame_.box_of(swap->from), frame_.box_of(swap->to), lean);
            draw_cursor(canvas, box.scaled(held_lift * held_lift));
        } else if (cursor.is_shown()) {
            draw_cursor(canvas, frame_.box_of(cursor.cell()));
        } else if (const auto cell = cursor.hovered();
                   cell && state_.board()[*cell] != drop_blank) {
            const Rect box = drop_tile_box(frame_, *cell);
            canvas.outline(box, box.h / 5, stroke::bold, canvas.theme().ink.faded(hover_shade));
        }
    }

    void draw_remarks(Canvas& canvas, Instant now) const {
        if (refusal_.age(now) < duration::burst) {
            const auto [from, to] = refusal_.cells;
            const Point above = mix(frame_.box_of(from).at(0.5F, 0), frame_.box_of(to).at(0.5F, 0),
                                    from.row == to.row ? 0.5F : to_float(to.row < from.row));
            const bool spent = state_.snag() == DropState::Snag::out_of_moves;
            draw_tag(canvas, above - Point{0, space::m}, spent ? "No moves left" : "Makes no run");
        } else if (reshuffled_at_ && now - *reshuffled_at_ < duration::remark) {
            draw_tag(canvas, frame_.sheet().at(0.5F, 0), "No swaps left: new tiles!");
        }
    }

    Rect scoreboard_;
    BoardFrame frame_;
    DragSelection selection_{snap_to_neighbor};
    bool has_large_text_ = false;
    bool is_dragging_ = false;
    std::optional<DropSwap> demo_;

    float head_start_ = 0;
    std::optional<DropTurnAnimation> animation_;
    MoveFeedback refusal_;
    std::optional<Instant> reshuffled_at_;
};

} // namespace

const Attraction color_drop_attraction{
    .game = &color_drop,
    .accent = Accent::sky,
    .sign = "R G B",
    .blurb = "Swap, stack three, set off chains",
    .how_to_play = "Swap neighbors to stack three or more alike in a column. They vanish, the rest "
                   "fall, and chains score more. Every swap must make a run.",
    .make_view = make_view<DropView>,
};

} // namespace wonderland
