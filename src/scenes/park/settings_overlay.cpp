#include "engine/base/text.hpp"
#include "platform/announce.hpp"
#include "platform/exchange.hpp"
#include "scenes/overlay.hpp"
#include "scenes/park/scenes.hpp"
#include "scenes/preferences.hpp"
#include "ui/text/phrase.hpp"

#include <array>

namespace wonderland {
namespace {

constexpr float dialog_width = 640;
constexpr int percent_step = 10;
constexpr std::array<std::string_view, 4> pages{"Look", "Sound", "Play", "Keys"};

bool step_percent(Form& form, std::string_view label, int& percent, Range allowed) {
    const int step = form.stepper(label, percent == 0 ? "Off" : phrase("{}%", percent));
    percent = static_cast<int>(
        std::clamp<std::int64_t>(percent + step * percent_step, allowed.low, allowed.high));
    return step != 0;
}

class SettingsOverlay final : public Overlay {
public:
    explicit SettingsOverlay(Preferences& preferences)
        : preferences_(preferences), port_(std::to_string(preferences.livesplit_port)) {}

    [[nodiscard]] std::string_view name() const override { return "Settings"; }
    void arrange(const Viewport& viewport) override { by_finger_ = viewport.by_finger; }

    Transition handle(const Input& input) override {
        if (!binding_) {
            return Overlay::handle(input);
        }
        if (const auto* key = input.as<Key>(); key != nullptr && key->down && !key->repeat) {
            const auto bound = preferences_.bindings.bind(binding_->action, key->scancode);
            complaint_ = bound ? "" : bound.error();
            binding_ = bound ? std::nullopt : binding_;
        } else if (input.is(Action::back) || input.press()) {
            binding_.reset();
        }
        return {};
    }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(name(), dialog_width);
        form.tabs(pages, page_);
        constexpr std::array fillers{&SettingsOverlay::fill_look, &SettingsOverlay::fill_sound,
                                     &SettingsOverlay::fill_play, &SettingsOverlay::fill_keys};
        (this->*fillers[page_])(form);
        form.rule();
        return form.button("Done", Emphasis::primary) ? pop() : Transition{};
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return binding_ ? std::vector<KeyHint>{{Action::back, "Keep the old key"}}
                        : Overlay::key_hints();
    }

    [[nodiscard]] Typing typing() const override {
        return binding_ ? Typing::any_key : Typing::nothing;
    }

private:
    void fill_look(Form& form) {
        constexpr std::array themes{"Dark", "Light", "High contrast"};
        step_percent(form, "Text size", preferences_.text_percent, Preferences::text_percents);
        int theme = static_cast<int>(preferences_.theme);
        form.cycle("Theme", themes[theme], theme, count_of(themes));
        preferences_.theme = static_cast<ThemeName>(theme);
        form.checkbox("Dyslexia-friendly font", preferences_.dyslexic_font);
        form.checkbox("Reduce motion", preferences_.reduced_motion);
        form.checkbox(by_finger_ ? Phrase("Fullscreen")
                                 : phrase("Fullscreen ({})",
                                          preferences_.bindings.key_name(Action::fullscreen)),
                      preferences_.fullscreen);
    }

    void fill_sound(Form& form) {
        if (step_percent(form, "Effects", preferences_.effects_percent, Preferences::volumes)) {
            cue({Sound::find});
        }
        step_percent(form, "Music", preferences_.music_percent, Preferences::volumes);
        form.note("Whatever a sound tells is also on the screen.");
        if (!always_announces()) {
            form.checkbox("Speak the screen", preferences_.speaks);
        }
    }

    void fill_play(Form& form) {
        form.checkbox("Relaxed", preferences_.relaxed);
        form.note(
            "From the next level on, there is no clock in sight, and nothing vanishes too soon. "
            "Levels count as cleared, but win no medals.");
        if (!can_reach_files()) {
            return; // Nor can a page reach another program.
        }
        form.checkbox("Send speedruns to LiveSplit Server", preferences_.livesplit);
        if (preferences_.livesplit) {
            form.row({3, 2});
            form.text("Its port on this machine", Tone::muted);
            form.field("Port", port_, Typing::digits);
            if (const auto port = parse_integer(trim(port_));
                port && Preferences::ports.contains(*port)) {
                preferences_.livesplit_port = static_cast<int>(*port);
            } else {
                form.note(phrase("A port is a number from 1 to {}. It stays {} for now.",
                                 Preferences::ports.high, preferences_.livesplit_port),
                          Tone::bad);
            }
        }
    }

    void fill_keys(Form& form) {
        if (binding_ && !complaint_.empty()) {
            form.note(complaint_, Tone::bad);
        } else {
            form.note(binding_
                          ? phrase("Press the new key for {}.", binding_->label)
                          : "The arrows, Enter, Esc and the Ctrl shortcuts always work as well.");
        }
        for (int index = 0; index < Bindings::choice_count; ++index) {
            if (index % 3 == 0) {
                form.row({1, 1, 1});
            }
            const Bindings::Choice& choice = Bindings::choices()[index];
            const bool waits = binding_ && binding_->action == choice.action;
            const std::string key = waits ? "?" : preferences_.bindings.own_key_name(choice.action);
            if (form.button(phrase("{}: {}", choice.label, key.empty() ? "none" : key),
                            waits ? Emphasis::primary : Emphasis::plain)) {
                binding_ = choice;
                complaint_.clear();
            }
        }
        if (form.button("Reset them all")) {
            preferences_.bindings = {};
        }
        form.row({});
    }

    Preferences& preferences_;
    int page_ = 0;
    bool by_finger_ = false;
    std::string port_;
    std::optional<Bindings::Choice> binding_; ///< The one that waits for a key.
    std::string complaint_;
};

} // namespace

ScenePtr settings_overlay(Preferences& preferences) {
    return std::make_unique<SettingsOverlay>(preferences);
}

} // namespace wonderland
