#include "scenes/menus/overlays.hpp"

#include "ui/phrase.hpp"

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
        form.note(phrase("Signed in as {}", player_->name));
        if (form.checkbox("Remember me on this machine", player_->remembered)) {
            accounts_.set_remembered(player_->id, player_->remembered);
        }
        form.row({1, 1});
        const bool exports = form.button("Export profile");
        if (form.button("Import profile") || exports) {
            return replace(exports ? Route{go::ExportProfile{}} : go::ImportProfile{});
        }
        if (form.button("Sign out")) {
            return start_over(go::Login{});
        }
    }
    return form.button("Quit") ? quit() : Transition{};
}

} // namespace wonderland
