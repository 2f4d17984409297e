#pragma once

#include "scenes/preferences.hpp"
#include "scenes/scene.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// Every change shows at once, and is kept.
class SettingsOverlay final : public Overlay {
public:
    explicit SettingsOverlay(Preferences& preferences)
        : preferences_(preferences), port_(std::to_string(preferences.livesplit_port)) {}

    [[nodiscard]] std::string_view name() const override { return "Settings"; }
    Transition handle(const Input& input) override;
    Transition fill(Form& form, Instant now) override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;
    [[nodiscard]] Typing typing() const override {
        return binding_ ? Typing::any_key : Typing::nothing;
    }

private:
    void fill_look(Form& form);
    void fill_sound(Form& form);
    void fill_play(Form& form);
    void fill_keys(Form& form);

    Preferences& preferences_;
    int page_ = 0;
    std::string port_;
    std::optional<Bindings::Choice> binding_; ///< The one that waits for a key.
    std::string complaint_;
};

} // namespace wonderland
