#include "engine/base/text.hpp"
#include "engine/games/color_drop/advice.hpp"
#include "games/color_drop/editor.hpp"
#include "games/color_drop/scoreboard.hpp"
#include "games/color_drop/swap_picker.hpp"
#include "games/color_drop/tiles.hpp"
#include "games/color_drop/turn_animation.hpp"
#include "games/state_view.hpp"
#include "ui/board/upright.hpp"
#include "ui/text/description.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

constexpr float scoreboard_width = 190;
constexpr float scoreboard_share = 0.28F;
constexpr float large_text_share = 0.42F;
constexpr float score_strip_height = 64;
constexpr float readable_tile = 32;
constexpr float held_lift = 1.1F;
/// Of the two tiles that a preview has traded, which leaves their places looking unfilled.
constexpr float preview_size = 0.62F;
/// How far a refused tile gets toward the neighbor that it was to trade with.
constexpr float lean = 0.22F;
constexpr float hover_shade = 0.35F;

constexpr std::string_view column_rule = "Only columns clear";

/// For the line under the board.
std::string caption_of(const DropPreview& preview) {
    if (preview.chain == 0) {
        return preview.makes_row ? "Preview: rows don't clear" : "Preview: no 3 in a column";
    }
    return preview.chain > 1
               ? fmt::format("Would clear {}, chain of {}", preview.tiles, preview.chain)
               : fmt::format("Would clear {}", preview.tiles);
}

