#include "platform/exchange.hpp"
#include "scenes/overlay.hpp"
#include "scenes/park/scenes.hpp"

namespace wonderland {
namespace {

Transition fill_account(Form& form, Accounts& accounts, Account& player) {
    form.rule();
    form.note(phrase("Signed in as {}", player.name));
    if (bool wanted = player.remembered; player.id != nobody) {
        if (form.checkbox("My own device: remember me", wanted)) {
            accounts.set_remembered(player.id, wanted);
            player.remembered = wanted;
        }
        form.row({1, 1});
        const bool exports = form.button(can_reach_files() ? "Export profile" : "Download profile");
        if (form.button("Import profile") || exports) {
            return replace(exports ? Route{go::ExportProfile{}} : go::ImportProfile{});
        }
    }
    return form.button("Sign out") ? start_over(go::Login{}) : Transition{};
}

} // namespace

ScenePtr park_menu(Accounts& accounts, Account* player) {
    return dialog("Menu", [&accounts, player](Form& form) {
        if (form.button("Back", Emphasis::primary)) {
            return pop();
        }
        if (form.button("Settings")) {
            return replace(go::Settings{});
        }
        form.row({1, 1});
        if (form.button("Set a challenge")) {
            return replace(go::SetChallenge{});
        }
        if (form.button("Mark results")) {
            return replace(go::Marks{});
        }
        offer_picker(form);
        if (!can_reach_files() && form.button("Paste a link, a code or a list")) {
            request_paste();
        }
        Transition chosen =
            player != nullptr ? fill_account(form, accounts, *player) : Transition{};
        return can_quit() && form.button("Quit") ? quit() : std::move(chosen);
    });
}

} // namespace wonderland
