#include "games/category_clash/screen.hpp"
#include "games/registry.hpp"
#include "ui/widgets/demo.hpp"
#include "ui/widgets/widgets.hpp"

#include <tuple>
#include <utility>

namespace wonderland {
namespace {

using Phase = ClashState::Phase;

std::unique_ptr<ClashScreen> screen_for(const ClashState& state) {
    switch (state.phase()) {
    case Phase::lobby:
        return make_clash_lobby(state);
    case Phase::writing:
        return make_clash_answer_sheet(state);
    case Phase::reveal:
        return make_clash_reveal(state);
    case Phase::standings:
    case Phase::over:
        return make_clash_standings(state);
    case Phase::hand_over:
    case Phase::pens_down:
    case Phase::gather:
        break;
    }
    return make_clash_curtain(state);
}

/// Keeps the screen that the state calls for, and passes everything on to it.
class ClashView final : public GameView {
public:
    ClashView(const ClashState& state, Audience role)
        : state_(state), role_(role), step_(step_of(state)), screen_(screen_for(state)) {}

    void arrange(const Viewport& viewport, Rect area) override {
        viewport_ = viewport;
        area_ = area;
        follow_state();
    }

    std::optional<Move> handle(const Input& input, Millis /*play_time*/) override {
        const auto* key = input.as<ActionInput>();
        if (input.press() || input.as<TextInput>() != nullptr || (key != nullptr && key->down)) {
            is_untouched_ = false;
        }
        const auto move = role_ == Audience::spectator ? std::nullopt : screen_->handle(input);
        return move ? std::optional(move->text()) : std::nullopt;
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        if (step_of(state_) != step_) {
            step_began_ = act.at;
        }
        follow_state();
        screen_->hear(outcome || act.kind != Act::Kind::move ? "" : outcome.error());
    }

    void draw(Canvas& canvas, Moment moment) const override {
        const Millis age = moment.now - step_began_;
        draw_panel(canvas, area_);
        screen_->draw(canvas, {moment, age, role_ != Audience::spectator});
        if (const auto demo = screen_->demo(); demo && is_teaching() && is_untouched_) {
            const float reach = demo_reach(canvas, age);
            draw_pointer(canvas, mix(demo->from, demo->to, reach), extent::control);
        }
    }

    [[nodiscard]] std::string coaching() const override {
        return role_ == Audience::learner ? screen_->lesson() : "";
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override { return screen_->key_hints(); }
    [[nodiscard]] Typing typing() const override {
        return screen_->is_typing() ? Typing::text : Typing::nothing;
    }
    [[nodiscard]] bool lingers() const override { return true; }

private:
    using Step = std::tuple<Phase, int, int, int>;

    static Step step_of(const ClashState& state) {
        return {state.phase(), state.round_index(), state.turns_taken(), state.shown()};
    }

    [[nodiscard]] bool is_teaching() const {
        return role_ == Audience::learner && state_.round_index() == 0;
    }

    void follow_state() {
        if (std::exchange(step_, step_of(state_)) != step_of(state_)) {
            screen_ = screen_for(state_);
            is_untouched_ = true;
        }

        screen_->arrange(viewport_, area_.inset(space::l, space::m));
    }

    const ClashState& state_;
    Audience role_;
    Step step_;
    std::unique_ptr<ClashScreen> screen_;
    Instant step_began_;
    bool is_untouched_ = true; ///< Nothing has been pressed in this step.

    // What the screen was last arranged for.
    Viewport viewport_;
    Rect area_;
};

std::unique_ptr<GameView> make_view(const GameState& state, Audience role) {
    return std::make_unique<ClashView>(dynamic_cast<const ClashState&>(state), role);
}

} // namespace

const Attraction category_clash_attraction{
    .game = &category_clash,
    .accent = Accent::violet,
    .sign = "B . . .",
    .blurb = "A word party for 2 to 6",
    .how_to_play = "Take turns to type, in secret, an answer for each category that starts with "
                   "the letter. It scores 1 if nobody else gave it.",
    .make_view = make_view,
    .motto = "2 to 6 players",
};

} // namespace wonderland
