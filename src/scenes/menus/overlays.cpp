#include "scenes/menus/overlays.hpp"

#include "engine/base/text.hpp"

namespace wonderland {

Transition ParkMenu::fill(Form& form, Instant /*now*/) {
    form.begin_dialog(name());
    if (form.button("Back", Emphasis::primary)) {
        return pop();
    }
    if (form.button("Settings")) {
        return replace(go::Settings{});
    }
    if (player_ != nullptr) {
        form.rule();
        form.note(fmt::format("Signed in as {}", player_->name));
        if (form.checkbox("Remember me on this machine", player_->remembered)) {
            accounts_.set_remembered(player_->id, player_->remembered);
        }
        if (form.button("Sign out")) {
            return start_over(go::Login{});
        }
    }
    return form.button("Quit") ? quit() : Transition{};
}

Transition SettingsOverlay::fill(Form& form, Instant /*now*/) {
    form.begin_dialog(name());
    const int step = form.stepper("Text size", fmt::format("{}%", preferences_.text_percent));
    if (const int percent = preferences_.text_percent + step * Preferences::text_step;
        Preferences::text_percents.contains(percent)) {
        preferences_.text_percent = percent;
    }
    form.checkbox(fmt::format("Fullscreen ({})", key_name(Action::fullscreen)),
                  preferences_.fullscreen);
    form.checkbox("Send speedruns to LiveSplit Server", preferences_.livesplit);
    if (preferences_.livesplit) {
        form.row({3, 2});
        form.text("Its port on this machine", Tone::muted);
        form.field("Port", port_);
        if (const auto port = parse_integer(trim(port_));
            port && Preferences::ports.contains(*port)) {
            preferences_.livesplit_port = static_cast<std::uint16_t>(*port);
        } else {
            form.note(fmt::format("A port is a number from 1 to {}. It stays {} for now.",
                                  Preferences::ports.high, preferences_.livesplit_port),
                      Tone::bad);
        }
    }
    form.rule();
    return form.button("Done", Emphasis::primary) ? pop() : Transition{};
}

} // namespace wonderland
