#pragma once

#include "scenes/scene.hpp"

namespace wonderland {

/// A form over the dimmed scene below, which Back closes.
class Overlay : public Scene {
public:
    Transition handle(const Input& input) override {
        return input.is(Action::back) ? pop() : Transition{};
    }
    void draw(Canvas& canvas, Instant /*now*/) const override { canvas.veil(); }
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm, "Choose"}, {Action::back, "Back"}};
    }
    [[nodiscard]] bool is_overlay() const override { return true; }
};

/// An overlay that needs no class of its own: `fill` describes what follows the title.
[[nodiscard]] ScenePtr dialog(std::string_view title, std::function<Transition(Form&)> fill,
                              float width = extent::form);

/// Ends an export. It says where the file was written, with buttons that open it or copy its path.
/// Where files can't be reached it hands a new file over at once, with a button to do so again.
void show_saved_file(Form& form, const std::filesystem::path& path);
/// The same, but nothing is handed over until the button is pressed.
void offer_saved_file(Form& form, const std::filesystem::path& path);
/// Ends an export that has a line of news and no form, and whose own button does it again.
[[nodiscard]] std::string deliver_saved_file(const std::filesystem::path& path);

/// A button that shows the picker. Where files can be reached there is neither.
void offer_picker(Form& form, std::string_view label = "Open a file");

/// For a field of one line.
[[nodiscard]] std::string line_of(const Pasted& pasted);
/// For a scene that takes pasted text, but has no use for a link: opens any that the text has.
[[nodiscard]] Transition follow_links(std::string_view text);

} // namespace wonderland