/// A few words for the scoreboard. Empty while nothing is wrong.
std::string_view warning_of(const DropState& state) {
    if (state.status() == Status::failed) {
        return "Time's up";
    }
    switch (state.dead_end()) {
    case DropState::DeadEnd::out_of_moves:
        return "Out of moves";
    case DropState::DeadEnd::no_swaps:
        return "No swap makes a run";
    case DropState::DeadEnd::stranded_color:
        return "Too few left for a run";
    case DropState::DeadEnd::none:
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
        has_large_text_ = viewport.has_large_text();
        is_upright_ = viewport.is_upright();
        by_finger_ = viewport.by_finger;
        // A spectator can't move the camera, and so sees the whole board.
        const float readable = is_spectator() ? 0 : readable_tile;
        picker_.arrange(viewport,
                        is_upright_ ? place_above(viewport, area)
                                    : place_beside(viewport, area, readable),
                        readable);

        const auto swap = picker_.held();
        preview_ = swap && swap->direction() ? std::optional(DropPreview::of(state_.board(), *swap))
                                             : std::nullopt;
        caption_ = preview_ ? caption_of(*preview_) : std::string(column_rule);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (!is_playing()) {
            return std::nullopt;
        }
        if (input.press() || input.picks() || input.direction() || input.is(Action::next)) {
            animation_.reset();
            refusal_ = {};
        }
        const auto swap = picker_.handle(input);
        if (!swap) {
            return std::nullopt;
        }
        head_start_ = preview_ && preview_->swap == *swap ? 1 : 0;
        return drop_swap_move(*swap);
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind == Act::Kind::lapse) {
            picker_.cancel();
            return;
        }
        is_unsure_ = act.kind == Act::Kind::check && !state_.is_right_so_far().has_value();
        if (const auto hint = state_.shown_hint(); hint && act.kind == Act::Kind::hint) {
            picker_.bring_into_sight(std::array{hint->swap.from, hint->swap.to});
        }
        animation_.reset();
        refusal_ = {};
        const auto& turn = state_.last_turn();
        const bool missed =
            state_.puzzle().is_endless() && MoveFeedback::of(act, outcome).is(Event::Kind::missed);
        if (act.kind == Act::Kind::move && (!outcome || missed)) {
            if (const auto swap = drop_swap_of(act.move, state_.board().size())) {
                refusal_ = MoveFeedback::of(act, outcome, {swap->from, swap->to});
                refusal_.remark = state_.dead_end() == DropState::DeadEnd::out_of_moves
                                      ? "No moves left"
                                      : caption_of(DropPreview::of(state_.board(), *swap));
            }
        } else if (outcome && turn &&
                   (act.kind == Act::Kind::move || act.kind == Act::Kind::redo)) {
            animation_.emplace(turn, act.at, std::exchange(head_start_, 0.0F));
            reshuffled_at_ = turn->reshuffled ? std::optional(act.at) : std::nullopt;
        }
    }

    bool cancel() override { return picker_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        const Theme& theme = canvas.theme();
        const bool is_animated = animation_ && animation_->is_of(state_.last_turn().get());
        bool moving = false;
        picker_.board().draw(canvas, moment.now, [&](const BoardFrame& frame) {
            draw_drop_sheet(canvas, frame);
            moving = is_animated && animation_->draw_tiles(canvas, frame, moment.now);
            if (!moving) {
                draw_still_board(canvas, frame, moment);
            }
            draw_cursor_or_hover(canvas, frame);
        });
        const BoardFrame frame = picker_.board().camera.frame(moment.now);
        const std::string_view warning = moving ? "" : warning_of(state_);
        DropScoreboard scoreboard(canvas, scoreboard_, state_);
        is_upright_ ? scoreboard.draw_across(moment.play_time)
                    : scoreboard.draw(moment.play_time, warning);
        if (!warning.empty()) {
            canvas.outline(frame.window().value_or(frame.sheet()).inset(-space::xs),
                           std::min(radius::panel, frame.cell_size() / 2) + space::xs, space::xs,
                           theme.bad);
        }
        if (is_upright_ && !warning.empty()) {
            draw_text(canvas, warning, caption_box_, {type::body, theme.bad});
        } else {
            draw_text(canvas, caption_, caption_box_,
                      {type::body, preview_ ? theme.brand : theme.text});
        }
        if (is_animated) {
            animation_->draw_rewards(canvas, frame, moment.now);
        }
        draw_remarks(canvas, frame, moment.now);
    }

    void describe(Description& words, Moment /*moment*/) const override {
        const auto words_at = [&tiles = state_.board()](Cell cell) {
            return std::string(tiles[cell] == drop_blank ? "blank" : drop_color_name(tiles[cell]));
        };
        words.show_board(
            {state_.board().size(), picker_.board().selection.cursor().cell(), words_at},
            picker_.held() ? ", held" : "");
    }

    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const override {
        return picker_.board().place_of(cell);
    }
    void bring_into_sight(std::span<const Cell> cells) override { picker_.bring_into_sight(cells); }

    [[nodiscard]] std::string coaching() const override {
        if (is_unsure_) {
            return "My search reached its bound: I can't tell if this can still be won.";
        }
        if (const auto hint = state_.shown_hint()) {
            return drop_hint_words(*hint, state_.board());
        }
        if (state_.dead_end() != DropState::DeadEnd::none) {
            return "A dead end! Undo and try another way. A hint tells you how far to go back.";
        }
        return is_learner() ? lesson() : "";
    }

    [[nodiscard]] bool is_showing_the_move() const override { return demo_ && !state_.last_turn(); }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        const char* pick = has_large_text_ || is_upright_ ? "Pick up" : "Pick up, then an arrow";
        std::vector<KeyHint> hints{{Action::select, picker_.is_aimed_by_key() ? "Swap" : pick},
                                   {Action::next, "Preview"}};
        picker_.board().camera.add_key_hints(hints);
        return hints;
    }

    [[nodiscard]] int held_cells() const override {
        const auto swap = picker_.held();
        return swap ? 1 + static_cast<int>(swap->from != swap->to) : 0;
    }

    [[nodiscard]] Millis finale() const override {
        if (state_.puzzle().is_endless()) {
            return duration::remark;
        }
        return (animation_ ? animation_->length() : Millis{0}) + duration::easy;
    }

