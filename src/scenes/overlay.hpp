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

/// Says where a file was written, with buttons that open it or copy its path.
void show_saved_file(Form& form, const std::filesystem::path& path);

} // namespace wonderland
