#include "platform/exchange.hpp"
#include "scenes/entrance/scenes.hpp"
#include "scenes/overlay.hpp"

namespace wonderland {

ScenePtr storage_warning(bool has_profile) {
    const std::string warning =
        fmt::format("Nothing can be saved while {}. You can still play, but new tickets, results "
                    "and levels are lost when you close this page.",
                    storage_trouble());
    return dialog("Not saving", [=](Form& form) {
        form.text(warning);
        form.note("Your profile is a file that holds your results, and can be imported in any "
                  "browser. Once you are signed in, the menu downloads it. Do that before you go.");
        if (has_profile && form.button("Download my profile", Emphasis::primary)) {
            return replace(go::ExportProfile{});
        }
        return form.button("Play on") ? pop() : Transition{};
    });
}

} // namespace wonderland