private:
    /// The scoreboard and the board stand side by side in the middle, with a line under the board.
    /// Gives the board's part.
    Rect place_beside(const Viewport& viewport, Rect area, float readable) {
        const Size size = state_.board().size();
        const float side =
            std::min(viewport.roomy(scoreboard_width),
                     area.w * (has_large_text_ ? large_text_share : scoreboard_share));
        const float line = viewport.line(type::body);
        Rect room = area;
        room.cut_left(side, space::l);
        room.cut_bottom(line, space::xs);
        Rect sheet = BoardFrame(size, room).sheet();
        if (BoardFrame(size, room).cell_size() < viewport.roomy(readable)) {
            sheet = room;
        }
        const float width = std::clamp(viewport.text_width(column_rule, type::body),
                                       std::min(sheet.w, room.w), room.w);
        Rect both = area.at_most(side + space::l + width, area.h);
        scoreboard_ = both.cut_left(side, space::l)
                          .at_most(side, std::max(sheet.h, DropScoreboard::height(viewport)));
        both = both.at_most(both.w, sheet.h + space::xs + line);
        caption_box_ = both.cut_bottom(line, space::xs);
        return both;
    }

    /// Both go above the board, where a hand hides neither.
    Rect place_above(const Viewport& viewport, Rect area) {
        scoreboard_ = area.cut_top(sparing(viewport, score_strip_height), space::xs);
        caption_box_ = area.cut_top(sparing(viewport, space::l), space::xs);
        return area;
    }

    [[nodiscard]] std::string lesson() const {
        if (picker_.held()) {
            return fmt::format("Now pick the neighbor to swap it with{}.",
                               by_finger_ ? "" : ", or press the arrow that points there");
        }
        if (!state_.last_turn()) {
            return fmt::format(
                "Drag the marked tile along the arrow, to stack three alike in a column.{}",
                by_finger_ ? "" : " By keys: pick the tile, then press an arrow.");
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

    void draw_still_board(Canvas& canvas, const BoardFrame& frame, Moment moment) const {
        const DropBoard& board = state_.board();
        if (const auto swap = picker_.held()) {
            draw_drop_tiles(canvas, frame, board, swap, 1, preview_ ? preview_size : held_lift);
            if (preview_) {
                draw_drop_preview(canvas, frame, *preview_);
                return;
            }
        } else if (refusal_.at) {
            const float t = refusal_.motion(canvas, moment.now, duration::quick);
            draw_drop_tiles(canvas, frame, board, DropSwap{refusal_.cells.from, refusal_.cells.to},
                            lean * (1 - t) * (1 + 3 * t));
        } else {
            draw_drop_tiles(canvas, frame, board);
        }
        for (const char color : drop_colors) {
            if (state_.is_stranded(color)) {
                draw_drop_crosses(canvas, frame, board, color);
            }
        }
        if (const auto hint = state_.shown_hint();
            hint && hint->verdict == DropVerdict::Kind::winnable) {
            draw_drop_swap_mark(canvas, frame, hint->swap);
        } else if (is_showing_the_move()) {
            draw_drop_swap_mark(canvas, frame, *demo_);
            if (!picker_.held()) {
                const Point place = demo_place(canvas, frame.center_of(demo_->from),
                                               frame.center_of(demo_->to), moment.play_time);
                draw_pointer(canvas, place, frame.cell_size());
            }
        }
    }

    void draw_cursor_or_hover(Canvas& canvas, const BoardFrame& frame) const {
        if (!takes_moves()) {
            return;
        }
        const BoardCursor& cursor = picker_.board().selection.cursor();
        if (const auto swap = picker_.held()) {
            draw_cursor(canvas,
                        frame.box_of(swap->to).scaled(preview_ ? 1 : held_lift * held_lift));
        } else if (cursor.is_shown()) {
            draw_cursor(canvas, frame.box_of(cursor.cell()));
        } else if (const auto cell = cursor.hovered();
                   cell && state_.board()[*cell] != drop_blank) {
            const Rect box = drop_tile_box(frame, *cell);
            canvas.outline(box, box.h / 5, stroke::bold, canvas.theme().ink.faded(hover_shade));
        }
    }

    void draw_remarks(Canvas& canvas, const BoardFrame& frame, Instant now) const {
        if (refusal_.age(now) < duration::burst) {
            const auto [from, to] = refusal_.cells;
            const Point above = mix(frame.box_of(from).at(0.5F, 0), frame.box_of(to).at(0.5F, 0),
                                    from.row == to.row ? 0.5F : to_float(to.row < from.row));
            draw_tag(canvas, above - Point{0, space::m}, refusal_.remark);
        } else if (reshuffled_at_ && now - *reshuffled_at_ < duration::remark) {
            draw_tag(canvas, frame.within_window(frame.sheet().at(0.5F, 0)),
                     "No swaps left: new tiles!");
        }
    }

    Rect scoreboard_;
    DropSwapPicker picker_{state_.board()};
    std::optional<DropPreview> preview_;
    Rect caption_box_;
    std::string caption_;
    bool has_large_text_ = false;
    bool is_upright_ = false;
    bool by_finger_ = false;
    bool is_unsure_ = false; ///< A check has just failed to tell.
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
    .ride = Ride::drop_tower,
    .sign = "R G B",
    .blurb = "Swap, stack three, set off chains",
    .how_to_play = "Swap neighbors to stack three or more alike in a column: rows never clear. The "
                   "rest fall, and chains score more. Every swap must make a run.",
    .make_view = make_view<DropView>,
    .make_editor = grid_editor<describe_color_drop>,
};

} // namespace wonderland
