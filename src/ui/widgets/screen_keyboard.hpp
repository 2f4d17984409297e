#pragma once

#include "ui/render/canvas.hpp"
#include "ui/widgets/menu.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// A keyboard along the bottom of the window, for a controller, a finger or a mouse. It may cover
/// the field that it types into, so it repeats what it has typed.
class ScreenKeyboard {
public:
    struct Stroke {
        enum class Kind { text, erase, enter, close };
        Kind kind = Kind::text;
        std::string text;
    };

    /// For `Typing::text` it has letters, and otherwise only what numbers need.
    explicit ScreenKeyboard(Typing typing);

    void arrange(const Viewport& viewport);
    /// Takes actions and the pointer, and gives what they type.
    std::optional<Stroke> handle(const Input& input);
    void draw(Canvas& canvas) const;
    [[nodiscard]] const std::vector<Rect>& touch_targets() const { return menu_.boxes(); }

private:
    [[nodiscard]] std::string label_of(int key) const;
    std::optional<Stroke> strike(int key);
    Stroke erase();

    std::vector<std::string_view> characters_; ///< Its other keys follow these.
    int columns_;
    bool has_letters_;
    bool capitals_ = true;
    std::string typed_;

    Rect panel_;
    Rect echo_;
    Menu menu_;
};

} // namespace wonderland
