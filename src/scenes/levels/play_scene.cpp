#include "files/bookmark.hpp"
#include "games/registry.hpp"
#include "platform/clipboard.hpp"
#include "play/driver.hpp"
#include "play/play_layout.hpp"
#include "play/restart_hold.hpp"
#include "scenes/levels/level_watch.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/levels/timer_panel.hpp"
#include "scenes/shares.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"

namespace wonderland {
namespace {

class PlayScene final : public Scene {
public:
    PlayScene(go::Play request, PlaySetup setup, Instant now)
        : request_(std::move(request)), watch_(request_), setup_(std::move(setup)),
          result_{.before = setup_.record,
                  .repeated =
                      request_.board == go::Play::Board::repeated && is_saved(request_.mode)},
          driver_(open_play(now)), medals_(play().level().medals()),
          standing_words_(play().level().tip), rules_(driver_.rules()), code_(request_.code()) {
        // A match shows its rules all the time, in place of the timer.
        if (((setup_.is_newcomer && !is_learning_) || standing_words_.empty()) &&
            play().level().puzzle->goal() != Goal::match) {
            standing_words_ = rules_;
        }
        driver_.introduce(setup_.player);
        if (setup_.notes != nullptr) {
            const auto kept = setup_.notes->find(std::string(play().level().game->id));
            driver_.recall(kept != setup_.notes->end() ? kept->second : "", now);
        }
        // What a level shows by the clock would come and go while its first words were read.
        opens_paused_ = is_learning_ &&
                        play().state().best_move().value_or(PlannedMove{}).not_before > Millis{0};
        if (is_learning_ && !opens_paused_ && play().level().puzzle->is_timed()) {
            driver_.perform({Act::Kind::read, now});
        }
        if (request_.paused || opens_paused_) {
            driver_.perform({Act::Kind::pause, now});
        }
        if (is_daily() && setup_.bookmark) { // Or a look and a hint before any move would be free.
            setup_.bookmark->keep_now(play(), result_.relaxed, now);
        }
    }

    [[nodiscard]] std::string_view name() const override {
        return play().is_paused() ? "Paused" : std::string_view(play().level().title);
    }

    [[nodiscard]] const Game* game() const override { return driver_.game(); }

    void arrange(const Viewport& viewport) override {
        layout_ = PlayLayout::of(viewport);
        Rect side = layout_.side;
        // Large text needs more room for a match's rules than for a timer.
        const bool has_long_rules =
            viewport.has_large_text() && play().level().puzzle->goal() == Goal::match;
        timer_ = side.cut_top(has_long_rules ? side.h / 2 : timer_panel_height(viewport), space::m);
        host_ = side;
        if (viewport.is_upright()) {
            timer_ = layout_.side;
            host_ = layout_.strip;
        }
        driver_.arrange(viewport, layout_.board);
        rules_ = driver_.rules();
        if (auto notes = setup_.notes != nullptr ? driver_.notes() : std::nullopt) {
            (*setup_.notes)[std::string(play().level().game->id)] = std::move(*notes);
        }
    }

    Transition handle(const Input& input) override {
        if (input.is(Action::test_play) && request_.mode == PlayMode::workshop) {
            return pop();
        }
        catch_up(input.at);
        if (play().is_over()) {
            return driver_.asks_to_go_on(input) ? show_results() : Transition{};
        }
        if (input.is(Action::share) && can_share(request_)) {
            handle({input.at, WindowChange::focus_lost}); // Which pauses it.
            return push(share_of(request_));
        }
        if (input.is(Action::new_board) && request_.kind) {
            return restart(request_.another());
        }
        if ((input.press() || input.direction() || input.picks() ||
             input.as<TextInput>() != nullptr) &&
            !play().is_paused() && play().is_reading() && !play().state().is_explaining()) {
            driver_.perform({Act::Kind::read, input.at});
        }
        if (has_quick_restart()) {
            restart_.handle(input);
        }
        if (input.is(WindowChange::focus_lost)) {
            driver_.cancel();
            driver_.perform({Act::Kind::pause, input.at});
        } else {
            driver_.handle(input);
        }
        catch_up(input.at);
        if (play().is_paused() || play().is_over()) {
            restart_.cancel();
        }
        return restart_.is_complete(input.at) ? start_again(input.at) : Transition{};
    }

    Transition update(Instant now) override {
        catch_up(now);
        if (restart_.is_complete(now)) {
            return start_again(now);
        }
        return driver_.has_played_out(now) && !driver_.lingers() ? show_results()
                                                                 : watch_.poll(now);
    }

