#include "shell/shell.hpp"

#include "platform/announce.hpp"
#include "platform/folders.hpp"

namespace wonderland {

Shell::Shell(Window& window, Router& router)
    : window_(window), preferences_(router.preferences()),
      app_(window.renderer(), resource_folder(), router, window.pixel_size()),
      sound_(router.jobs()) {}

void Shell::handle(Input input) {
    if (input.is(WindowChange::resized)) {
        app_.resize(window_.pixel_size());
    }
    app_.handle(std::move(input));
    sound(App::Activity::busy);
    Window::accept_text(!app_.is_empty() && app_.wants_text());
}

App::Activity Shell::frame(Instant now) {
    app_.resize(window_.pixel_size());
    app_.listen(always_announces() || preferences_.speaks);
    window_.is_hidden() ? app_.update(now) : void(app_.frame(now));
    speak(now);
    if (app_.is_empty()) {
        return App::Activity::resting;
    }
    shown_ = app_.top().name();
    const auto activity = window_.is_hidden() ? App::Activity::resting : app_.activity(now);
    sound(activity);
    Window::accept_text(app_.wants_text());
    return activity;
}

void Shell::retitle() {
    if (titled_ != shown_) {
        titled_ = shown_;
        window_.set_title(shown_ + " - Wacky Wonderland");
    }
}

Millis Shell::idle_interval(App::Activity activity) {
    constexpr Millis ambient_interval{100};
    // At rest, scenes still look now and then for files that have changed.
    constexpr Millis resting_interval{500};
    return activity == App::Activity::ambient ? ambient_interval : resting_interval;
}

void Shell::sound(App::Activity activity) {
    if (const std::string_view id = app_.game_id(); std::exchange(heard_, id) != id) {
        sound_.change_music(score_file(resource_folder() / "assets" / "music", id));
    }
    sound_.keep_music_at(activity != App::Activity::resting ? preferences_.music_percent : 0);
    for (const Cue cue : app_.take_cues()) {
        sound_.play(cue, preferences_.effects_percent);
    }
}

void Shell::speak(Instant now) {
    for (const auto& [text, urgency] : app_.take_utterances()) {
        announce(text, urgency);
    }
    if (preferences_.speaks && is_voice_missing() && !std::exchange(has_missed_voice_, true)) {
        app_.notify("Nothing can be spoken: speech-dispatcher isn't installed or running.", now);
    }
}

} // namespace wonderland
