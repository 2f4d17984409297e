#include "play/driver.hpp"
#include "play/play_layout.hpp"
#include "scenes/challenge/challenge_scene.hpp"
#include "scenes/challenge/scenes.hpp"

namespace wonderland {
namespace {

constexpr float challenge_clock_height = 72;

Playthrough resumed_or_fresh(const Bookmark& bookmark, const Leg& leg, Instant now) {
    auto resumed = bookmark.resume(leg.level, now);
    return resumed && resumed->play.seed() == leg.seed ? std::move(resumed->play)
                                                       : Playthrough(leg.level, leg.seed, now);
}

class ChallengeLevel final : public ChallengeScene {
public:
    ChallengeLevel(std::shared_ptr<ChallengeVisit> opened, Instant now)
        : ChallengeScene(std::move(opened)), bookmark_(visit().bookmark()),
          driver_(resumed_or_fresh(bookmark_, visit().leg(), now), Audience::player, now),
          place_(fmt::format("Level {} of {}", visit().place() + 1, challenge().levels.size())) {
        bookmark_.keep_now(play(), false, now); // Or a look before the first move would be free.
    }

    [[nodiscard]] std::string_view name() const override {
        if (play().is_paused()) {
            return is_giving_up_ ? "Give up?" : "Paused";
        }
        return play().level().title;
    }

    [[nodiscard]] const Game* game() const override { return driver_.game(); }

    void arrange(const Viewport& viewport) override {
        layout_ = PlayLayout::of(viewport);
        clock_ = layout_.side;
        host_ = layout_.strip;
        if (!viewport.is_upright()) {
            host_ = layout_.side;
            clock_ = host_.cut_top(viewport.roomy(challenge_clock_height), space::m);
        }
        driver_.arrange(viewport, layout_.board);
        rules_ = driver_.rules();
    }

    Transition handle(const Input& input) override {
        catch_up(input.at);
        if (play().is_over()) {
            return driver_.asks_to_go_on(input) ? move_on() : Transition{};
        }
        if (input.is(WindowChange::focus_lost)) {
            driver_.cancel();
            driver_.perform({Act::Kind::pause, input.at});
        } else if (is_giving_up_) {
            is_giving_up_ = !input.is(Action::back);
        } else if (challenge().allows_hints ||
                   !(input.is(Action::hint) || input.is(Action::check))) {
            driver_.handle(input);
        }
        catch_up(input.at);
        return {};
    }

    Transition update(Instant now) override {
        catch_up(now);
        return driver_.has_played_out(now) && !driver_.lingers() ? move_on() : Transition{};
    }

    Transition fill(Form& form, Instant now) override {
        if (!play().is_paused()) {
            return {};
        }
        if (is_giving_up_) {
            return fill_giving_up(form, now);
        }
        form.begin_dialog("Paused");
        form.text(phrase("{}: {}", visit().result().player, place_), Tone::muted);
        if (form.button("Resume", Emphasis::primary)) {
            resume(now);
        }
        note_trouble(form);
        form.row({1, 1});
        if (form.button("Finish later")) {
            return step_aside();
        }
        is_giving_up_ = form.button("Give up");
        return form.button("Settings") ? push(go::Settings{}) : Transition{};
    }

    void draw(Canvas& canvas, Instant now) const override {
        if (play().is_paused()) {
            return;
        }
        layout_.draw_title(canvas, play().level().title);
        draw_clock(canvas, now);
        driver_.draw_host(canvas, host_, standing_words(), now);
        driver_.draw(canvas, now, now);
    }

    void describe(Description& words, Instant now) const override {
        driver_.describe(words, standing_words(), now);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints = driver_.key_hints();
        std::erase_if(hints, [&](const KeyHint& hint) {
            return hint.action == Action::restart ||
                   (!challenge().allows_hints &&
                    (hint.action == Action::hint || hint.action == Action::check));
        });
        // There is no medal to lose, and with no clock there is no price in seconds.
        for (KeyHint& hint : hints) {
            if (hint.action == Action::hint && play().advice_steps() == 2) {
                hint.label = "Show the move";
            } else if (!challenge().is_timed &&
                       (hint.action == Action::hint || hint.action == Action::check)) {
                hint.label = hint.action == Action::hint ? "Hint" : "Right so far?";
            }
        }
        return hints;
    }

    [[nodiscard]] Typing typing() const override { return driver_.typing(); }
    /// Nothing else opens over a level.
    [[nodiscard]] bool takes_files() const override { return true; }
    [[nodiscard]] bool takes_paste() const override { return true; }
    [[nodiscard]] bool is_running() const override {
        return !play().is_paused() && !play().is_over();
    }
    [[nodiscard]] bool is_paused() const override { return play().is_paused(); }

private:
    [[nodiscard]] const Playthrough& play() const { return driver_.play(); }

    /// A level's tip may be half of its answer.
    [[nodiscard]] std::string_view standing_words() const {
        return challenge().allows_hints && !play().level().tip.empty() ? play().level().tip
                                                                       : rules_;
    }

    void draw_clock(Canvas& canvas, Instant now) const {
        const Level& level = play().level();
        const Phrase note = level.puzzle->is_endless() ? phrase("{} {}", level.game->score_name,
                                                                play().state().score().value_or(0))
                                                       : Phrase(place_);
        const Millis time =
            play().state().time_left(play().play_time(now)).value_or(play().time(now));
        draw_small_clock(canvas, clock_, challenge().is_timed ? in_whole_seconds(time) : "No hurry",
                         canvas.theme().text, note);
    }

    /// Brings the driver up to the time, and what is stored up to the play.
    void catch_up(Instant now) {
        driver_.catch_up(now);
        if (play().state().is_explaining() && !play().is_reading() && !play().is_paused() &&
            !play().is_over() && play().level().puzzle->is_timed()) {
            driver_.perform({Act::Kind::read, now});
        }
        cue(driver_.take_cues());
        if (driver_.take_change()) {
            rearrange();
        }
        if (!play().is_over()) {
            bookmark_.keep(play(), false, now);
        } else if (!std::exchange(is_left_, true)) {
            visit().leave_level(play());
        }
    }

    void resume(Instant now) {
        driver_.perform({Act::Kind::resume, now});
        catch_up(now);
    }

    Transition fill_giving_up(Form& form, Instant now) {
        const auto answer = ask_giving_up(form, visit().place() + 1 < count_of(challenge().levels));
        is_giving_up_ = !answer;
        if (answer == GivingUp::not_now) {
            resume(now);
        }
        if (!answer || answer == GivingUp::not_now) {
            return {};
        }
        visit().leave_level(play());
        if (answer == GivingUp::altogether) {
            visit().give_up();
        }
        return move_on();
    }

    Bookmark bookmark_;
    PlayDriver driver_;
    std::string place_;
    std::string rules_;
    bool is_giving_up_ = false;
    bool is_left_ = false;

    PlayLayout layout_;
    Rect clock_;
    Rect host_;
};

} // namespace

ScenePtr challenge_level_scene(std::shared_ptr<ChallengeVisit> visit, Instant now) {
    return std::make_unique<ChallengeLevel>(std::move(visit), now);
}

} // namespace wonderland
