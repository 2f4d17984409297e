#include "games/fill/view.hpp"

#include "games/fill/input.hpp"
#include "games/fill/picture.hpp"
#include "games/state_view.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <string>
#include <vector>

namespace wonderland {
namespace {

/// A learner is led through this many entries.
constexpr int guided_entries = 3;
constexpr int confetti = 16;
/// A ripple spreads over what an entry completes. It takes this long from one cell to the next, and
/// lifts each tile by this share of its height.
constexpr Millis ripple_delay{35};
constexpr float hop_share = 0.14F;
constexpr float least_pop = 0.7F;
constexpr float tag_gap = 22;

class FillView final : public StateView<FillState> {
public:
    FillView(const FillState& state, Audience audience, const FillStyle& style)
        : StateView(state, audience), style_(style), palette_(state, style),
          input_(state, palette_) {
        plan_lesson();
    }

    void arrange(const Viewport& viewport, Rect area) override {
        frame_ = palette_.arrange(viewport, area);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        return takes_moves() ? input_.handle(input, frame_) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind == Act::Kind::move) {
            note_move(act, outcome);
        } else if (const FillStep* step = state_.shown_step();
                   act.kind == Act::Kind::hint && step != nullptr && step->entry) {
            input_.move_to(step->entry->cell);
        } else if (act.kind == Act::Kind::undo || act.kind == Act::Kind::redo) {
            feedback_ = {};
        }
        plan_lesson();
    }

    bool cancel() override { return input_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        const FillPicture picture{state_,
                                  style_,
                                  frame_,
                                  shown_step(),
                                  takes_moves() ? std::optional(input_.cell()) : std::nullopt,
                                  takes_moves() ? input_.key_state() : FillPalette::KeyState{}};
        palette_.draw(canvas, picture.keys);
        picture.draw_sheet(canvas);
        for (const Cell cell : state_.board().cells()) {
            picture.draw_cell(canvas, cell, moving_box(canvas, cell, moment.now),
                              pop_of(canvas, cell, moment.now));
        }
        picture.draw_guides(canvas);
        const Point center = frame_.center_of(feedback_.cells.from);
        feedback_.draw_confetti(canvas, center, frame_.cell_size() + space::l, confetti,
                                moment.now);
        if (feedback_.has_remark(moment.now)) {
            draw_tag(canvas, center - Point{0, frame_.cell_size() / 2 + tag_gap}, feedback_.remark);
        }
        if (lesson_ && entries_made() == 0 && !picture.keys.is_cell_waiting) {
            const FillNote entry = *lesson_->entry;
            const Point key = palette_.box_of(entry.value).center();
            draw_pointer(canvas,
                         demo_place(canvas, key, frame_.center_of(entry.cell), moment.play_time),
                         frame_.cell_size());
        }
    }

    [[nodiscard]] std::string coaching() const override {
        if (state_.shown_step() != nullptr) {
            return state_.hint_in_words() +
                   (state_.shown_step()->entry ? "" : " Press Hint again.");
        }
        if (!lesson_) {
            return {};
        }
        const int value = lesson_->entry->value;
        if (value == 0 || entries_made() > 0) {
            return lesson_->reason;
        }
        return fmt::format("{} Click {}, then the starred cell. Or go there and type {}.",
                           lesson_->reason, state_.puzzle().rules().name_of_value(value), value);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::select, "Pick"},
                {Action::pencil, "Pencil"},
                {Action::peek,
                 fmt::format("Mark all (+{} s)", format_seconds(state_.mark_all_penalty()))}};
    }

    [[nodiscard]] Typing typing() const override { return Typing::marks; }
    [[nodiscard]] Millis finale() const override { return duration::burst + duration::easy; }

private:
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
        feedback_ = MoveFeedback::of(act, outcome, {move->cells.front()});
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

    [[nodiscard]] Rect moving_box(const Canvas& canvas, Cell cell, Instant now) const {
        const Rect box = frame_.box_of(cell);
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
            return box.moved({0, -rise_and_fall(t) * frame_.cell_size() * hop_share});
        }
        return box;
    }

    const FillStyle& style_;
    FillPalette palette_;
    FillInput input_;
    BoardFrame frame_;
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
