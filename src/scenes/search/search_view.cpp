#include "scenes/search/search_view.hpp"

#include "engine/games/search/game.hpp"
#include "scenes/search/guides.hpp"
#include "scenes/search/search_editor.hpp"
#include "scenes/search/target_list.hpp"
#include "ui/icons.hpp"
#include "ui/line_selection.hpp"
#include "ui/motion.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int confetti = 22;
constexpr float tag_gap = 30;

class SearchView final : public GameView {
public:
    SearchView(const SearchState& state, Role role)
        : state_(state), puzzle_(state.puzzle()), list_(state), role_(role),
          swapped_(state.is_swapped()) {
        if (role == Role::learner && !puzzle_.targets.empty()) {
            const auto places =
                find_all(puzzle_.board, std::span(&puzzle_.targets.front().series, 1)).front();
            demo_ = places.empty() ? std::nullopt : std::optional(places.front());
        }
    }

    void arrange(const Viewport& viewport, Rect area) override {
        list_.arrange(viewport, area);
        frame_ = BoardFrame(state_.board().size(), area);
        earlier_frame_ = BoardFrame(transposed(state_.board().size()), area);
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        list_.handle(input);
        if (state_.status() != Status::playing) {
            return std::nullopt;
        }
        if (input.is(Action::peek) && puzzle_.twists.flash) {
            return peek_move();
        }
        auto line = selection_.handle(input, frame_);
        if (puzzle_.twists.spot) {
            // The first cell of a selection is the whole move.
            line = selection_.line();
            selection_.cancel();
        }
        if (!line || (line->length == 1 && !puzzle_.twists.spot && !has_one_cell_target())) {
            return std::nullopt;
        }

        return puzzle_.twists.spot ? spot_move(line->start) : drag_move(*line);
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind != Act::Kind::move || !outcome || outcome->events.empty()) {
            return;
        }
        const Instant now = act.at;
        const Event event = outcome->events.front();
        tried_ = line_of(act.move).value_or(Line{});
        reply_ = {event, now, remark_on(event, outcome->penalty)};
        if (event.kind == Event::Kind::found) {
            list_.mark_found(event.subject, now);
            demo_.reset();
        }
        if (std::exchange(swapped_, state_.is_swapped()) != state_.is_swapped()) {
            swapped_at_ = now;
            selection_.move_cursor(transposed(selection_.cursor().cell()));
        }
        if (state_.status() == Status::cleared && puzzle_.secret) {
            secret_cells_ = puzzle_.leftover_cells();
            secret_cells_.resize(std::min(secret_cells_.size(), puzzle_.secret->series.size()));
        }
    }

    bool cancel() override { return selection_.cancel(); }

    void draw(Canvas& canvas, Moment moment) const override {
        list_.draw(canvas, moment);
        if (!BoardFrame::can_show(frame_.size())) {
            draw_tag(
                canvas, frame_.sheet().center(),
                fmt::format("The screen shows boards up to {0}×{0}", BoardFrame::largest_side));
            return;
        }
        const float settled =
            swapped_at_ ? ease_in_out(progress(moment.now - *swapped_at_, duration::easy)) : 1;
        const BoardPicture picture{state_.board(), puzzle_.alphabet, frame_, earlier_frame_,
                                   settled};
        picture.draw_paper(canvas);
        draw_under_symbols(canvas, picture, moment);
        picture.draw_symbols(canvas);
        draw_over_symbols(canvas, picture, moment);
    }

    [[nodiscard]] std::string coaching(Millis /*play_time*/) const override {
        if (!secret_cells_.empty()) {
            return fmt::format("Look! The leftover cells spell {}.", puzzle_.secret->text);
        }
        if (const auto& hint = state_.shown_hint()) {
            return hint_in_words(*hint);
        }
        if (!demo_) {
            return {};
        }
        const std::string& first = puzzle_.targets.front().text;
        return puzzle_.twists.spot
                   ? fmt::format("Click any cell of {}.", first)
                   : fmt::format("Press on the start of {}, drag to its end, and let go.", first);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints{{Action::select, puzzle_.twists.spot ? "Pick" : "Start or end"}};
        if (puzzle_.twists.flash) {
            hints.push_back({Action::peek, fmt::format("Look again (+{} s)",
                                                       format_seconds(puzzle_.twists.penalty))});
        }
        if (list_.scrolls()) {
            hints.push_back({Action::page_down, "More targets"});
        }
        return hints;
    }

    [[nodiscard]] int held_cells() const override {
        return selection_.line() ? selection_.line()->length : 0;
    }
    [[nodiscard]] bool lingers() const override { return puzzle_.secret.has_value(); }

