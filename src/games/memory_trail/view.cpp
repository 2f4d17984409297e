#include "games/memory_trail/answer_pad.hpp"
#include "games/memory_trail/picture.hpp"
#include "games/memory_trail/words.hpp"
#include "games/state_view.hpp"

namespace wonderland {
namespace {

using Phase = TrailState::Phase;

constexpr float status_height = 36;
constexpr float panel_height = 310;
constexpr float keypad_width = 300;
constexpr float field_height = 62;
constexpr float continue_width = 170;
constexpr float heart_size = 26;
/// A grid needs more of the height than a path does.
constexpr float grid_panel_height = 262;
constexpr float letter_key_height = 54;
/// With large text or a grid, the panel gives way to the stones while they show.
constexpr float low_panel_height = 170;
/// The most questions that one kind of trail has.
constexpr int chips_across = 3;

class TrailView final : public StateView<TrailState> {
public:
    using StateView::StateView;

    void arrange(const Viewport& viewport, Rect area) override {
        const bool is_grid = kind_ == TrailKind::grid;
        status_ = area.cut_top(viewport.roomy(status_height), space::s).inset(space::s, 0);
        const bool is_large = viewport.has_large_text();
        watching_trail_ = area;
        panel_ =
            area.cut_bottom(is_grid ? std::min(viewport.roomy(grid_panel_height), area.h * 0.5F)
                                    : std::min(viewport.roomy(panel_height), area.h * 0.66F),
                            space::m + space::xs);
        trail_ = area;

        Rect inside = panel_.inset(space::l, space::m + space::xs);
        const float button_height = viewport.roomy(extent::control);
        review_ = inside;
        continue_ =
            Rect(inside).cut_right(viewport.roomy(continue_width)).cut_bottom(button_height);
        if (is_large && state_.questions().size() == 1) {
            review_.cut_bottom(button_height);
        } else {
            continue_ = review_.cut_right(continue_width, space::m).cut_bottom(button_height);
        }
        arrange_watching(viewport);

        const Rect keypad = inside.cut_right(std::min(keypad_width, inside.w * 0.38F), space::l);
        const Rect line = inside.cut_bottom(field_height, space::s);
        chips_ = Rect(inside).cut_top(viewport.roomy(status_height));
        has_chips_ = kind_ != TrailKind::mixed && !(is_grid && is_large);
        Rect letters;
        if (kind_ == TrailKind::mixed) {
            // Its one question needs no chip, which leaves room for the letters.
            letters = inside.cut_bottom(
                std::min(letter_key_height * to_float(pad_.letter_rows()), inside.h * 0.5F),
                space::s);
        } else if (has_chips_) {
            inside.cut_top(chips_.h, space::s);
        }
        pad_.arrange(line, keypad, letters);
        advice_ = inside.cut_bottom(inside.h * (kind_ == TrailKind::mixed ? 0.5F : 0.4F));
        prompt_ = inside;
        words_ = TrailWords(state_);
    }

    std::optional<Move> handle(const Input& input, Millis play_time) override {
        const auto presses = [&](Rect button) {
            return input.is(Action::confirm) || (input.press() && button.contains(*input.press()));
        };
        const Phase phase = state_.phase(play_time);
        if (phase == Phase::asking && pad_.handle(input)) {
            return answer_move(pad_.text());
        }
        if (state_.looks_left() > 0 && presses(ready_)) {
            return ready_move();
        }
        return phase == Phase::reviewing && presses(continue_) ? std::optional(next_move())
                                                               : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind != Act::Kind::move) {
            return;
        }
        refusal_ = MoveFeedback::of(act, outcome);
        if (outcome) {
            moved_at_ = act.at;
            pad_.clear();
        }
    }

    bool follow_clock(Millis play_time) override {
        return state_.phase(std::exchange(play_time_, play_time)) != state_.phase(play_time);
    }

