#pragma once

#include "platform/input.hpp"
#include "ui/render/canvas.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

struct KeyHint {
    Action action = Action::select;
    std::string label;
};

/// The keys along the bottom of the window. Each is also a button that stands in for its key,
/// which is how a mouse alone can do whatever a key does.
class KeyBar {
public:
    /// `keys` names the key or button of each hint.
    void arrange(const Viewport& viewport, const std::vector<KeyHint>& hints,
                 const std::vector<std::string>& keys);

    /// The action that the pointer pressed or let go of here, if it did.
    std::optional<ActionInput> handle(const PointerInput& pointer);

    void draw(Canvas& canvas) const;

private:
    struct Item {
        KeyHint hint;
        std::string key;
        float key_width = 0;
        Rect box;
    };

    std::vector<Item> items_;
    float squeeze_ = 1;
    Point pointer_;
    std::optional<Action> held_;
};

} // namespace wonderland
