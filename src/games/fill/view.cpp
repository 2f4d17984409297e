#include "games/fill/view.hpp"

#include "games/fill/input.hpp"
#include "games/fill/picture.hpp"
#include "games/fill/spoken.hpp"
#include "games/pointer_clicks.hpp"
#include "games/state_view.hpp"
#include "ui/board/board_camera.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace wonderland {
namespace {

/// A learner is led through this many entries.
constexpr int guided_entries = 3;
/// A ripple spreads over what an entry completes. It takes this long from one cell to the next, and
/// lifts each tile by this share of its height.
constexpr Millis ripple_delay{35};
constexpr float hop_share = 0.14F;
constexpr float least_pop = 0.7F;
constexpr float tag_gap = 22;
/// A board whose cells would be smaller than this zooms.
constexpr float readable_cell = 30;
constexpr float readable_caged_cell = 40;
constexpr std::string_view automatic_marks_note = "automatic marks";

class FillView final : public StateView<FillState> {
public:
    FillView(const FillState& state, Audience audience, const FillStyle& style)
        : StateView(state, audience), style_(style), palette_(state, style),
          input_(state, palette_), parts_(clues().parts(state.board().size())) {
        plan_lesson();
    }

    void arrange(const Viewport& viewport, Rect area) override {
        camera_.arrange(viewport, parts_.size(), palette_.arrange(viewport, area),
                        clues().cages.empty() ? readable_cell : readable_caged_cell);
        by_finger_ = viewport.by_finger;
        if (is_spectator()) {
            input_.set_marks_automatic(state_.has_crossed_out());
        }
        if (!std::exchange(is_arranged_, true)) {
            camera_.follow(input_.cursor(), {});
        }
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        if (camera_.handle(input, input_.cursor()) || !takes_moves()) {
            return std::nullopt;
        }
        auto move = input_.handle(input, camera_.frame(input.at));
        if (input.direction() || input.picks() || input.as<TextInput>() != nullptr) {
            camera_.follow(input_.cursor(), input.at);
        }
        return move;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        now_ = act.at;
        if (!advised_.empty() && state_.advice() != advice_) {
            advised_.clear();
        }
        if (act.kind == Act::Kind::move) {
            note_move(act, outcome);
        } else if (const FillStep* step = state_.shown_step();
                   act.kind == Act::Kind::hint && step != nullptr && step->entry) {
            input_.move_to(step->entry->cell);
            camera_.follow(step->entry->cell, act.at);
        } else if (act.kind == Act::Kind::undo || act.kind == Act::Kind::redo) {
            feedback_ = {};
        }
        plan_lesson();
    }

    bool cancel() override { return input_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        const BoardFrame frame = camera_.frame(moment.now);
        const FillPicture picture{
            state_,
            style_,
            frame,
            {clues(), parts_, frame},
            shown_step(),
            advised_,
            takes_moves() ? std::optional(input_.cursor()) : std::nullopt,
            takes_moves() ? input_.key_state()
                          : FillPalette::KeyState{.are_marks_automatic = are_marks_automatic()}};
        palette_.draw(canvas, picture.keys);
        if (frame.window()) {
            canvas.clip(frame.window());
        }
        picture.draw_sheet(canvas);
        for (const Cell cell : state_.board().cells()) {
            if (!picture.layout.is_in_sight(cell)) {
                continue;
            }
            picture.draw_cell(canvas, cell,
                              moving_box(canvas, picture.layout.box_of(cell), cell, moment.now),
                              pop_of(canvas, cell, moment.now));
        }
        picture.draw_guides(canvas);
        if (frame.window()) {
            canvas.clip(std::nullopt);
        }
        camera_.draw_bars(canvas, moment.now);
        const Point center = frame.within_window(frame.center_of(feedback_.cells.from));
        if (feedback_.has_remark(moment.now)) {
            draw_tag(canvas, center - Point{0, frame.cell_size() / 2 + tag_gap}, feedback_.remark);
        }
        if (lesson_ && entries_made() == 0 && !picture.keys.is_cell_waiting) {
            const FillNote entry = *lesson_->entry;
            const Point key = palette_.box_of(entry.value).center();
            draw_pointer(canvas,
                         demo_place(canvas, key, frame.center_of(entry.cell), moment.play_time),
                         frame.cell_size());
        }
    }

    void describe(Description& words, Moment /*moment*/) const override {
        describe_fill_board(words, state_,
                            takes_moves() ? std::optional(input_.cursor()) : std::nullopt,
                            input_.key_state(), shown_step());
    }
    [[nodiscard]] std::string describe_move(std::string_view move,
                                            const Outcome& /*outcome*/) const override {
        return spoken_fill_move(state_, move);
    }

    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const override {
        const BoardFrame frame = camera_.destination();
        const Rect box = frame.box_of(cell);
        const Point first = frame.within_window(box.at(0, 0));
        const Point last = frame.within_window(box.at(1, 1));
        const Rect seen{first.x, first.y, last.x - first.x, last.y - first.y};
        return std::min(seen.w, seen.h) > stroke::bold ? std::optional(seen) : std::nullopt;
    }

    /// The value's key, and then the cell.
    [[nodiscard]] std::vector<Point> pointer_path(std::string_view move) const override {
        const auto parsed = BoardMove::parse(move, state_.board().size());
        std::vector<Point> places = StateView::pointer_path(move);
        if (parsed && !places.empty()) {
            const int key = parsed->value.value_or(FillPalette::eraser);
            places.insert(places.begin(), palette_.box_of(key).center());
        }
        return clicks_on(places);
    }

    void bring_into_sight(std::span<const Cell> cells) override {
        advice_ = state_.advice();
        advised_.assign(cells.begin(), cells.end());
        if (!cells.empty()) {
            const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
            const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::col);
            camera_.center_on({top.row, left.col}, {bottom.row, right.col}, now_);
        }
    }