    void draw(Canvas& canvas, Moment moment) const override {
        // The play's clock stops at the last answer, so the working goes by the other one.
        const Millis since_step = state_.answers().empty()
                                      ? moment.play_time - state_.questions_open()
                                      : moment.now - moved_at_;
        draw_status(canvas);
        const Phase phase = state_.phase(moment.play_time);
        const Rect trail = phase == Phase::showing ? watching_trail_ : trail_;
        draw_trail_stones(canvas, trail, state_, moment.play_time, since_step);
        draw_panel(canvas, phase == Phase::showing ? watching_panel_ : panel_);
        switch (phase) {
        case Phase::showing:
            draw_watching(canvas, moment.play_time);
            break;
        case Phase::asking:
            draw_asking(canvas, moment.now);
            break;
        case Phase::reviewing:
            draw_review(canvas, review_, state_, words_.workings, since_step);
            draw_button(canvas, continue_, confirm_label(), Emphasis::primary, true);
            break;
        }
    }

    [[nodiscard]] std::string coaching() const override {
        if (!is_playing()) {
            return {};
        }
        if (is_reviewing() && !state_.answers().back().right) {
            return fmt::format("That cost a life. See how it works out, then try a fresh {}.",
                               words_.noun);
        }
        return std::string(is_learning() ? TrailWords::lesson(state_, play_time_) : "");
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm, std::string(confirm_label())}};
    }

    [[nodiscard]] Typing typing() const override {
        const bool takes_letters = kind_ == TrailKind::mixed && is_playing();
        return takes_letters ? Typing::text : Typing::digits;
    }
    [[nodiscard]] bool lingers() const override { return true; }

