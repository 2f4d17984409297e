#include "games/fifteen/coaching.hpp"
#include "games/fifteen/slate.hpp"
#include "games/registry.hpp"
#include "ui/board/board_cursor.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/demo.hpp"
#include "ui/widgets/icons.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {
namespace {

// In cells.
constexpr float token_size = 0.74F;
constexpr float zero_size = 0.68F;
constexpr float cursor_size = 0.88F;
constexpr float mark_size = 0.26F;
constexpr float shake_reach = 0.07F;
constexpr float burst_reach = 2.5F;

constexpr int confetti = 40;
constexpr Cell demo_cell{1, 1};

class FifteenView final : public GameView {
public:
    FifteenView(const FifteenState& state, Audience role) : state_(state), role_(role) {}

    void arrange(const Viewport& viewport, Rect area) override {
        layout_ = FifteenLayout::of(viewport, area);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (state_.is_over()) {
            return std::nullopt;
        }
        const auto picked = cursor_.handle(input, layout_.frame);
        has_stirred_ = has_stirred_ || picked || input.direction() || cursor_.hovered();
        return picked && state_.awaits_move() ? std::optional(fifteen_move(*picked)) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        refused_.reset();
        if (!outcome && act.kind == Act::Kind::move) {
            refused_ = Refusal{cursor_.cell(), act.at};
        } else if (outcome && !state_.timed_out() &&
                   (act.kind == Act::Kind::move || act.kind == Act::Kind::lapse)) {
            placed_at_ = act.at;
        }
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const Millis since_move = placed_at_ ? moment.now - *placed_at_ : duration::notice;
        draw_fifteen_surround(canvas, layout_, state_, moment.play_time);
        draw_bands(canvas, since_move);
        draw_fifteen_grid(canvas, layout_.frame, state_.position());
        for (const Cell cell : CellsOf{FifteenPosition::size}) {
            draw_cell(canvas, cell, since_move, moment.now);
        }
        draw_marks(canvas, moment.play_time);
        if (state_.position().winner() && state_.status() == Status::cleared) {
            draw_burst(canvas, layout_.frame.sheet().center(),
                       layout_.frame.cell_size() * burst_reach,
                       canvas.motion(since_move, duration::burst), confetti);
        }
    }

    [[nodiscard]] std::string coaching() const override {
        if (state_.is_over()) {
            return fmt::format("{} Choose Continue when you have had a look.", parting_words());
        }
        if (refused_) {
            return "That cell is taken! Pick one that shows 0, before the countdown ends.";
        }
        if (const auto& advice = state_.advice()) {
            return explain_fifteen_advice(state_.position(), *advice);
        }
        return role_ == Audience::learner ? fifteen_lesson(state_) : "";
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::select, "Place"}};
    }
    [[nodiscard]] bool lingers() const override { return true; }

private:
    struct Refusal {
        Cell cell;
        Instant at;
    };

    [[nodiscard]] std::string_view parting_words() const {
        if (state_.timed_out()) {
            return "Time's up!";
        }
        return state_.winner() ? "There's the 15!" : "Honors even!";
    }

    [[nodiscard]] bool has_cursor() const {
        return role_ != Audience::spectator && !state_.is_over();
    }

    /// Where the next number would go. Until the player stirs, the grid shows nothing but zeros.
    [[nodiscard]] std::optional<Cell> aim() const {
        if (!has_cursor() || !has_stirred_ || !state_.awaits_move()) {
            return std::nullopt;
        }
        return cursor_.is_shown() ? cursor_.cell() : cursor_.hovered();
    }

    void draw_bands(Canvas& canvas, Millis since_move) const {
        for (const Line line : FifteenPosition::lines) {
            if (state_.position().wins(line)) {
                draw_fifteen_band(canvas, layout_.frame, line,
                                  ease_out(canvas.motion(since_move, duration::easy)));
            }
        }
        if (const auto& advice = state_.advice(); advice && advice->line) {
            draw_fifteen_band(canvas, layout_.frame, *advice->line, 1);
        }
    }

    void draw_cell(Canvas& canvas, Cell cell, Millis since_move, Instant now) const {
        const FifteenPosition& position = state_.position();
        Rect box = layout_.frame.box_of(cell);
        if (refused_ && refused_->cell == cell) {
            box.x += box.w * shake_reach * shake(canvas.motion(now - refused_->at, duration::easy));
        }
        if (!position.is_empty(cell)) {
            const bool is_newest = position[cell] == position.placed();
            draw_fifteen_token(canvas, box.scaled(token_size), position[cell], FifteenToken::plain,
                               is_newest ? overshoot(canvas.motion(since_move, duration::quick))
                                         : 1);
        } else if (aim() == cell) {
            draw_fifteen_token(canvas, box.scaled(token_size), position.next_number(),
                               FifteenToken::ghost);
        } else {
            draw_symbol(canvas, "0", box.scaled(zero_size), canvas.theme().chalk);
        }
    }

    void draw_marks(Canvas& canvas, Millis play_time) const {
        const BoardFrame& frame = layout_.frame;
        if (has_cursor() && cursor_.is_shown()) {
            draw_corners(canvas, frame.box_of(cursor_.cell()).scaled(cursor_size));
        }
        if (const auto& advice = state_.advice()) {
            draw_star(canvas, frame.box_of(advice->cell).at(1 - mark_size * 0.8F, mark_size * 0.8F),
                      frame.cell_size() * mark_size, canvas.theme().accent(Accent::yellow));
        }
        if (role_ == Audience::learner && !has_stirred_ && state_.awaits_move() &&
            state_.position().is_empty(demo_cell)) {
            draw_demo(canvas, play_time);
        }
    }

    /// The keyboard's place. A whole outline would look like Player Two's square.
    static void draw_corners(Canvas& canvas, Rect box) {
        constexpr float arm = 0.18F;
        const Color color = canvas.theme().accent(Accent::lime);
        for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            const Point inward = mix(corner, Point{1, 1} - corner, arm);
            const Point tip = box.at(corner.x, corner.y);
            canvas.capsule(tip, box.at(inward.x, corner.y), stroke::bold, color);
            canvas.capsule(tip, box.at(corner.x, inward.y), stroke::bold, color);
        }
    }

    /// A pointer goes to a cell, where the number then appears.
    void draw_demo(Canvas& canvas, Millis play_time) const {
        const BoardFrame& frame = layout_.frame;
        const float reach = demo_reach(canvas, play_time);
        const Point to = frame.center_of(demo_cell);
        if (reach >= 1) {
            draw_fifteen_token(canvas, frame.box_of(demo_cell).scaled(token_size),
                               state_.position().next_number(), FifteenToken::ghost);
        }
        draw_pointer(canvas, mix(frame.sheet().at(1, 1), to, reach), frame.cell_size());
    }

    const FifteenState& state_;
    Audience role_;
    FifteenLayout layout_;
    BoardCursor cursor_;
    bool has_stirred_ = false;
    std::optional<Instant> placed_at_;
    std::optional<Refusal> refused_;
};

std::unique_ptr<GameView> make_view(const GameState& state, Audience role) {
    return std::make_unique<FifteenView>(dynamic_cast<const FifteenState&>(state), role);
}

} // namespace

const Attraction fifteen_attraction{
    .game = &fifteen,
    .accent = Accent::lime,
    .sign = "1 5 9",
    .blurb = "A duel for one or two players",
    .how_to_play = "Take turns to place 1 to 9, in order. Make a row, column or diagonal add up to "
                   "15 to win; zeros count. You have 20 seconds a turn.",
    .make_view = make_view,
    .motto = "1 or 2 players",
};

} // namespace wonderland
