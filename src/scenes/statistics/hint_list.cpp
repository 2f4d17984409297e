#include "engine/base/text.hpp"
#include "scenes/overlay.hpp"
#include "scenes/statistics/scenes.hpp"

namespace wonderland {

ScenePtr hint_list(const PlayerData& player) {
    constexpr float width = 720;
    constexpr std::size_t most_shown = 7;
    std::vector<HintCount> hints = player.progress().statistics().hints;
    hints.resize(std::min(hints.size(), most_shown));
    const auto fill = [hints](Form& form) {
        form.text(hints.empty() ? "None yet. Ask for a hint twice, and it names the technique. "
                                  "Those that you needed will be listed here, to practice."
                                : "These took a hint in your latest plays.",
                  Tone::muted);
        for (const HintCount& hint : hints) {
            form.row({6, 2, 2});
            form.text(phrase("{}: {}", hint.game->name, hint.technique));
            form.text(plural(hint.count, "time"), Tone::muted);
            if (form.button("Practice",
                            &hint == hints.data() ? Emphasis::primary : Emphasis::plain)) {
                return replace(
                    go::Play{.mode = PlayMode::drill, .make_level = [hint](std::string_view seed) {
                                 return drill_on(*hint.game, hint.technique, seed);
                             }});
            }
        }
        return form.button("Back") ? pop() : Transition{};
    };
    return dialog("Techniques to practice", fill, width);
}

} // namespace wonderland
