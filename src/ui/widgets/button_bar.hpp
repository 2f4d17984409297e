#pragma once

#include "ui/widgets/key_bar.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// The key bar as a finger needs it: a row of buttons with words alone. Back is first, and the rest
/// keep their order. Those that don't fit are in a list that a last button, More, opens.
class ButtonBar {
public:
    void arrange(const Viewport& viewport, std::vector<KeyHint> hints);
    /// The action that the pointer pressed or let go of here, if it did. While the list is open, a
    /// press anywhere else is on More.
    std::optional<ActionInput> handle(const PointerInput& pointer);
    void draw(Canvas& canvas) const;

    [[nodiscard]] bool is_list_open() const { return is_list_open_; }
    void show_list(bool wanted) { is_list_open_ = wanted && !list_.empty(); }
    [[nodiscard]] std::vector<Rect> touch_targets() const;

private:
    struct Button {
        KeyHint hint;
        Rect box;
    };

    std::vector<Button> row_;
    std::vector<Button> list_;
    Rect list_panel_;
    bool is_list_open_ = false;
    std::optional<Action> held_;
};

} // namespace wonderland
