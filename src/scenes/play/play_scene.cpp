#include "scenes/play/play_scene.hpp"

#include "scenes/attractions.hpp"
#include "scenes/play/controls.hpp"
#include "scenes/play/timer_panel.hpp"
#include "ui/phrase.hpp"
#include "ui/text.hpp"

namespace wonderland {

PlayScene::PlayScene(go::Play request, Setup setup, Instant now)
    : request_(std::move(request)), watch_(request_), setup_(std::move(setup)),
      tally_{.before = setup_.record}, play_(open_play(now)), medals_(play_.level().medals()),
      patter_(now), standing_words_(play_.level().tip) {
    is_learning_ = play_.level().tutorial && request_.mode == PlayMode::ranked &&
                   !setup_.record.is_cleared() &&
                   !(play_.level().puzzle->is_endless() && setup_.record.best_score > 0) &&
                   !tally_.resumed;
    const Attraction& attraction = attraction_of(*play_.level().game);
    view_ = attraction.make_view(play_.state(), is_learning_ ? Role::learner : Role::player);
    // A match shows its rules all the time, in place of the timer.
    if (((setup_.is_newcomer && !is_learning_) || standing_words_.empty()) &&
        play_.level().puzzle->goal() != Goal::match) {
        standing_words_ = attraction.how_to_play;
    }
    if (request_.paused) {
        play_.pause(now);
    }
}

Playthrough PlayScene::open_play(Instant now) {
    const Level& level = *request_.listing.level;
    if (auto resumed = setup_.bookmark ? setup_.bookmark->resume(level, now) : std::nullopt) {
        tally_.resumed = true;
        tally_.relaxed = resumed->relaxed;
        return std::move(resumed->play);
    }
    const auto relaxed = setup_.relaxed ? level.relaxed() : std::nullopt;
    tally_.relaxed = relaxed.has_value();
    return {relaxed.value_or(level), setup_.seed, now};
}

bool PlayScene::is_running() const {
    return !play_.is_paused() && !play_.is_over() && (!tally_.relaxed || is_learning_);
}

Transition PlayScene::restart() {
    if (setup_.bookmark) {
        setup_.bookmark->discard();
    }
    return replace(go::Play{request_.listing, request_.mode});
}

std::string_view PlayScene::name() const {
    return play_.is_paused() ? "Paused" : std::string_view(play_.level().title);
}

void PlayScene::arrange(const Viewport& viewport) {
    layout_ = PlayLayout::of(viewport);
    Rect side = layout_.side;
    // Large text needs more room for a match's rules than for a timer.
    const bool has_long_rules =
        viewport.has_large_text() && play_.level().puzzle->goal() == Goal::match;
    timer_ = side.cut_top(has_long_rules ? side.h / 2 : timer_panel_height(viewport), space::m);
    host_ = side;
    view_->arrange(viewport, layout_.board);
    coaching_ = view_->coaching();
}

Transition PlayScene::handle(const Input& input) {
    if (input.is(Action::test_play) && request_.mode == PlayMode::workshop) {
        return pop();
    }
    catch_up(input.at);
    if (play_.is_over()) {
        return handle_ending(input);
    }
    restart_.handle(input);
    if (input.is(WindowChange::focus_lost)) {
        view_->cancel();
        perform({Act::Kind::pause, input.at});
    } else if (const auto act = act_of(input, play_, *view_)) {
        perform(*act);
    }
    catch_up(input.at);
    if (play_.is_paused() || play_.is_over()) {
        restart_.cancel();
    }
    return restart_.is_complete(input.at) ? restart() : Transition{};
}

Transition PlayScene::handle_ending(const Input& input) {
    // Not `select`, which made the last find and may well be pressed once too often.
    const bool skips =
        input.is(Action::confirm) || input.is(Action::back) || (input.press() && !view_->lingers());
    return skips || view_->handle(input, play_.play_time(input.at)) ? show_results() : Transition{};
}

void PlayScene::catch_up(Instant now) {
    while (const auto lapse = play_.due(now)) {
        perform(*lapse);
    }
    if (view_->follow_clock(play_.play_time(now))) {
        rearrange();
    }
    if (!play_.is_over()) {
        cue(ticker_.follow(view_->held_cells(), play_.state().time_left(play_.play_time(now))));
        if (setup_.bookmark) {
            setup_.bookmark->keep(play_, tally_.relaxed, now);
        }
    }
}

void PlayScene::perform(const Act& act) {
    const auto outcome = play_.perform(act);
    view_->react(act, outcome);
    rearrange();
    cue(cues_of(act, outcome));
    if (act.kind == Act::Kind::hint && !outcome) {
        patter_.say(Mood::think, "That's all I can tell you!", act.at);
    }
    for (const Event event : outcome.value_or(Outcome{}).events) {
        patter_.react(event, act.at);
    }
    if (outcome && play_.is_over()) {
        finish(act.at);
    }
}

void PlayScene::finish(Instant at) {
    ended_at_ = at;
    tally_.finish = *play_.finish();
    tally_.ending = play_.state().ending();
    if (!tally_.ending.empty()) {
        patter_.say(tally_.finish.cleared ? Mood::cheer : Mood::oops, tally_.ending, at);
    }
    setup_.record_finish(play_, tally_);
    if (setup_.bookmark) {
        setup_.bookmark->discard();
    }
}

Transition PlayScene::update(Instant now) {
    catch_up(now);
    if (restart_.is_complete(now)) {
        return restart();
    }
    const bool celebrated =
        play_.is_over() && !view_->lingers() && now - ended_at_ >= view_->finale();
    return celebrated ? show_results() : watch_.poll(now);
}

Transition PlayScene::fill(Form& form, Instant now) {
    if (!play_.is_paused()) {
        return {};
    }
    form.begin_dialog(phrase("{}: {}", name(), play_.level().title));
    const bool has_clock = !tally_.relaxed && play_.level().puzzle->goal() != Goal::match;
    if (tally_.resumed) {
        form.text(has_clock ? "This is where you left off. Only a fresh start can set a record."
                            : "This is where you left off.",
                  Tone::muted);
    } else if (has_clock) {
        form.text(
            phrase("The clock is stopped at {}.",
                   format_time(
                       play_.state().time_left(play_.play_time(now)).value_or(play_.time(now)))),
            Tone::muted);
    }
    form.text(attraction_of(*play_.level().game).how_to_play);
    if (form.button("Resume", Emphasis::primary)) {
        play_.resume(now);
    }
    if (form.button("Restart")) {
        return restart();
    }
    if (form.button("Settings")) {
        return push(go::Settings{});
    }
    if (setup_.bookmark && tally_.is_ranked() && play_.level().puzzle->is_endless()) {
        form.note("If you leave, you can carry on later, but not for a high score.");
    }
    return form.button(request_.mode == PlayMode::workshop ? "Back to the workshop"
                                                           : "Leave the level")
               ? pop()
               : Transition{};
}

void PlayScene::draw(Canvas& canvas, Instant now) const {
    const Theme& theme = canvas.theme();
    if (play_.is_paused()) {
        return; // Nothing of the puzzle is drawn, so nothing can show through.
    }
    draw_text(canvas, play_.level().title, layout_.title, {type::heading, theme.brand});

    if (tally_.relaxed) {
        draw_relaxed_panel(canvas, timer_, play_);
    } else if (play_.level().puzzle->goal() == Goal::match) {
        draw_rules_panel(canvas, timer_, attraction_of(*play_.level().game).how_to_play);
    } else {
        draw_timer_panel(canvas, timer_, play_, medals_, tally_, now);
    }
    patter_.draw(canvas, host_, coaching_.empty() ? standing_words_ : coaching_, now);
    view_->draw(canvas, {now, play_.play_time(now)});

    restart_.draw(canvas, now);
}

std::vector<KeyHint> PlayScene::key_hints() const {
    if (play_.is_over()) {
        return {{Action::confirm, "Continue"}};
    }
    std::vector<KeyHint> hints = controls_of(play_, *view_);
    if (request_.mode == PlayMode::workshop) {
        hints.push_back({Action::test_play, "Workshop"});
    }
    return hints;
}

} // namespace wonderland
