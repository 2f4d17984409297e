#pragma once

#include "scenes/scene.hpp"

namespace wonderland {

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
