#include "games/color_drop/scoreboard.hpp"
#include "games/color_drop/tiles.hpp"
#include "games/color_drop/turn_show.hpp"
#include "games/color_drop/words.hpp"
#include "games/registry.hpp"
#include "ui/board/drag_selection.hpp"
#include "ui/widgets/demo.hpp"
#include "ui/widgets/widgets.hpp"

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

class DropView final : public GameView {
public:
    DropView(const DropState& state, Audience role) : state_(state), role_(role) {
        if (role == Audience::learner) {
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
                          .at_most(side, std::max(sheet.h, drop_scoreboard_height(viewport)));
        has_large_text_ = viewport.has_large_text();
        frame_ = BoardFrame(state_.board().size(), both);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (state_.status() != Status::playing) {
            return std::nullopt;
        }
        if (input.press() || input.picks() || input.direction()) {
            show_.reset();
            refusal_.reset();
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
        show_.reset();
        refusal_.reset();
        const auto& turn = state_.last_turn();
        const bool missed = outcome && state_.puzzle().is_endless() && !outcome->events.empty() &&
                            outcome->events.front().kind == Event::Kind::missed;
        if (act.kind == Act::Kind::move && (!outcome || missed)) {
            if (const auto swap = drop_swap_of(act.move, state_.board().size())) {
                refusal_ = {*swap, act.at};
            }
        } else if (outcome && turn &&
                   (act.kind == Act::Kind::move || act.kind == Act::Kind::redo)) {
            show_.emplace(turn, act.at, std::exchange(head_start_, 0.0F));
            reshuffled_at_ = turn->reshuffled ? std::optional(act.at) : std::nullopt;
        }
    }

    bool cancel() override { return selection_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        draw_drop_sheet(canvas, frame_);
        const bool shows = show_ && show_->is_of(state_.last_turn().get());
        const bool moving = shows && show_->draw_tiles(canvas, frame_, moment.now);
        if (!moving) {
            draw_still_board(canvas, moment);
        }
        const std::string_view sign = moving ? "" : drop_sign_of(state_);
        draw_drop_scoreboard(canvas, scoreboard_, state_, moment.play_time, sign);
        if (!sign.empty()) {
            canvas.outline(frame_.sheet().inset(-space::xs),
                           std::min(radius::panel, frame_.cell_size() / 2) + space::xs, space::xs,
                           canvas.theme().bad);
        }
        draw_player(canvas);
        if (shows) {
            show_->draw_rewards(canvas, frame_, moment.now);
        }
        draw_remarks(canvas, moment.now);
    }

    [[nodiscard]] std::string coaching() const override {
        std::string advice = drop_advice(state_);
        return advice.empty() && role_ == Audience::learner
                   ? drop_lesson(state_, selection_.span().has_value())
                   : advice;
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
        return (show_ ? show_->length() : Millis{0}) + duration::easy;
    }

private:
    struct Refusal {
        DropSwap swap;
        Instant at;
    };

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

    /// The tile in hand, with the neighbor that letting go or clicking would swap it with, or else
    /// with itself.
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
        } else if (refusal_) {
            const float t = canvas.motion(moment.now - refusal_->at, duration::quick);
            draw_drop_tiles(canvas, frame_, board, refusal_->swap, lean * (1 - t) * (1 + 3 * t));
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
                const float reach = demo_reach(canvas, moment.play_time);
                draw_pointer(canvas,
                             mix(frame_.center_of(demo_->from), frame_.center_of(demo_->to), reach),
                             frame_.cell_size());
            }
        }
    }

    void draw_player(Canvas& canvas) const {
        if (role_ == Audience::spectator || state_.status() != Status::playing) {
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
        if (refusal_ && now - refusal_->at < duration::burst) {
            const auto [from, to] = refusal_->swap;
            const Point above = mix(frame_.box_of(from).at(0.5F, 0), frame_.box_of(to).at(0.5F, 0),
                                    from.row == to.row ? 0.5F : to_float(to.row < from.row));
            const bool spent = state_.snag() == DropState::Snag::out_of_moves;
            draw_tag(canvas, above - Point{0, space::m}, spent ? "No moves left" : "Makes no run");
        } else if (reshuffled_at_ && now - *reshuffled_at_ < duration::remark) {
            draw_tag(canvas, frame_.sheet().at(0.5F, 0), "No swaps left: new tiles!");
        }
    }

    const DropState& state_;
    Audience role_;
    Rect scoreboard_;
    BoardFrame frame_;
    DragSelection selection_{snap_to_neighbor};
    bool has_large_text_ = false;
    bool is_dragging_ = false;
    std::optional<DropSwap> demo_;

    float head_start_ = 0;
    std::optional<DropTurnShow> show_;
    std::optional<Refusal> refusal_;
    std::optional<Instant> reshuffled_at_;
};

std::unique_ptr<GameView> make_view(const GameState& state, Audience role) {
    return std::make_unique<DropView>(dynamic_cast<const DropState&>(state), role);
}

} // namespace

const Attraction color_drop_attraction{
    .game = &color_drop,
    .accent = Accent::sky,
    .sign = "R G B",
    .blurb = "Swap, stack three, set off chains",
    .how_to_play = "Swap neighbors to stack three or more alike in a column. They vanish, the rest "
                   "fall, and chains score more. Every swap must make a run.",
    .make_view = make_view,
};

} // namespace wonderland
