#include "games/fill/view.hpp"

#include "games/fill/hand.hpp"
#include "games/fill/picture.hpp"
#include "ui/widgets/demo.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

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
/// A cheer ripples outward, a cell in each beat, and lifts each tile by this share of its height.
constexpr Millis beat{35};
constexpr float hop_share = 0.14F;
constexpr float least_pop = 0.7F;
constexpr float tag_gap = 22;

class FillView final : public GameView {
public:
    FillView(const FillState& state, Audience role, const FillLook& look)
        : state_(state), look_(look), role_(role), palette_(state, look), hand_(state, palette_) {
        plan_lesson();
    }

    void arrange(const Viewport& viewport, Rect area) override {
        frame_ = palette_.arrange(viewport, area);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        return has_hand() ? hand_.handle(input, frame_) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind == Act::Kind::move) {
            reply_to(act, outcome);
        } else if (const FillStep* step = state_.shown_step();
                   act.kind == Act::Kind::hint && step != nullptr && step->entry) {
            hand_.move_to(step->entry->cell);
        } else if (act.kind == Act::Kind::undo || act.kind == Act::Kind::redo) {
            reply_.reset();
        }
        plan_lesson();
    }

    bool cancel() override { return hand_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        const FillPicture picture{state_,
                                  look_,
                                  frame_,
                                  shown_step(),
                                  has_hand() ? std::optional(hand_.cell()) : std::nullopt,
                                  has_hand() ? hand_.use() : FillPalette::Use{}};
        palette_.draw(canvas, picture.use);
        picture.draw_sheet(canvas);
        for (const Cell cell : state_.board().cells()) {
            picture.draw_cell(canvas, cell, moving_box(canvas, cell, moment.now),
                              pop_of(canvas, cell, moment.now));
        }
        picture.draw_guides(canvas);
        draw_reply(canvas, moment.now);
        if (lesson_ && entries_made() == 0 && !picture.use.is_asking) {
            const FillNote entry = *lesson_->entry;
            const float reach = demo_reach(canvas, moment.play_time);
            draw_pointer(
                canvas,
                mix(palette_.box_of(entry.value).center(), frame_.center_of(entry.cell), reach),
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
    /// The board's answer to the last move on a cell.
    struct Reply {
        Cell cell;
        Instant at;
        std::optional<Event::Kind> entry; ///< What came of it, if it was an entry.
        std::vector<Cell> cheered;
        std::string refusal;
    };

    [[nodiscard]] bool has_hand() const {
        return role_ != Audience::spectator && state_.status() == Status::playing;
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
        if (role_ != Audience::learner) {
            return;
        }
        const FillLesson lesson = state_.puzzle().lesson(state_.board(), state_.latest());
        if (lesson.size() == 1 &&
            (entries_made() < guided_entries || lesson.front().entry->value == 0)) {
            lesson_ = lesson.front();
        }
    }

    void reply_to(const Act& act, const Result<Outcome>& outcome) {
        const auto move = BoardMove::parse(act.move, state_.board().size());
        if (!move || move->cells.empty()) {
            return;
        }
        reply_ = Reply{move->cells.front(), act.at};
        if (!outcome) {
            reply_->refusal = outcome.error();
            reply_->refusal.front() = static_cast<char>(std::toupper(reply_->refusal.front()));
        } else if (move->verb == "put") {
            reply_->entry = outcome->events.front().kind;
            for (const auto& group : state_.finished_groups(reply_->cell)) {
                reply_->cheered.insert(reply_->cheered.end(), group.begin(), group.end());
            }
        }
    }

    /// The zoom of a tile, which grows into place as it is entered.
    [[nodiscard]] float pop_of(const Canvas& canvas, Cell cell, Instant now) const {
        if (!reply_ || !reply_->entry || cell != reply_->cell) {
            return 1;
        }
        return std::lerp(least_pop, 1.0F,
                         overshoot(canvas.motion(now - reply_->at, duration::quick)));
    }

    [[nodiscard]] Rect moving_box(const Canvas& canvas, Cell cell, Instant now) const {
        Rect box = frame_.box_of(cell);
        if (!reply_ || !reply_->entry) {
            return box;
        }
        const Millis since = now - reply_->at;
        if (cell == reply_->cell && reply_->entry == Event::Kind::missed) {
            return box.moved({shake(canvas.motion(since, duration::easy)) * space::xs, 0});
        }
        if (state_.status() == Status::cleared || std::ranges::count(reply_->cheered, cell) > 0) {
            const int distance =
                std::abs(cell.row - reply_->cell.row) + std::abs(cell.col - reply_->cell.col);
            const float t = canvas.motion(since - beat * distance, duration::easy);
            box = box.moved({0, -std::sin(t * full_turn / 2) * frame_.cell_size() * hop_share});
        }
        return box;
    }

    void draw_reply(Canvas& canvas, Instant now) const {
        if (!reply_) {
            return;
        }
        const Point center = frame_.center_of(reply_->cell);
        if (reply_->entry == Event::Kind::found) {
            draw_burst(canvas, center, frame_.cell_size() + space::l,
                       canvas.motion(now - reply_->at, duration::burst), confetti);
        } else if (!reply_->refusal.empty() && now - reply_->at < duration::remark) {
            draw_tag(canvas, center - Point{0, frame_.cell_size() / 2 + tag_gap}, reply_->refusal);
        }
    }

    const FillState& state_;
    const FillLook& look_;
    Audience role_;
    FillPalette palette_;
    FillHand hand_;
    BoardFrame frame_;
    std::optional<Reply> reply_;
    std::optional<FillStep> lesson_; ///< What a learner is shown unasked.
};

} // namespace

std::unique_ptr<GameView> make_fill_view(const GameState& state, Audience role,
                                         const FillLook& look) {
    return std::make_unique<FillView>(dynamic_cast<const FillState&>(state), role, look);
}

} // namespace wonderland
