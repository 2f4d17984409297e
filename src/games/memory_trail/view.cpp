#include "engine/base/text.hpp"
#include "games/memory_trail/answer_pad.hpp"
#include "games/memory_trail/editor.hpp"
#include "games/memory_trail/panels.hpp"
#include "games/memory_trail/spoken.hpp"
#include "games/pointer_clicks.hpp"
#include "games/state_view.hpp"

namespace wonderland {
namespace {

using Phase = TrailState::Phase;

struct YesOrNo {
    std::string_view label;
    Action action;
};

constexpr std::array<YesOrNo, 2> yes_and_no{{{"Yes", Action::left}, {"No", Action::right}}};

class TrailView final : public StateView<TrailState> {
public:
    using StateView::StateView;

    void arrange(const Viewport& viewport, Rect area) override {
        by_finger_ = viewport.by_finger;
        pad_.fit(viewport, area.w);
        layout_ = TrailLayout::of(viewport, area, state_, pad_.letter_rows());
        pad_.arrange(layout_.field, layout_.keypad, layout_.letters);
        words_ = TrailWords(state_, viewport.has_large_text() || viewport.is_upright());
        watched_places_ = StonePlaces(viewport, layout_.watching.stones, state_.trail());
        places_ = StonePlaces(viewport, layout_.desk.stones, state_.trail());

        const Size size = state_.trail().places();
        if (is_reviewing() || cursor_ >= size.area()) {
            cursor_.reset();
        }
        if (expects(Reply::stone)) {
            cursor_ = cursor_.value_or(size.rows / 2 * size.cols + size.cols / 2);
        }
        starred_ =
            expects(Reply::stone) && state_.is_answer_shown()
                ? parse_within(answer_to(*state_.question(), state_.trail()), {1, size.area()})
                : std::nullopt;
    }

    std::optional<Move> handle(const Input& input, Millis play_time) override {
        const auto presses = [&](Rect button) {
            return input.is(Action::confirm) || (input.press() && button.contains(*input.press()));
        };
        const Phase phase = state_.phase(play_time);
        if (auto move = phase == Phase::asking ? handle_answer(input) : std::nullopt) {
            return move;
        }
        if (state_.showing().looks_left() > 0 && presses(layout_.ready)) {
            return ready_move();
        }
        if (phase == Phase::reviewing && presses(layout_.go_on)) {
            return next_move();
        }
        return offers_pace() ? handle_pace(input) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind != Act::Kind::move || act.move == pace_move(state_.pace())) {
            return;
        }
        pace_words_.clear();
        refusal_ = MoveFeedback::of(act, outcome);
        if (outcome) {
            moved_at_ = act.at;
            pad_.clear();
        }
    }

    bool follow_clock(Millis play_time) override {
        return state_.phase(std::exchange(play_time_, play_time)) != state_.phase(play_time);
    }

