#include "engine/base/unicode.hpp"
#include "games/category_clash/answer_sheet.hpp"
#include "games/category_clash/between_turns.hpp"
#include "games/category_clash/lobby.hpp"
#include "games/category_clash/reveal.hpp"
#include "games/category_clash/standings.hpp"
#include "games/state_view.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace wonderland {
namespace {

using Phase = ClashState::Phase;

std::unique_ptr<ClashScreen> screen_for(const ClashState& state, Audience audience) {
    switch (state.phase()) {
    case Phase::lobby:
        return std::make_unique<ClashLobby>(state, audience, state.roster());
    case Phase::writing:
        return std::make_unique<ClashAnswerSheet>(state, audience);
    case Phase::reveal:
        return std::make_unique<ClashReveal>(state, audience);
    case Phase::standings:
    case Phase::over:
        return std::make_unique<ClashStandings>(state, audience);
    case Phase::hand_over:
    case Phase::pens_down:
    case Phase::gather:
        break;
    }
    return std::make_unique<ClashBetweenTurns>(state, audience);
}

/// Keeps the screen that the state calls for, and passes everything on to it.
class ClashView final : public StateView<ClashState> {
public:
    using StateView::StateView;

    void arrange(const Viewport& viewport, Rect area) override {
        viewport_ = viewport;
        area_ = area;
        follow_state();
    }

    std::optional<Move> handle(const Input& input, Millis play_time) override {
        const auto* key = input.as<ActionInput>();
        if (input.press() || input.as<TextInput>() != nullptr || (key != nullptr && key->down)) {
            is_untouched_ = false;
        }
        return is_spectator() ? std::nullopt : screen_->handle(input, play_time);
    }

    void react(const Act& act, const Result<Outcome>& outcome) override {
        const bool is_new_step = step_of(state_) != step_;
        follow_state();
        if (is_new_step) {
            screen_->began = act.at;
        }
        screen_->react(act, outcome);
    }

    void draw(Canvas& canvas, Moment moment) const override {
        draw_panel(canvas, area_);
        screen_->draw(canvas, moment);
        if (const auto demo = screen_->demo(); demo && is_teaching() && is_untouched_) {
            const Millis age = moment.now - screen_->began;
            draw_pointer(canvas, demo_place(canvas, demo->first, demo->second, age),
                         extent::control);
        }
    }

    void meet(std::string_view player) override {
        std::string_view rest = player;
        for (int taken = 0; taken < ClashRoster::longest_name && !rest.empty(); ++taken) {
            take_code_point(rest);
        }
        player_ = player.substr(0, player.size() - rest.size());
    }

    /// A level that leaves the table open gets the last such table, and any other with no names
    /// gets its names.
    std::optional<Move> recall(std::string_view notes) override {
        const auto last = ClashRoster::parse(notes);
        last_table_ = last && last->check() ? last : std::nullopt;
        const ClashRoster& given = state_.roster();
        if (state_.phase() == Phase::lobby && has_no_names(given)) {
            const ClashRoster& known = last_table_ ? *last_table_ : given;
            screen_ = std::make_unique<ClashLobby>(
                state_, audience_, given.is_open() ? known : given.named_after(known), player_);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> notes() const override {
        const ClashRoster& given = state_.puzzle().roster;
        if (state_.phase() == Phase::lobby || !has_no_names(given)) {
            return std::nullopt;
        }
        const ClashRoster& table = state_.roster();
        const bool is_whole =
            given.is_open() || !last_table_ || table.people() > last_table_->people();
        return (is_whole ? table : last_table_->named_after(table)).text();
    }

    [[nodiscard]] std::string coaching() const override {
        return is_learner() ? screen_->coaching() : "";
    }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override { return screen_->key_hints(); }
    [[nodiscard]] Typing typing() const override { return screen_->typing(); }
    [[nodiscard]] bool lingers() const override { return true; }

private:
    using Step = std::tuple<Phase, int, int, int>;

    static Step step_of(const ClashState& state) {
        return {state.phase(), state.round_index(), state.turns_taken(), state.shown()};
    }

    static bool has_no_names(const ClashRoster& roster) {
        return std::ranges::all_of(roster.seats,
                                   [](const ClashSeat& seat) { return seat.typed.empty(); });
    }

    [[nodiscard]] bool is_teaching() const { return is_learner() && state_.round_index() == 0; }

    void follow_state() {
        if (std::exchange(step_, step_of(state_)) != step_of(state_)) {
            screen_ = screen_for(state_, audience_);
            is_untouched_ = true;
        }

        screen_->arrange(viewport_, viewport_.is_upright() ? area_.inset(space::s)
                                                           : area_.inset(space::l, space::m));
    }

    Step step_ = step_of(state_);
    std::unique_ptr<ClashScreen> screen_ = screen_for(state_, audience_);
    bool is_untouched_ = true; ///< Nothing has been pressed in this step.
    std::optional<ClashRoster> last_table_;
    std::string player_;

    // What the screen was last arranged for.
    Viewport viewport_;
    Rect area_;
};

} // namespace

const Attraction category_clash_attraction{
    .game = &category_clash,
    .accent = Accent::violet,
    .ride = Ride::dodgems,
    .sign = "B . . .",
    .blurb = "A word party for 1 to 6",
    .how_to_play = "Take turns to type, in secret, an answer for each category that starts with "
                   "the letter. It scores 1 if nobody else gave it.",
    .make_view = make_view<ClashView>,
    .motto = "1 to 6 players",
};

} // namespace wonderland