    std::optional<Move> recall(std::string_view notes) override {
        input_.set_marks_automatic(notes == automatic_marks_note);
        return std::nullopt;
    }
    [[nodiscard]] std::optional<std::string> notes() const override {
        return std::string(are_marks_automatic() ? automatic_marks_note : "");
    }

    [[nodiscard]] std::string coaching() const override {
        if (state_.shown_step() != nullptr) {
            return state_.shown_step()->reason;
        }
        if (!lesson_) {
            return are_marks_automatic() && input_.key_state().is_pencil_on
                       ? "With automatic marks, the pencil crosses a mark out, or brings it back."
                       : "";
        }
        const int value = lesson_->entry->value;
        if (value == 0 || entries_made() > 0) {
            return lesson_->reason;
        }
        return fmt::format("{} Pick {}, then the starred cell.{}", lesson_->reason,
                           state_.puzzle().rules().name_of_value(value),
                           by_finger_ ? "" : fmt::format(" Or go there and type {}.", value));
    }

    [[nodiscard]] std::string board_rules() const override {
        if (clues().is_map()) {
            return {};
        }
        return fmt::format(
            "{}{}Darker blanks can't match the cursor's cell.",
            clues().signs.empty() ? "" : "Each sign opens toward the larger number. ",
            clues().cages.empty() ? "" : "Each cage adds (+) or multiplies (×) to its total. ");
    }
    [[nodiscard]] bool is_showing_the_move() const override { return lesson_.has_value(); }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints{
            {Action::select, "Pick"},
            {Action::pencil, "Pencil"},
            {Action::peek, are_marks_automatic() ? "Auto marks off" : "Auto marks"}};
        camera_.add_key_hints(hints);
        return hints;
    }

    [[nodiscard]] Typing typing() const override { return Typing::marks; }
    [[nodiscard]] Millis finale() const override { return duration::burst + duration::easy; }

private:
    [[nodiscard]] const FillClues& clues() const { return state_.puzzle().clues(); }
    [[nodiscard]] bool are_marks_automatic() const {
        return input_.key_state().are_marks_automatic;
    }
    [[nodiscard]] int entries_made() const {
        return state_.puzzle().blank_count() - state_.blanks_left();
    }
    [[nodiscard]] const FillStep* shown_step() const {
        return state_.shown_step() == nullptr && lesson_ ? &*lesson_ : state_.shown_step();
    }

    /// A learner's mistakes are pointed out even after the guided entries.
    void plan_lesson() {
        lesson_.reset();
        if (!is_learner()) {
            return;
        }
        const FillLesson lesson = state_.puzzle().lesson(state_.board(), state_.latest());
        if (lesson.size() == 1 &&
            (entries_made() < guided_entries || lesson.front().entry->value == 0)) {
            lesson_ = lesson.front();
        }
    }

    void note_move(const Act& act, const Result<Outcome>& outcome) {
        const auto move = BoardMove::parse(act.move, state_.board().size());
        if (!move || move->cells.empty()) {
            return;
        }
        feedback_ = MoveFeedback::of(act, outcome, {clues().seat_of(move->cells.front())});
        if (is_spectator()) {
            camera_.follow(feedback_.cells.from, act.at);
        }
        completed_.clear();
        if (!outcome) {
            feedback_.remark.front() = static_cast<char>(std::toupper(feedback_.remark.front()));
        } else if (move->verb == "put") {
            for (const auto& group : state_.finished_groups(feedback_.cells.from)) {
                completed_.insert(completed_.end(), group.begin(), group.end());
            }
        } else {
            feedback_ = {};
        }
    }

    /// The zoom of a tile, which grows into place as it is entered.
    [[nodiscard]] float pop_of(const Canvas& canvas, Cell cell, Instant now) const {
        const bool is_entered = feedback_.event && cell == feedback_.cells.from;
        return is_entered ? std::lerp(least_pop, 1.0F,
                                      overshoot(feedback_.motion(canvas, now, duration::quick)))
                          : 1;
    }

    [[nodiscard]] Rect moving_box(const Canvas& canvas, Rect box, Cell cell, Instant now) const {
        const Cell entered = feedback_.cells.from;
        if (cell == entered && feedback_.is(Event::Kind::missed)) {
            return box.moved(feedback_.wobble(canvas, now, space::xs));
        }
        if (feedback_.event &&
            (state_.status() == Status::cleared || std::ranges::count(completed_, cell) > 0)) {
            const int distance =
                std::abs(cell.row - entered.row) + std::abs(cell.col - entered.col);
            const float t =
                canvas.motion(feedback_.age(now) - ripple_delay * distance, duration::easy);
            return box.moved({0, -rise_and_fall(t) * box.h * hop_share});
        }
        return box;
    }

    const FillStyle& style_;
    FillPalette palette_;
    FillInput input_;
    Grid<int> parts_;
    BoardCamera camera_;
    bool is_arranged_ = false;
    bool by_finger_ = false;
    Instant now_; ///< Of the last act.
    std::optional<Advice> advice_;
    std::vector<Cell> advised_;      ///< The cells of that advice, while they are marked.
    MoveFeedback feedback_;          ///< Of the last entry or refusal.
    std::vector<Cell> completed_;    ///< The cells of the groups that the last entry completed.
    std::optional<FillStep> lesson_; ///< What a learner is shown unasked.
};

} // namespace

std::unique_ptr<GameView> make_fill_view(const GameState& state, Audience audience,
                                         const FillStyle& style) {
    return std::make_unique<FillView>(dynamic_cast<const FillState&>(state), audience, style);
}

} // namespace wonderland