private:
    /// Takes the panel off `watching_trail_`. Its button is away from the one that goes on, so that
    /// a double click can't pass over a trail unseen.
    void arrange_watching(const Viewport& viewport) {
        const bool is_low = viewport.has_large_text() || kind_ == TrailKind::grid;
        const float button_height = viewport.roomy(extent::control);
        watching_panel_ =
            watching_trail_.cut_bottom(is_low ? low_panel_height : panel_.h, space::m + space::xs);
        watching_ = watching_panel_.inset(space::l, is_low ? space::s : space::m + space::xs);
        if (!state_.puzzle().pace) {
            const Rect room = is_low ? watching_.cut_left(continue_width, space::m)
                                     : watching_.cut_bottom(button_height);
            ready_ = room.at_most(continue_width, button_height);
        }
        if (!is_low) {
            watching_ = watching_.at_most(watching_.w, panel_.h * 0.55F);
        }
    }

    /// A learner is taught until they have a trail right, and have left its working.
    [[nodiscard]] bool is_learning() const {
        return is_learner() && state_.rounds_won() <= (is_reviewing() ? 1 : 0);
    }
    /// The working comes and goes by moves alone, so any time will do.
    [[nodiscard]] bool is_reviewing() const { return state_.phase(Millis{0}) == Phase::reviewing; }

    [[nodiscard]] std::string_view confirm_label() const {
        if (!is_playing()) {
            return "Continue";
        }
        if (is_reviewing()) {
            return kind_ == TrailKind::grid ? "Next grid" : "Next trail";
        }
        if (state_.looks_left() > 0) {
            return state_.looks_left() > 1 ? "Next stone" : "I'm ready";
        }
        return "Answer";
    }

    void draw_status(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        const TrailPuzzle& puzzle = state_.puzzle();
        Rect rest = status_;
        const float size =
            std::min(canvas.viewport().roomy(heart_size), rest.w / 2 / to_float(puzzle.lives));
        for (int life = puzzle.lives; life > 0; --life) {
            const Point place = rest.cut_right(size, space::s).center();
            life <= state_.lives() ? draw_heart(canvas, place, size, theme.bad)
                                   : draw_cross(canvas, place, size, theme.muted);
        }
        draw_text(canvas, words_.standing, rest, {type::label, theme.text, Align::left});
    }

    /// A chip for each question, ticked as it is answered.
    void draw_chips(Canvas& canvas, Rect row, std::optional<int> current, Instant now) const {
        const Theme& theme = canvas.theme();
        const int answered = count_of(state_.answers());
        for (int index = 0; index < count_of(state_.questions()); ++index) {
            Rect chip = row.column(index, chips_across, space::s);
            draw_edged_box(canvas, chip, chip.h,
                           index == current ? theme.accent(Accent::teal) : theme.raised);
            if (index < answered) {
                const float zoom = index + 1 == answered
                                       ? overshoot(canvas.motion(now - moved_at_, duration::quick))
                                       : 1;
                const Rect mark = chip.cut_left(status_height, -space::s);
                draw_mark(canvas, mark.center(), mark.w * 0.7F * zoom, true);
            }
            draw_text(canvas, TrailWords::label(state_.questions()[index].kind),
                      chip.inset(space::s, space::xs),
                      {type::caption, index == current ? theme.ink : theme.text});
        }
    }

    void draw_watching(Canvas& canvas, Millis play_time) const {
        const Theme& theme = canvas.theme();
        const bool is_own_pace = !state_.puzzle().pace;
        const std::string_view watch =
            kind_ == TrailKind::grid ? "Watch the grid" : "Watch the trail";
        Rect rest = watching_;
        draw_text(canvas, is_own_pace ? "Take your time" : watch, rest.cut_top(rest.h * 0.4F),
                  {type::heading, theme.text});
        draw_text(canvas, "Then I'll ask about", rest.cut_top(rest.h * 0.45F),
                  {type::body, theme.muted});
        const float unused = 1 - to_float(state_.questions().size()) / chips_across;
        const float width = std::min(canvas.viewport().roomy(chips_.w), rest.w);
        draw_chips(canvas, rest.at_most(width, chips_.h).moved({width * unused / 2, 0}),
                   std::nullopt, {});
        if (is_own_pace) {
            draw_button(canvas, ready_, confirm_label(), Emphasis::primary, !is_spectator());
        }
        if (is_own_pace && is_learning()) {
            draw_pointer(canvas,
                         demo_place(canvas, ready_.at(1.5F, 0), ready_.at(0.85F, 0.4F), play_time),
                         ready_.h);
        }
    }

    void draw_asking(Canvas& canvas, Instant now) const {
        const Theme& theme = canvas.theme();
        const int current = count_of(state_.answers());

        if (has_chips_) {
            draw_chips(canvas, chips_, current, now);
        }
        draw_paragraph(canvas, words_.prompt, prompt_, {type::heading, theme.text, Align::left});
        if (refusal_.remark.empty()) {
            draw_paragraph(canvas, words_.advice, advice_,
                           {type::caption, theme.muted, Align::left});
        } else {
            draw_paragraph(canvas, refusal_.remark, advice_.moved(refusal_.wobble(canvas, now)),
                           {type::caption, theme.bad, Align::left});
        }
        pad_.draw(canvas, "Your answer", now);
    }

    TrailKind kind_ = state_.puzzle().kind();
    AnswerPad pad_{state_.puzzle().alphabet()};
    TrailWords words_{state_};
    Millis play_time_{0};
    MoveFeedback refusal_; ///< Has no remark if the last answer could be read.
    bool has_chips_ = false;
    Instant moved_at_;

    Rect status_;
    Rect trail_;
    Rect panel_;
    // While the stones show.
    Rect watching_trail_;
    Rect watching_panel_;
    Rect watching_;
    Rect ready_;
    // While a question is asked.
    Rect chips_;
    Rect prompt_;
    Rect advice_;
    // While the working shows.
    Rect review_;
    Rect continue_;
};

} // namespace

const Attraction memory_trail_attraction{
    .game = &memory_trail,
    .accent = Accent::teal,
    .sign = "5 2 ? ? ?",
    .blurb = "Watch the numbers, then answer",
    .how_to_play = "Watch the trail or grid until it vanishes, then answer from memory. A wrong "
                   "answer costs a life.",
    .make_view = make_view<TrailView>,
};

} // namespace wonderland
