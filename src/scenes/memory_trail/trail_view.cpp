#include "scenes/memory_trail/trail_view.hpp"

#include "engine/base/text.hpp"
#include "engine/games/memory_trail/game.hpp"
#include "scenes/memory_trail/answer_pad.hpp"
#include "scenes/memory_trail/trail_picture.hpp"
#include "ui/icons.hpp"
#include "ui/motion.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

namespace wonderland {
namespace {

using Phase = TrailState::Phase;

constexpr float status_height = 36;
constexpr float desk_height = 310;
constexpr float keypad_width = 300;
constexpr float field_height = 62;
constexpr float continue_width = 170;
constexpr float heart_size = 26;

std::string label_of(QuestionKind kind) {
    constexpr std::array labels{"Median", "Order", "Counts"};
    return labels[static_cast<std::size_t>(kind)];
}

std::string advice_on(const Question& question) {
    switch (question.kind) {
    case QuestionKind::median:
        return "The middle one when sorted, or halfway between the middle two.";
    case QuestionKind::order:
        return "Each number once, with spaces between.";
    case QuestionKind::count:
        break;
    }
    return fmt::format("{} in that order, with spaces between. 0 means never.",
                       plural(count_of(question.asked), "count"));
}

class TrailView final : public GameView {
public:
    explicit TrailView(const TrailState& state) : state_(state) {}

    void arrange(const Viewport& viewport, Rect area) override {
        status_ = area.cut_top(viewport.roomy(status_height), space::s).inset(space::s, 0);
        desk_ = area.cut_bottom(std::min(viewport.roomy(desk_height), area.h * 0.66F),
                                space::m + space::xs);
        trail_ = area;

        Rect inside = desk_.inset(space::l, space::m + space::xs);
        review_ = inside;
        continue_ =
            review_.cut_right(continue_width, space::m).cut_bottom(viewport.roomy(extent::control));
        const Rect keypad = inside.cut_right(std::min(keypad_width, inside.w * 0.38F), space::l);
        chips_ = inside.cut_top(viewport.roomy(status_height), space::s);
        pad_.arrange(inside.cut_bottom(field_height, space::s), keypad);
        advice_ = inside.cut_bottom(inside.h * 0.4F);
        prompt_ = inside;
    }

    std::optional<Move> handle(const Input& input, Millis play_time) override {
        const Phase phase = state_.phase(play_time);
        if (phase == Phase::asking && pad_.handle(input)) {
            return answer_move(pad_.text());
        }
        const bool continues =
            input.is(Action::confirm) || (input.press() && continue_.contains(*input.press()));
        return phase == Phase::reviewing && continues ? std::optional(next_move()) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (act.kind != Act::Kind::move) {
            return;
        }
        complaint_ = outcome ? "" : outcome.error();
        answered_at_ = act.at;
        if (outcome) {
            pad_.clear();
        }
    }

    void draw(Canvas& canvas, Moment moment) const override {
        draw_status(canvas);
        draw_trail(canvas, trail_, state_, moment.play_time);
        draw_panel(canvas, desk_);
        switch (state_.phase(moment.play_time)) {
        case Phase::showing:
            draw_watching(canvas);
            break;
        case Phase::asking:
            draw_asking(canvas, moment.now);
            break;
        case Phase::reviewing:
            draw_review(canvas, review_, state_);
            draw_button(canvas, continue_,
                        state_.status() == Status::playing ? "Next trail" : "Continue",
                        Emphasis::primary, true);
            break;
        }
    }

    [[nodiscard]] std::string coaching(Millis play_time) const override {
        const bool missed =
            state_.phase(play_time) == Phase::reviewing && !state_.answers().back().right;
        return missed && state_.status() == Status::playing
                   ? "That cost a life. See how it works out, then try a fresh trail."
                   : "";
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm,
                 state_.phase(Millis{0}) == Phase::reviewing ? "Next trail" : "Answer"}};
    }

