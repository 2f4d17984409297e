#pragma once

#include "engine/grid/direction.hpp"

#include <optional>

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
    check,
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
    relax,
    daily,
    new_board,
    statistics,
    zoom_in,
    zoom_out,
    frame_meter,
    share,
    open_file,
    paste,
    more,        ///< Shows the keys that the key bar has no room for.
    read_screen, ///< For a screen reader.
    read_board,
    read_row,
    read_column,
    keyboard, ///< Puts one on the screen.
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
    any_key, ///< A key is being chosen. It takes all but Esc.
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

/// A controller's buttons, by their names on an Xbox pad. The left stick counts as the first four.
enum class PadButton {
    up,
    left,
    right,
    down,
    a,
    b,
    x,
    y,
    view,
    menu,
    left_bumper,
    right_bumper,
    left_trigger,
    right_trigger,
    left_stick,
    right_stick
};

struct PadInput {
    PadButton button = PadButton::a;
    bool down = true;
    bool repeat = false;

    friend bool operator==(PadInput, PadInput) = default;
};

} // namespace wonderland
