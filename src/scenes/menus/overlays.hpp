#pragma once

#include "scenes/scene.hpp"

namespace wonderland {

/// A form over the dimmed scene below, which Back closes.
class Overlay : public Scene {
public:
    Transition handle(const Input& input) override {
        return input.is(Action::back) ? pop() : Transition{};
    }
    void draw(Canvas& canvas, Instant /*now*/) const override { draw_veil(canvas); }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm, "Choose"}, {Action::back, "Back"}};
    }
    [[nodiscard]] bool is_overlay() const override { return true; }
};

/// Settings, signing out and quitting.
class ParkMenu final : public Overlay {
public:
    /// `player` is null at the login.
    ParkMenu(Accounts& accounts, Account* player) : accounts_(accounts), player_(player) {}

    [[nodiscard]] std::string_view name() const override { return "Menu"; }
    Transition fill(Form& form, Instant now) override;

private:
    Transition fill_account(Form& form);

    Accounts& accounts_;
    Account* player_;
};

} // namespace wonderland
