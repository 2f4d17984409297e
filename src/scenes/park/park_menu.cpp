#include "scenes/park/park_menu.hpp"

#include "ui/text/phrase.hpp"

namespace wonderland {

Transition ParkMenu::fill_account(Form& form) {
    if (bool wanted = player_->remembered; form.checkbox("My own computer: remember me", wanted)) {
        accounts_.set_remembered(player_->id, wanted);
        player_->remembered = wanted;
    }
    form.row({1, 1});
    const bool exports = form.button("Export profile");
    if (form.button("Import profile") || exports) {
        return replace(exports ? Route{go::ExportProfile{}} : go::ImportProfile{});
    }
    return {};
}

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
        form.note(phrase("Signed in as {}", player_->name));
        if (Transition chosen = player_->id != nobody ? fill_account(form) : Transition{};
            !chosen.stays()) {
            return chosen;
        }
        if (form.button("Sign out")) {
            return start_over(go::Login{});
        }
    }
    return form.button("Quit") ? quit() : Transition{};
}

} // namespace wonderland
