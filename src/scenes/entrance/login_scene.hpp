#pragma once

#include "scenes/entrance/entrance_layout.hpp"
#include "scenes/scene.hpp"
#include "store/saves.hpp"

namespace wonderland {

/// The ticket booth for newcomers, and the sign-in for those who have a ticket.
class LoginScene final : public Scene {
public:
    LoginScene(Saves& saves, Accounts& accounts, Jobs& jobs, std::string notice, Instant now);

    [[nodiscard]] std::string_view name() const override {
        return at_booth_ ? "Ticket booth" : "Sign in";
    }
    void arrange(const Viewport& viewport) override { layout_ = EntranceLayout::of(viewport); }
    Transition handle(const Input& input) override;
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    Transition fill_booth(Form& form);
    Transition fill_remembered(Form& form, Instant now);
    Transition fill_sign_in(Form& form, Instant now);
    Transition ask_for_ticket();
    Transition take_ticket(HashedTicket drawn);
    Transition try_number(Instant now);
    Transition sign_in(std::optional<HashedTicket> hashed, Instant now);
    void refresh(Instant now);
    void walk_to(bool booth);

    Saves& saves_;
    Accounts& accounts_;
    Jobs& jobs_;
    Task<HashedTicket> hashing_; ///< Of a new ticket at the booth, or else of the typed one.
    EntranceLayout layout_;
    std::vector<Account> remembered_;
    bool booth_is_open_ = true;
    bool at_booth_ = false;
    Instant wait_until_;
    /// Whose Forget button has been pressed once.
    std::optional<AccountId> forgetting_;

    std::string name_;
    std::string number_;
    bool remember_ = false;
    std::string guest_; ///< Who has results that a ticket would keep.
    std::string complaint_;
};

} // namespace wonderland
