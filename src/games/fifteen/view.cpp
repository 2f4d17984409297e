#include "games/fifteen/coaching.hpp"
#include "games/fifteen/picture.hpp"
#include "games/state_view.hpp"
#include "ui/board/board_cursor.hpp"

namespace wonderland {
namespace {

using Token = FifteenPicture::Token;

// In cells.
constexpr float token_size = 0.74F;
constexpr float zero_size = 0.68F;
constexpr float cursor_size = 0.88F;
constexpr float mark_size = 0.26F;
constexpr float shake_reach = 0.07F;
constexpr float burst_reach = 2.5F;

constexpr int confetti = 40;
constexpr Cell demo_cell{1, 1};

class FifteenView final : public StateView<FifteenState> {
public:
    using StateView::StateView;

    void arrange(const Viewport& viewport, Rect area) override { picture_.arrange(viewport, area); }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (state_.is_over()) {
            return std::nullopt;
        }
        const auto picked = cursor_.handle(input, frame_);
        has_used_cursor_ = has_used_cursor_ || picked || input.direction() || cursor_.hovered();
        return picked && state_.awaits_move() ? std::optional(fifteen_move(*picked)) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        refusal_ = {};
        if (!outcome && act.kind == Act::Kind::move) {
            refusal_ = MoveFeedback::of(act, outcome, {cursor_.cell()});
        } else if (outcome && !state_.timed_out() &&
                   (act.kind == Act::Kind::move || act.kind == Act::Kind::lapse)) {
            placement_ = MoveFeedback::of(act, outcome);
        }
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const Millis since_move = placement_.age(moment.now);
        picture_.draw_surround(canvas, moment.play_time);
        draw_bands(canvas, since_move);
        picture_.draw_grid(canvas);
        for (const Cell cell : CellsOf{FifteenPosition::size}) {
            draw_cell(canvas, cell, since_move, moment.now);
        }
        draw_marks(canvas, moment.play_time);
        if (state_.position().winner() && state_.status() == Status::cleared) {
            draw_burst(canvas, frame_.sheet().center(), frame_.cell_size() * burst_reach,
                       canvas.motion(since_move, duration::burst), confetti);
        }
    }

    [[nodiscard]] std::string coaching() const override {
        if (state_.is_over()) {
            return fmt::format("{} Choose Continue when you have had a look.", closing_words());
        }
        if (refusal_.at) {
            return "That cell is taken! Pick one that shows 0, before the countdown ends.";
        }
        if (const auto& advice = state_.shown_advice()) {
            return explain_fifteen_advice(state_.position(), *advice);
        }
        return is_learner() ? fifteen_lesson(state_) : "";
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::select, "Place"}};
    }
    [[nodiscard]] bool lingers() const override { return true; }

private:
    [[nodiscard]] std::string_view closing_words() const {
        if (state_.timed_out()) {
            return "Time's up!";
        }
        return state_.winner() ? "There's the 15!" : "Honors even!";
    }

    /// Where the next number would go. Until the cursor is used, the grid shows nothing but zeros.
    [[nodiscard]] std::optional<Cell> aim() const {
        if (!takes_moves() || !has_used_cursor_ || !state_.awaits_move()) {
            return std::nullopt;
        }
        return cursor_.is_shown() ? cursor_.cell() : cursor_.hovered();
    }

    void draw_bands(Canvas& canvas, Millis since_move) const {
        for (const Line line : FifteenPosition::lines) {
            if (state_.position().wins(line)) {
                picture_.draw_band(canvas, line,
                                   ease_out(canvas.motion(since_move, duration::easy)));
            }
        }
        if (const auto& advice = state_.shown_advice(); advice && advice->line) {
            picture_.draw_band(canvas, *advice->line, 1);
        }
    }

    void draw_cell(Canvas& canvas, Cell cell, Millis since_move, Instant now) const {
        const FifteenPosition& position = state_.position();
        Rect box = frame_.box_of(cell);
        if (refusal_.cells.from == cell) {
            box = box.moved(refusal_.wobble(canvas, now, box.w * shake_reach));
        }
        if (!position.is_empty(cell)) {
            const bool is_newest = position[cell] == position.placed();
            FifteenPicture::draw_token(
                canvas, box.scaled(token_size), position[cell], Token::plain,
                is_newest ? overshoot(canvas.motion(since_move, duration::quick)) : 1);
        } else if (aim() == cell) {
            FifteenPicture::draw_token(canvas, box.scaled(token_size), position.next_number(),
                                       Token::ghost);
        } else {
            draw_symbol(canvas, "0", box.scaled(zero_size), canvas.theme().chalk);
        }
    }

    void draw_marks(Canvas& canvas, Millis play_time) const {
        if (takes_moves() && cursor_.is_shown()) {
            draw_corners(canvas, frame_.box_of(cursor_.cell()).scaled(cursor_size));
        }
        if (const auto& advice = state_.shown_advice()) {
            draw_star(canvas,
                      frame_.box_of(advice->cell).at(1 - mark_size * 0.8F, mark_size * 0.8F),
                      frame_.cell_size() * mark_size, canvas.theme().accent(Accent::yellow));
        }
        if (is_learner() && !has_used_cursor_ && state_.awaits_move() &&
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
        const float reach = demo_reach(canvas, play_time);
        const Point to = frame_.center_of(demo_cell);
        if (reach >= 1) {
            FifteenPicture::draw_token(canvas, frame_.box_of(demo_cell).scaled(token_size),
                                       state_.position().next_number(), Token::ghost);
        }
        draw_pointer(canvas, mix(frame_.sheet().at(1, 1), to, reach), frame_.cell_size());
    }

    FifteenPicture picture_{state_};
    const BoardFrame& frame_ = picture_.frame();
    BoardCursor cursor_;
    bool has_used_cursor_ = false;
    MoveFeedback placement_;
    MoveFeedback refusal_;
};

} // namespace

const Attraction fifteen_attraction{
    .game = &fifteen,
    .accent = Accent::lime,
    .sign = "1 5 9",
    .blurb = "A duel for one or two players",
    .how_to_play = "Take turns to place 1 to 9, in order. Make a row, column or diagonal add up to "
                   "15 to win; zeros count. You have 20 seconds a turn.",
    .make_view = make_view<FifteenView>,
    .motto = "1 or 2 players",
};

} // namespace wonderland