private:
    /// The board's answer to the last try.
    struct Reply {
        Event event;
        Instant at;
        std::string remark;
    };

    [[nodiscard]] bool has_one_cell_target() const {
        return std::ranges::any_of(puzzle_.targets,
                                   [](const Target& target) { return target.series.size() == 1; });
    }

    [[nodiscard]] std::string remark_on(Event event, Millis penalty) const {
        if (event.kind == Event::Kind::repeated) {
            return "Already found";
        }
        if (event.kind != Event::Kind::missed) {
            return {};
        }
        return penalty > Millis{0} ? fmt::format("Miss: +{} s", format_seconds(penalty))
                                   : fmt::format("{} is a miss", state_.spelled(tried_));
    }

    /// Clear of the line's end, on the side away from the line.
    [[nodiscard]] Point tag_place(Line line) const {
        const float side = offset_of(line.direction).row > 0 ? 1 : -1;
        return frame_.center_of(line.last()) + Point{0, side * (frame_.capsule_radius() + tag_gap)};
    }

    void draw_under_symbols(Canvas& canvas, const BoardPicture& picture, Moment moment) const {
        const Theme& theme = canvas.theme();
        if (const auto& hint = state_.shown_hint()) {
            draw_hint_area(canvas, picture, *hint, moment.now);
        }
        if (const auto cell = selection_.cursor().hovered();
            cell && state_.board().contains(*cell) && state_.board()[*cell]) {
            canvas.disc(frame_.center_of(*cell), frame_.capsule_radius(), theme.ink.faded(0.08F));
        }
        const Millis since_reply = reply_ ? moment.now - reply_->at : Millis::max();
        for (int target = 0; target < count_of(state_.finds()); ++target) {
            if (const auto& line = state_.finds()[target]) {
                const bool latest = reply_ && reply_->event.subject == target &&
                                    reply_->event.kind != Event::Kind::missed;
                picture.draw_capsule(canvas, *line, theme.accent_at(target),
                                     latest ? progress(since_reply, duration::quick) : 1);
            }
        }
        for (const Cell cell : secret_cells_) {
            canvas.ring(picture.center_of(swapped_ ? transposed(cell) : cell),
                        frame_.capsule_radius(), stroke::thin, theme.ink);
        }
        if (const float t = progress(since_reply, duration::easy);
            t < 1 && reply_->event.kind == Event::Kind::missed) {
            const Point wobble{shake(t) * space::s, 0};
            canvas.capsule(frame_.center_of(tried_.start) + wobble,
                           frame_.center_of(tried_.last()) + wobble, frame_.capsule_radius(),
                           theme.bad.faded(1 - t * t));
        }
        if (demo_ && !selection_.line()) {
            draw_demo_capsule(canvas, picture, *demo_, moment.play_time);
        }
        selection_.draw(canvas, frame_, theme.accent(Accent::violet), moment.now);
    }

    void draw_over_symbols(Canvas& canvas, const BoardPicture& picture, Moment moment) const {
        if (const auto& hint = state_.shown_hint()) {
            draw_hint_marks(canvas, picture, *hint);
        }
        if (role_ != Role::spectator && selection_.cursor().is_shown() &&
            state_.status() == Status::playing) {
            draw_cursor(canvas, frame_.box_of(selection_.cursor().cell()));
        }
        if (reply_ && reply_->event.kind == Event::Kind::found) {
            const Line line = *state_.finds()[reply_->event.subject];
            draw_burst(canvas,
                       mix(picture.center_of(line.start), picture.center_of(line.last()), 0.5F),
                       frame_.cell_size() * to_float(line.length + 1) / 2 + space::xl,
                       progress(moment.now - reply_->at, duration::burst), confetti);
        }
        if (const auto line = selection_.line()) {
            draw_tag(canvas, tag_place(*line), state_.spelled(*line));
        } else if (reply_ && !reply_->remark.empty() &&
                   moment.now - reply_->at < duration::remark) {
            draw_tag(canvas, tag_place(tried_), reply_->remark,
                     4 * (1 - progress(moment.now - reply_->at, duration::remark)));
        } else if (demo_) {
            draw_demo_pointer(canvas, picture, *demo_, moment.play_time);
        }
    }

    const SearchState& state_;
    const SearchPuzzle& puzzle_;
    TargetList list_;
    Role role_;
    BoardFrame frame_;
    BoardFrame earlier_frame_;
    LineSelection selection_;

    Line tried_;
    std::optional<Reply> reply_;
    bool swapped_;
    std::optional<Instant> swapped_at_;
    std::optional<Line> demo_;
    std::vector<Cell> secret_cells_;
};

std::unique_ptr<GameView> make_view(const GameState& state, Role role) {
    return std::make_unique<SearchView>(dynamic_cast<const SearchState&>(state), role);
}

} // namespace

const Attraction numbers_search_attraction{
    .game = &numbers_search,
    .accent = Accent::pink,
    .sign = "8 7 3 3 5",
    .blurb = "Drag across the hidden numbers",
    .how_to_play =
        "Each listed number hides in a straight line. Drag from one end of it to the other.",
    .make_view = make_view,
    .make_editor = make_search_editor,
};
const Attraction word_search_attraction{
    .game = &word_search_game,
    .accent = Accent::violet,
    .sign = "W O R D",
    .blurb = "The same hunt, with letters",
    .how_to_play =
        "Each listed word hides in a straight line. Drag from one end of it to the other.",
    .make_view = make_view,
    .make_editor = make_search_editor,
};

} // namespace wonderland
