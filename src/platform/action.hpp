#pragma once

#include "engine/grid/direction.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// What a key means. Scenes know only these, never the keys.
enum class Action {
    // In the order of `Direction`.
    up_left,
    up,
    up_right,
    left,
    right,
    down_left,
    down,
    down_right,

    select,
    confirm,
    back,
    next,
    previous,
    page_up,
    page_down,
    erase_back,
    erase_ahead,
    line_start,
    line_end,
    hint,
    peek,
    pencil,
    restart,
    fullscreen,
    edit,
    print,
    save,
    undo,
    redo,
    test_play,
    switch_pane,
};

[[nodiscard]] constexpr std::optional<Direction> direction_of(Action action) {
    return action <= Action::down_right ? std::optional(static_cast<Direction>(action))
                                        : std::nullopt;
}

/// What the player is typing, which takes those keys away from their actions.
enum class Typing {
    nothing,
    marks, ///< A digit at a time, into cells. It takes only the numpad.
    digits,
    text,
};

/// A key going down or up, in SDL's terms.
struct Key {
    int scancode = 0;
    int keycode = 0;
    bool shift = false;
    bool control = false;
    bool down = false;
    bool repeat = false;
};

[[nodiscard]] std::optional<Action> action_of(const Key& key, Typing typing);

/// The action's first key, as printed on this keyboard: "Esc", "H", "Ctrl+S".
[[nodiscard]] std::string key_name(Action action);

} // namespace wonderland
