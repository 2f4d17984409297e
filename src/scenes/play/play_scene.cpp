#include "scenes/play/play_scene.hpp"

#include "platform/entropy.hpp"
#include "scenes/attractions.hpp"
#include "scenes/play/timer_panel.hpp"
#include "ui/motion.hpp"
#include "ui/text.hpp"

namespace wonderland {
namespace {

constexpr float side_width = 270;
constexpr float side_share = 0.25F;
constexpr float host_height = 340;

} // namespace

PlayScene::PlayScene(go::Play request, Record record, Recorder recorder, Instant now)
    : request_(std::move(request)), watch_(request_), recorder_(std::move(recorder)),
      play_(*request_.listing.level, fresh_seed(), now), tally_{.before = record} {
    const bool teaches =
        play_.level().tutorial && request_.mode == PlayMode::ranked && !record.is_cleared();
    view_ = attraction_of(*play_.level().game)
                .make_view(play_.state(), teaches ? Tutorial::on : Tutorial::off);
    if (request_.paused) {
        pause(now);
    }
}

std::string PlayScene::name() const {
    return play_.is_paused() ? "Paused" : play_.level().title;
}

void PlayScene::arrange(const Viewport& viewport) {
    Rect stage = viewport.stage();
    title_ = stage.cut_top(viewport.roomy(type::heading + space::s), space::s);
    stage.cut_bottom(space::xs);
    Rect side =
        stage.cut_right(std::min(viewport.roomy(side_width), stage.w * side_share), space::l);
    timer_ = side.cut_top(timer_panel_height(viewport), space::m);
    host_ = side.cut_bottom(std::min(side.h, viewport.roomy(host_height)));
    view_->arrange(viewport, stage);
}

Transition PlayScene::handle(const Input& input) {
    if (input.is(Action::test_play) && request_.mode == PlayMode::workshop) {
        return pop();
    }
    if (play_.is_paused()) {
        if (input.is(Action::back)) {
            play_.resume(input.at);
        }
        return {};
    }
    if (play_.is_over()) {
        return handle_ending(input);
    }
    if (input.is(Action::restart)) {
        restart_held_since_ = input.at;
    } else if (const auto* key = input.as<ActionInput>(); key != nullptr &&
                                                          key->action == Action::restart &&
                                                          !key->down && restart_held_since_) {
        if (input.at - *std::exchange(restart_held_since_, std::nullopt) >=
            duration::restart_hold) {
            return restart();
        }
        patter_.say(Mood::think, "Hold it a moment to restart.", input.at);
    } else {
        handle_playing(input);
    }
    return {};
}

void PlayScene::handle_playing(const Input& input) {
    if (input.is(WindowChange::focus_lost) || (input.is(Action::back) && !view_->cancel())) {
        pause(input.at);
    } else if (input.is(Action::hint) && play_.state().offers_hints()) {
        if (const auto outcome = play_.hint(input.at)) {
            patter_.react(outcome->events.front(), input.at);
        } else {
            patter_.say(Mood::think, "That's all I can tell you!", input.at);
        }
    } else if (auto move = view_->handle(input, play_.play_time(input.at))) {
        make(std::move(*move), input.at);
    }
}

Transition PlayScene::handle_ending(const Input& input) {
    const bool skips =
        input.picks() || input.is(Action::back) || (input.press() && !view_->lingers());
    return skips || view_->handle(input, play_.play_time(input.at)) ? show_results() : Transition{};
}

void PlayScene::make(Move move, Instant at) {
    const auto outcome = play_.play(std::move(move), at);
    view_->react(outcome, at);
    for (const Event event : outcome.value_or(Outcome{}).events) {
        patter_.react(event, at);
    }
    if (const auto finish = play_.finish()) {
        ended_at_ = at;
        restart_held_since_.reset();
        tally_.finish = *finish;
        try {
            recorder_(*finish);
        } catch (const StoreError& error) {
            tally_.save_error = error.what();
        }
    }
}

void PlayScene::pause(Instant at) {
    view_->cancel();
    restart_held_since_.reset();
    play_.pause(at);
}

Transition PlayScene::update(Instant now) {
    if (restart_held_since_ && now - *restart_held_since_ >= duration::restart_hold) {
        return restart();
    }
    const bool celebrated =
        play_.is_over() && !view_->lingers() && now - ended_at_ >= duration::burst;
    return celebrated ? show_results() : watch_.poll(now);
}

Transition PlayScene::fill(Form& form, Instant now) {
    if (!play_.is_paused()) {
        return {};
    }
    form.begin_dialog(name());
    form.text(fmt::format("The clock is stopped at {}.", format_time(play_.time(now))),
              Tone::muted);
    if (form.button("Resume", Emphasis::primary)) {
        play_.resume(now);
    }
    if (form.button("Restart")) {
        return restart();
    }
    if (form.button("Settings")) {
        return push(go::Settings{});
    }
    return form.button(request_.mode == PlayMode::workshop ? "Back to the workshop"
                                                           : "Leave the level")
               ? pop()
               : Transition{};
}

void PlayScene::draw(Canvas& canvas, Instant now) const {
    const Theme& theme = canvas.theme();
    draw_text(canvas, play_.level().title, title_, {type::heading, theme.brand});
    if (play_.is_paused()) {
        return; // Nothing of the puzzle is drawn, so nothing can show through.
    }
    const Millis play_time = play_.play_time(now);
    const std::string coaching = view_->coaching(play_time);
    draw_timer_panel(canvas, timer_, play_, tally_.before, now);
    patter_.draw(canvas, host_, coaching.empty() ? play_.level().tip : coaching, now);
    view_->draw(canvas, {now, play_time});

    if (restart_held_since_) {
        const Rect stage = canvas.viewport().stage();
        draw_tag(canvas, stage.center(), "Keep holding to restart");
        draw_bar(canvas,
                 Rect::around(stage.center() + Point{0, extent::control}, side_width, space::m),
                 progress(now - *restart_held_since_, duration::restart_hold),
                 theme.accent(Accent::pink));
    }
}

std::vector<KeyHint> PlayScene::key_hints() const {
    if (play_.is_paused()) {
        return {{Action::confirm, "Choose"}, {Action::back, "Resume"}};
    }
    if (play_.is_over()) {
        return {{Action::confirm, "Continue"}};
    }
    std::vector<KeyHint> hints = view_->key_hints();
    if (play_.state().offers_hints()) {
        hints.push_back({Action::hint, "Hint"});
    }
    hints.push_back({Action::restart, "Restart (hold)"});
    hints.push_back({Action::back, "Pause"});
    if (request_.mode == PlayMode::workshop) {
        hints.push_back({Action::test_play, "Workshop"});
    }
    return hints;
}

} // namespace wonderland