    [[nodiscard]] Typing typing() const override { return Typing::digits; }
    [[nodiscard]] bool lingers() const override { return true; }

private:
    void draw_status(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        const TrailPuzzle& puzzle = state_.puzzle();
        Rect rest = status_;
        for (int life = puzzle.lives; life > 0; --life) {
            const Point place = rest.cut_right(heart_size, space::s).center();
            life <= state_.lives()
                ? draw_heart(canvas, place, heart_size, theme.accent(Accent::pink))
                : draw_cross(canvas, place, heart_size, theme.muted);
        }
        const std::string words = puzzle.rounds
                                      ? fmt::format("{} of {} right", state_.rounds_won(),
                                                    plural(*puzzle.rounds, "trail"))
                                      : fmt::format("A trail of {}", state_.trail().size());
        draw_text(canvas, words, rest, {type::label, theme.text, Align::left});
    }

    /// A chip for each question, ticked as it is answered.
    void draw_chips(Canvas& canvas, Rect row, std::optional<int> current, Instant now) const {
        const Theme& theme = canvas.theme();
        const int answered = count_of(state_.answers());
        for (int index = 0; index < count_of(state_.questions()); ++index) {
            Rect chip = row.column(index, count_of(question_names), space::s);
            canvas.box(chip, chip.h, index == current ? theme.accent(Accent::teal) : theme.raised);
            if (index < answered) {
                const float zoom = index + 1 == answered && complaint_.empty()
                                       ? overshoot(progress(now - answered_at_, duration::quick))
                                       : 1;
                draw_mark(canvas, chip.cut_left(chip.h).center(), chip.h * 0.8F * zoom, true);
            }
            draw_text(canvas, label_of(state_.questions()[index].kind),
                      chip.inset(space::s, space::xs),
                      {type::caption, index == current ? theme.ink : theme.text});
        }
    }

    void draw_watching(Canvas& canvas) const {
        const Theme& theme = canvas.theme();
        Rect rest = desk_.at_most(desk_.w - 2 * space::l, desk_.h * 0.55F);
        draw_text(canvas, "Watch the trail", rest.cut_top(rest.h * 0.4F),
                  {type::heading, theme.text});
        draw_text(canvas, "Then I'll ask about", rest.cut_top(rest.h * 0.45F),
                  {type::body, theme.muted});
        const float unused = to_float(question_names.size() - state_.questions().size()) /
                             to_float(question_names.size());
        draw_chips(
            canvas,
            Rect::around(rest.center(), chips_.w, chips_.h).moved({chips_.w * unused / 2, 0}),
            std::nullopt, {});
    }

    void draw_asking(Canvas& canvas, Instant now) const {
        const Theme& theme = canvas.theme();
        const int current = count_of(state_.answers());
        const Question& question = state_.questions()[current];
        draw_chips(canvas, chips_, current, now);
        draw_paragraph(canvas, prompt_of(question), prompt_,
                       {type::heading, theme.text, Align::left});
        if (complaint_.empty()) {
            draw_paragraph(canvas, advice_on(question), advice_,
                           {type::caption, theme.muted, Align::left});
        } else {
            draw_paragraph(
                canvas, complaint_,
                advice_.moved({shake(progress(now - answered_at_, duration::easy)) * space::s, 0}),
                {type::caption, theme.bad, Align::left});
        }
        pad_.draw(canvas, "Your answer", now);
    }

    const TrailState& state_;
    AnswerPad pad_;
    std::string complaint_;
    Instant answered_at_;

    Rect status_;
    Rect trail_;
    Rect desk_;
    Rect chips_;
    Rect prompt_;
    Rect advice_;
    Rect review_;
    Rect continue_;
};

std::unique_ptr<GameView> make_view(const GameState& state, Role /*role*/) {
    return std::make_unique<TrailView>(dynamic_cast<const TrailState&>(state));
}

} // namespace

const Attraction memory_trail_attraction{
    .game = &memory_trail,
    .accent = Accent::teal,
    .sign = "5 2 ? ? ?",
    .blurb = "Watch the numbers, then answer",
    .how_to_play =
        "Watch the trail until it vanishes, then answer from memory. A wrong answer costs a life.",
    .make_view = make_view,
};

} // namespace wonderland