    std::optional<Move> recall(std::string_view notes) override {
        const auto pace = !is_learner() && offers_pace() ? trail_pace_named(notes) : std::nullopt;
        return pace && *pace != state_.pace() ? std::optional(pace_move(*pace)) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> notes() const override {
        return has_set_pace_ ? std::optional(std::string(state_.pace().name)) : std::nullopt;
    }

    void draw(Canvas& canvas, Moment moment) const override {
        // The play's clock stops at the last answer, so the working goes by the other one.
        const Millis since_step = state_.answers().empty()
                                      ? moment.play_time - state_.showing().end()
                                      : moment.now - moved_at_;
        draw_trail_status(canvas, layout_.status, state_, words_.standing);
        const Phase phase = state_.phase(moment.play_time);
        const auto [stones, panel] = phase == Phase::showing ? layout_.watching : layout_.desk;
        draw_trail_stones(canvas, stones, state_, moment.play_time, since_step);
        draw_panel(canvas, panel);
        switch (phase) {
        case Phase::showing:
            draw_watching(canvas, moment.play_time);
            break;
        case Phase::asking:
            draw_asking(canvas, moment.now);
            break;
        case Phase::reviewing:
            draw_review(canvas, layout_.review, state_, words_.workings, since_step);
            draw_button(canvas, layout_.go_on, confirm_label(), Emphasis::primary, true);
            break;
        }
    }

    void describe(Description& words, Moment moment) const override {
        if (state_.phase(moment.play_time) == Phase::asking && expects(Reply::typed)) {
            words.drop_texts(layout_.keypad);
        }
        SpokenTrail{state_,  words_,   moment.play_time, pad_.text(),
                    cursor_, starred_, confirm_label()}
            .describe(words);
    }
    [[nodiscard]] std::string describe_move(std::string_view move,
                                            const Outcome& /*outcome*/) const override {
        if (!move.starts_with(answer_move("")) || state_.answers().empty()) {
            return {};
        }
        return state_.answers().back().right ? "Right" : "Wrong";
    }

    [[nodiscard]] std::optional<Rect> place_of(Cell cell) const override {
        const int place = cell.row * state_.trail().places().cols + cell.col;
        if (state_.phase(play_time_) == Phase::showing) {
            return watched_places_.box_of(place);
        }
        // A grid that is being swapped around has left its place.
        const bool is_away =
            state_.question() == nullptr || state_.question()->kind == QuestionKind::swap;
        return is_away ? std::nullopt : std::optional(places_.box_of(place));
    }

    [[nodiscard]] std::vector<Point> pointer_path(std::string_view move) const override {
        if (move == ready_move() || move == next_move()) {
            return {(move == ready_move() ? layout_.ready : layout_.go_on).center()};
        }
        const Move prefix = answer_move("");
        if (!move.starts_with(prefix) || is_reviewing()) {
            return {};
        }
        const std::string_view answer = move.substr(prefix.size());
        if (expects(Reply::typed)) {
            return clicks_on(pad_.places_for(answer));
        }
        if (expects(Reply::yes_or_no)) {
            return {layout_.yes_and_no[answer.starts_with('y') ? 0 : 1].center()};
        }
        const auto stone = parse_within(answer, {1, state_.trail().places().area()});
        return stone ? std::vector{places_.at(*stone - 1)} : std::vector<Point>{};
    }

    [[nodiscard]] std::string coaching() const override {
        if (!is_playing()) {
            return {};
        }
        if (state_.is_answer_shown()) {
            return TrailWords::giveaway(state_, play_time_);
        }
        if (!pace_words_.empty()) {
            return pace_words_;
        }
        if (is_reviewing() && state_.journey()) {
            return TrailWords::on_span(*state_.journey());
        }
        if (is_reviewing() && !state_.answers().back().right) {
            return fmt::format("That cost a life. See how it works out, then try a fresh {}.",
                               words_.noun);
        }
        if (is_learning()) {
            return std::string(TrailWords::lesson(state_, play_time_));
        }
        // With large text, the panel may have no room for it.
        return is_asking() && layout_.advice.h == 0 ? words_.advice : "";
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints;
        if (is_asking() && expects(Reply::stone)) {
            hints.push_back({Action::select, "Pick"});
        } else if (is_asking() && expects(Reply::yes_or_no)) {
            for (const auto& [label, action] : yes_and_no) {
                hints.push_back({action, std::string(label)});
            }
        } else if (is_asking() || is_reviewing() || state_.showing().looks_left() > 0) {
            hints.push_back({Action::confirm, std::string(confirm_label())});
        }
        if (offers_pace()) {
            hints.push_back({Action::next, fmt::format("Pace: {}", state_.pace().name)});
        }
        return hints;
    }

    [[nodiscard]] Typing typing() const override {
        // A phone's own keyboard would cover the keypad.
        if (by_finger_ || !may_need_keypad(state_) || (is_asking() && !expects(Reply::typed))) {
            return Typing::nothing;
        }
        const bool takes_letters = state_.trail().kind() == TrailKind::mixed && is_playing();
        return takes_letters ? Typing::text : Typing::digits;
    }
    [[nodiscard]] bool lingers() const override { return true; }

private:
    std::optional<Move> handle_answer(const Input& input) {
        if (expects(Reply::typed)) {
            return pad_.handle(input) ? std::optional(answer_move(pad_.text())) : std::nullopt;
        }
        if (expects(Reply::stone)) {
            return handle_pick(input);
        }
        for (int index = 0; index < count_of(yes_and_no); ++index) {
            if (input.is(yes_and_no[index].action) ||
                (input.press() && layout_.yes_and_no[index].contains(*input.press()))) {
                return answer_move(ascii_lower(yes_and_no[index].label));
            }
        }
        return std::nullopt;
    }

    std::optional<Move> handle_pick(const Input& input) {
        // Where Confirm has just passed over the stones, once too often must not cost a life.
        bool picks = state_.puzzle().pace ? input.picks() : input.is(Action::select);
        if (const auto* pointer = input.as<PointerInput>()) {
            const auto place = places_.place_at(pointer->at);
            cursor_ = place ? place : cursor_;
            picks = place && input.press();
        } else if (const auto direction = input.direction(); direction && cursor_) {
            cursor_ = places_.step(*cursor_, *direction);
        }
        return picks && cursor_ ? std::optional(answer_move(std::to_string(*cursor_ + 1)))
                                : std::nullopt;
    }

    std::optional<Move> handle_pace(const Input& input) {
        if (!input.is(Action::next) && !input.is(Action::previous)) {
            return std::nullopt;
        }
        const int count = count_of(trail_paces);
        const auto current = std::ranges::find(trail_paces, state_.pace()) - trail_paces.begin();
        const TrailPace pace =
            trail_paces[(current + (input.is(Action::next) ? 1 : count - 1)) % count];
        has_set_pace_ = true;
        pace_words_ = TrailWords::on_pace(state_, pace, play_time_);
        return pace_move(pace);
    }

    [[nodiscard]] bool offers_pace() const { return takes_moves() && state_.puzzle().pace; }
    [[nodiscard]] bool expects(Reply reply) const {
        return state_.question() != nullptr && reply_to(state_.question()->kind) == reply;
    }
    /// A learner is taught until they have a trail right, and have left its working.
    [[nodiscard]] bool is_learning() const {
        return is_learner() && state_.rounds_won() <= (is_reviewing() ? 1 : 0);
    }
    [[nodiscard]] bool is_asking() const { return state_.phase(play_time_) == Phase::asking; }
    [[nodiscard]] bool is_reviewing() const { return state_.question() == nullptr; }

    [[nodiscard]] std::string_view confirm_label() const {
        if (!is_playing()) {
            return "Continue";
        }
        if (is_reviewing()) {
            return state_.trail().kind() == TrailKind::grid ? "Next grid" : "Next trail";
        }
        const int looks = state_.showing().looks_left();
        if (looks <= 1) {
            return looks == 1 ? "I'm ready" : "Answer";
        }
        return looks <= count_of(state_.swaps()) + 1 ? "Swap" : "Next stone";
    }

    void draw_watching(Canvas& canvas, Millis play_time) const {
        draw_briefing(canvas, layout_.briefing, state_, words_, play_time);
        if (state_.puzzle().pace) {
            return;
        }
        const Rect ready = layout_.ready;
        draw_button(canvas, ready, confirm_label(), Emphasis::primary, !is_spectator());
        if (is_learning()) {
            // Along the button's lower edge, clear of the words above it and beside it.
            draw_pointer(canvas,
                         demo_place(canvas, ready.at(0.1F, 0.9F), ready.at(0.7F, 0.6F), play_time),
                         ready.h);
        }
    }

    void draw_asking(Canvas& canvas, Instant now) const {
        const Theme& theme = canvas.theme();
        const Align align = expects(Reply::typed) ? Align::left : Align::center;
        const bool has_advice = layout_.advice.h > 0;
        const bool has_slip = !refusal_.remark.empty();
        if (layout_.chips.h > 0) {
            draw_question_chips(canvas, layout_.chips, state_, true, now - moved_at_);
        }
        // With no room of its own, a slip's note takes that of the question for a moment.
        if (!has_advice && refusal_.has_remark(now)) {
            draw_paragraph(canvas, refusal_.remark, layout_.prompt, {type::body, theme.bad, align});
        } else {
            draw_paragraph(canvas, words_.prompt, layout_.prompt,
                           {type::heading, theme.text, align});
        }
        if (has_advice) {
            draw_paragraph(canvas, has_slip ? refusal_.remark : words_.advice,
                           layout_.advice.moved(has_slip ? refusal_.wobble(canvas, now) : Point{}),
                           {type::caption, has_slip ? theme.bad : theme.muted, align});
        }
        if (expects(Reply::typed)) {
            pad_.draw(canvas, "Your answer", now);
        } else if (expects(Reply::stone)) {
            draw_picking(canvas);
        } else {
            for (int index = 0; index < count_of(yes_and_no); ++index) {
                draw_button(canvas, layout_.yes_and_no[index], yes_and_no[index].label,
                            Emphasis::primary, false);
            }
        }
    }

    void draw_picking(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        const float stone = places_.stone();
        if (starred_) {
            canvas.disc(places_.at(*starred_ - 1), stone / 2, theme.highlight());
            draw_star(canvas, places_.at(*starred_ - 1), stone * 0.6F, theme.ink);
        }
        if (takes_moves() && cursor_) {
            canvas.ring(places_.at(*cursor_), stone * 0.56F, stroke::bold, theme.ink);
        }
    }

    AnswerPad pad_{state_.puzzle().alphabet()};
    TrailWords words_{state_, false};
    TrailLayout layout_;
    StonePlaces watched_places_;
    StonePlaces places_;
    std::optional<int> cursor_;  ///< A place, from 0.
    std::optional<int> starred_; ///< The stone that a hint has shown, from 1.
    Millis play_time_{0};
    MoveFeedback refusal_; ///< Has no remark if the last answer could be read.
    Instant moved_at_;

    bool by_finger_ = false;
    bool has_set_pace_ = false;
    std::string pace_words_; ///< From a change of pace until the next move.
};

} // namespace

const Attraction memory_trail_attraction{
    .game = &memory_trail,
    .accent = Accent::teal,
    .ride = Ride::helter_skelter,
    .sign = "5 2 ? ? ?",
    .blurb = "Watch the numbers, then answer",
    .how_to_play = "Watch the stones until they vanish, then answer from memory. A wrong answer "
                   "costs a life.",
    .make_view = make_view<TrailView>,
    .make_editor = grid_editor<describe_memory_trail>,
};

} // namespace wonderland
