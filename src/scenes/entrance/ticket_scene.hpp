#pragma once

#include "scenes/entrance/entrance_layout.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// Shows a new ticket, the only time that its number can be seen.
class TicketScene final : public Scene {
public:
    TicketScene(Accounts& accounts, IssuedTicket issued, Instant now);

    [[nodiscard]] std::string_view name() const override { return "Your ticket"; }
    void arrange(const Viewport& viewport) override;
    Transition fill(Form& form, Instant now) override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::next, "Next"}, {Action::confirm, "Choose"}};
    }

private:
    Accounts& accounts_;
    IssuedTicket issued_;
    std::string number_;
    Instant shown_at_;
    EntranceLayout layout_;
    Rect ticket_;
    bool copied_ = false;
};

} // namespace wonderland