    Transition fill(Form& form, Instant now) override {
        if (!play().is_paused()) {
            return {};
        }
        const bool is_opening = opens_paused_ && play().history().size() == 1;
        form.begin_dialog(phrase("{}{}", play().level().title, is_opening ? "" : " (paused)"));
        const bool has_clock = !result_.relaxed && play().level().puzzle->goal() != Goal::match;
        if (result_.resumed) {
            form.text(has_clock && !is_daily()
                          ? "This is where you left off. Only a fresh start can set a record."
                          : "This is where you left off.",
                      Tone::muted);
        } else if (is_opening) {
            form.text(driver_.coaching());
        } else if (has_clock) {
            form.text(phrase("The clock is stopped at {}.",
                             format_time(play()
                                             .state()
                                             .time_left(play().play_time(now))
                                             .value_or(play().time(now)))),
                      Tone::muted);
        }
        form.text(rules_);
        if (form.button(is_opening ? "Start" : "Resume", Emphasis::primary)) {
            driver_.perform({Act::Kind::resume, now});
        }
        if (Transition chosen = is_opening ? Transition{} : fill_restarts(form, now);
            !chosen.stays()) {
            return chosen;
        }
        if (form.button("Settings")) {
            return push(go::Settings{});
        }
        if (setup_.bookmark && result_.is_ranked() && play().level().puzzle->is_endless()) {
            form.note("If you leave, you can carry on later, but not for a high score.");
        }
        const char* leave =
            is_night() && !request_.visit ? "Leave the Night for now" : "Leave the level";
        return form.button(request_.mode == PlayMode::workshop ? "Back to the workshop" : leave)
                   ? pop()
                   : Transition{};
    }

    void draw(Canvas& canvas, Instant now) const override {
        if (play().is_paused()) {
            return; // Nothing of the puzzle is drawn, so nothing can show through.
        }
        layout_.draw_title(canvas, phrase("{}{}", play().level().title, twin_note()));

        if (result_.relaxed) {
            draw_relaxed_panel(canvas, timer_, play());
        } else if (play().level().puzzle->goal() == Goal::match) {
            draw_rules_panel(canvas, timer_, rules_);
        } else if (is_daily()) {
            draw_par_panel(canvas, timer_, play(), medals_.gold, now);
        } else {
            draw_timer_panel(canvas, timer_, play(), medals_, result_, now);
        }
        // An upright window has no room for a match's rules but hers.
        const bool tells_rules = standing_words_.empty() && canvas.viewport().is_upright();
        driver_.draw_host(canvas, host_, tells_rules ? rules_ : standing_words_, now);
        driver_.draw(canvas, now, now);
        restart_.draw(canvas, now);
    }

    void describe(Description& words, Instant now) const override {
        const bool shows_rules = play().level().puzzle->goal() == Goal::match;
        driver_.describe(words, shows_rules ? rules_ : standing_words_, now);
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        std::vector<KeyHint> hints = driver_.key_hints();
        if (request_.mode == PlayMode::workshop && !play().is_over()) {
            hints.push_back({Action::test_play, "Workshop"});
        }
        if (request_.kind && !play().is_over() && !play().is_paused() && typing() != Typing::text) {
            hints.insert(hints.end() - 1, {Action::new_board, "New board"});
        }
        if (play().is_paused() && can_share(request_)) {
            hints.insert(hints.end() - 1, {Action::share, "Share"});
        }
        if (request_.kind || !has_quick_restart()) {
            std::erase_if(hints,
                          [](const KeyHint& hint) { return hint.action == Action::restart; });
        }
        if (const auto hint = std::ranges::find(hints, Action::hint, &KeyHint::action);
            is_daily() && hint != hints.end() && play().advice_steps() == 2) {
            hint->label = "Show the move"; // There is no medal to lose.
        }
        return hints;
    }

    [[nodiscard]] Typing typing() const override { return driver_.typing(); }

    [[nodiscard]] bool is_running() const override {
        const bool clock_stands = play().state().time_left({}) && !play().state().deadline();
        return !play().is_paused() && !play().is_over() && (!result_.relaxed || is_learning_) &&
               !clock_stands;
    }

    [[nodiscard]] bool is_paused() const override { return play().is_paused(); }

private:
    [[nodiscard]] const Playthrough& play() const { return driver_.play(); }
    [[nodiscard]] bool is_night() const { return request_.mode == PlayMode::night; }
    [[nodiscard]] bool is_daily() const { return request_.mode == PlayMode::daily; }
    /// Where no move can be taken back, no move does harm, and the Daily has nothing to restart.
    [[nodiscard]] bool can_restart() const { return !is_daily() || play().state().offers_undo(); }

