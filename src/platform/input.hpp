#pragma once

#include "engine/base/time.hpp"
#include "platform/action.hpp"
#include "platform/geometry.hpp"

#include <filesystem>
#include <string>
#include <variant>

namespace wonderland {

struct ActionInput {
    Action action = Action::select;
    bool down = true;
    bool repeat = false;
};

/// The left mouse button, the mouse moving, or a finger.
struct PointerInput {
    enum class Phase { move, press, release };

    Phase phase = Phase::move;
    Point at;
    bool held = false; ///< Whether the button is down, after this.
    bool is_finger = false;
};

struct ScrollInput {
    int notches = 0; ///< Positive is down the page.
};

struct TextInput {
    std::string text;
};

/// Text from the clipboard, by its key or in answer to `request_paste`.
struct Pasted {
    std::string text;
};

struct FileDropped {
    std::filesystem::path path;
};

enum class WindowChange { focus_lost, focus_gained, resized, exposed, textures_lost, close };

/// One thing that came from the devices. The window gives keys, buttons and pixels; by the time
/// a scene sees them they are `ActionInput`s and layout units.
struct Input {
    Instant at;
    std::variant<Key, PadInput, ActionInput, PointerInput, ScrollInput, TextInput, Pasted,
                 FileDropped, WindowChange>
        what;
    /// How much earlier than `at` it may really have been made. An input is stamped when it is
    /// read, so this is up to a frame, and after a stall it is the whole stall.
    Millis doubt{0};

    [[nodiscard]] Instant earliest() const { return at - doubt; }

    template <class T>
    [[nodiscard]] const T* as() const {
        return std::get_if<T>(&what);
    }

    /// The action, if its key has just gone down. Holding the key doesn't repeat it.
    [[nodiscard]] bool is(Action action) const {
        return repeats(action) && !as<ActionInput>()->repeat;
    }
    /// The same, but again and again while the key is held.
    [[nodiscard]] bool repeats(Action action) const {
        const auto* input = as<ActionInput>();
        return input != nullptr && input->down && input->action == action;
    }
    [[nodiscard]] bool is(WindowChange change) const {
        return as<WindowChange>() != nullptr && *as<WindowChange>() == change;
    }
    /// Either of the two actions that pick something.
    [[nodiscard]] bool picks() const { return is(Action::select) || is(Action::confirm); }

    [[nodiscard]] std::optional<Direction> direction() const {
        const auto* input = as<ActionInput>();
        return input != nullptr && input->down ? direction_of(input->action) : std::nullopt;
    }
    /// Where the button has just gone down.
    [[nodiscard]] std::optional<Point> press() const {
        const auto* input = as<PointerInput>();
        return input != nullptr && input->phase == PointerInput::Phase::press
                   ? std::optional(input->at)
                   : std::nullopt;
    }
};

} // namespace wonderland
