#pragma once

#include "scenes/entrance/gate.hpp"
#include "scenes/scene.hpp"
#include "store/saves.hpp"

namespace wonderland {

/// The ticket booth for newcomers, and the turnstile for those who have a ticket.
class LoginScene final : public Scene {
public:
    LoginScene(Saves& saves, Accounts& accounts, std::string notice, Instant now);

    [[nodiscard]] std::string_view name() const override {
        return at_booth_ ? "Ticket booth" : "Sign in";
    }
    void arrange(const Viewport& viewport) override { gate_ = Gate::of(viewport); }
    Transition handle(const Input& input) override;
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    Transition fill_booth(Form& form);
    Transition fill_remembered(Form& form, Instant now);
    Transition fill_turnstile(Form& form, Instant now);
    Transition take_ticket();
    Transition sign_in(Instant now);
    void refresh(Instant now);
    void walk_to(bool booth);

    Saves& saves_;
    Accounts& accounts_;
    Gate gate_;
    std::vector<Account> remembered_;
    bool booth_is_open_ = true;
    bool at_booth_ = false;
    Instant wait_until_;
    /// Whose Forget button has been pressed once.
    std::optional<AccountId> forgetting_;

    std::string name_;
    std::string number_;
    bool remember_ = false;
    std::string complaint_;
};

} // namespace wonderland