    /// A Night is too long to lose to one key.
    [[nodiscard]] bool has_quick_restart() const { return can_restart() && !is_night(); }

    [[nodiscard]] std::string_view twin_note() const {
        if (!request_.twin) {
            return "";
        }
        return request_.twin->puzzle != request_.listing.level->puzzle ? "  ·  a new board"
                                                                       : "  ·  its only board";
    }

    [[nodiscard]] PlayDriver open_play(Instant now) {
        const Level& level = request_.level();
        if (auto resumed = setup_.bookmark ? setup_.bookmark->resume(level, now) : std::nullopt) {
            result_.resumed = true;
            result_.relaxed = resumed->relaxed;
            request_.seed = request_.twin ? request_.seed : resumed->play.seed();
            return {std::move(resumed->play), Audience::player, now};
        }
        const auto relaxed = setup_.relaxed ? level.relaxed() : std::nullopt;
        result_.relaxed = relaxed.has_value();
        is_learning_ = level.tutorial && request_.mode == PlayMode::ranked &&
                       !setup_.record.is_cleared() &&
                       !(level.puzzle->is_endless() && setup_.record.best_score > 0);
        return {Playthrough(relaxed.value_or(level), setup_.seed, now),
                is_learning_ ? Audience::learner : Audience::player, now};
    }

    /// Brings the driver up to the time, and the bookmark and the store up to the play.
    void catch_up(Instant now) {
        driver_.catch_up(now);
        if (play().state().is_explaining() && !play().is_reading() && !play().is_paused() &&
            is_saved(request_.mode) && play().level().puzzle->is_timed()) {
            driver_.perform({Act::Kind::read, now});
        }
        cue(driver_.take_cues());
        if (driver_.take_change()) {
            rearrange();
        }
        if (play().is_over() && !std::exchange(is_recorded_, true)) {
            result_.finish = *play().finish();
            result_.ending = play().state().ending();
            result_.play = driver_.shared_play();
            setup_.record_finish(play(), result_);
            if (setup_.bookmark) {
                setup_.bookmark->discard();
            }
        } else if (!play().is_over() && setup_.bookmark) {
            setup_.bookmark->keep(play(), result_.relaxed, now);
        }
    }

    Transition fill_restarts(Form& form, Instant now) {
        if (is_daily()) {
            return can_restart() && form.button("Restart (keeps your time)") ? start_again(now)
                                                                             : Transition{};
        }
        const bool has_twins = is_saved(request_.mode) && play().level().puzzle->is_timed();
        if (has_twins) {
            form.row({1, 1});
        }
        const char* restart_label = is_night() ? "Give up, and start a new Night" : "Restart";
        const bool restarts = form.button(has_twins ? "New board" : restart_label);
        if ((has_twins && form.button("Same board")) || restarts) {
            return restart(restarts ? request_.another() : request_.same_board());
        }
        if (!code_.empty()) {
            form.row({1, 1});
            is_copied_ = form.button(is_copied_ ? "Copied" : "Copy its code")
                             ? copy_to_clipboard(code_)
                             : is_copied_;
        }
        return {};
    }

    /// The Daily has one play of each board, so there it takes back the moves, and keeps the time
    /// and the hints.
    Transition start_again(Instant now) {
        if (!is_daily()) {
            return restart(request_.another());
        }
        restart_.cancel();
        driver_.cancel();
        if (play().is_paused()) {
            driver_.perform({Act::Kind::resume, now});
        }
        while (play().can_undo()) {
            std::ignore = driver_.take_cues(); // One sound will do for all.
            driver_.perform({Act::Kind::undo, now});
        }
        return {};
    }

    Transition restart(go::Play next) {
        if (auto bookmark = std::exchange(setup_.bookmark, std::nullopt)) {
            bookmark->discard();
        }
        return replace(std::move(next));
    }

    [[nodiscard]] Transition show_results() const {
        return is_daily() ? pop() : replace(go::Results{request_, result_});
    }

    go::Play request_;
    LevelWatch watch_;
    PlaySetup setup_;
    PlayResult result_;
    bool is_learning_ = false;
    PlayDriver driver_;
    Medals medals_;
    std::string standing_words_; ///< What the host says when nothing else is to be said.
    std::string rules_;
    std::string code_;
    bool opens_paused_ = false;
    bool is_copied_ = false;
    bool is_recorded_ = false;
    RestartHold restart_;

    PlayLayout layout_;
    Rect timer_;
    Rect host_;
};

} // namespace

ScenePtr play_scene(go::Play request, PlaySetup setup, Instant now) {
    return std::make_unique<PlayScene>(std::move(request), std::move(setup), now);
}

} // namespace wonderland
