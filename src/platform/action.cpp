#include "platform/action.hpp"

#include "platform/sdl.hpp"

#include <array>

namespace wonderland {
namespace {

/// Plain keys go by position, so that WASD is the same shape on every keyboard.
struct Binding {
    Action action;
    SDL_Scancode scancode;
    /// The least typing that claims this key. None ever claims an arrow.
    std::optional<Typing> claimed_by = std::nullopt;
};

constexpr std::array bindings{
    Binding{Action::up, SDL_SCANCODE_UP},
    Binding{Action::down, SDL_SCANCODE_DOWN},
    Binding{Action::left, SDL_SCANCODE_LEFT},
    Binding{Action::right, SDL_SCANCODE_RIGHT},
    Binding{Action::up, SDL_SCANCODE_W, Typing::digits},
    Binding{Action::down, SDL_SCANCODE_S, Typing::digits},
    Binding{Action::left, SDL_SCANCODE_A, Typing::digits},
    Binding{Action::right, SDL_SCANCODE_D, Typing::digits},
    Binding{Action::up_left, SDL_SCANCODE_KP_7, Typing::marks},
    Binding{Action::up, SDL_SCANCODE_KP_8, Typing::marks},
    Binding{Action::up_right, SDL_SCANCODE_KP_9, Typing::marks},
    Binding{Action::left, SDL_SCANCODE_KP_4, Typing::marks},
    Binding{Action::right, SDL_SCANCODE_KP_6, Typing::marks},
    Binding{Action::down_left, SDL_SCANCODE_KP_1, Typing::marks},
    Binding{Action::down, SDL_SCANCODE_KP_2, Typing::marks},
    Binding{Action::down_right, SDL_SCANCODE_KP_3, Typing::marks},
    Binding{Action::select, SDL_SCANCODE_SPACE, Typing::digits},
    Binding{Action::select, SDL_SCANCODE_KP_5, Typing::marks},
    Binding{Action::confirm, SDL_SCANCODE_RETURN},
    Binding{Action::confirm, SDL_SCANCODE_KP_ENTER},
    Binding{Action::back, SDL_SCANCODE_ESCAPE},
    Binding{Action::next, SDL_SCANCODE_TAB},
    Binding{Action::page_up, SDL_SCANCODE_PAGEUP},
    Binding{Action::page_down, SDL_SCANCODE_PAGEDOWN},
    Binding{Action::erase_back, SDL_SCANCODE_BACKSPACE},
    Binding{Action::erase_ahead, SDL_SCANCODE_DELETE},
    Binding{Action::line_start, SDL_SCANCODE_HOME},
    Binding{Action::line_end, SDL_SCANCODE_END},
    Binding{Action::hint, SDL_SCANCODE_H, Typing::text},
    Binding{Action::peek, SDL_SCANCODE_F, Typing::text},
    Binding{Action::pencil, SDL_SCANCODE_P, Typing::text},
    Binding{Action::restart, SDL_SCANCODE_R, Typing::text},
    Binding{Action::edit, SDL_SCANCODE_E, Typing::text},
    Binding{Action::test_play, SDL_SCANCODE_F5},
    Binding{Action::switch_pane, SDL_SCANCODE_F6},
    Binding{Action::fullscreen, SDL_SCANCODE_F11},
};

/// Shortcuts with Ctrl go by letter, as they do in every other program.
struct Shortcut {
    Action action;
    SDL_Keycode keycode;
};

constexpr std::array shortcuts{
    Shortcut{Action::save, SDLK_s},
    Shortcut{Action::print, SDLK_p},
    Shortcut{Action::undo, SDLK_z},
    Shortcut{Action::redo, SDLK_y},
};

Action with_shift(Action action) {
    if (action == Action::next) {
        return Action::previous;
    }
    return action == Action::undo ? Action::redo : action;
}

} // namespace

std::optional<Action> action_of(const Key& key, Typing typing) {
    std::optional<Action> action;
    for (const Shortcut& shortcut : shortcuts) {
        if (key.control && shortcut.keycode == key.keycode) {
            action = shortcut.action;
        }
    }
    for (const Binding& binding : bindings) {
        const bool claimed =
            binding.claimed_by && (typing >= *binding.claimed_by || (key.control && key.down));
        if (!action && !claimed && binding.scancode == key.scancode) {
            action = binding.action;
        }
    }
    return action && key.shift ? with_shift(*action) : action;
}

std::string key_name(Action action) {
    for (const Shortcut& shortcut : shortcuts) {
        if (shortcut.action == action) {
            return std::string("Ctrl+") + SDL_GetKeyName(shortcut.keycode);
        }
    }
    for (const Binding& binding : bindings) {
        if (binding.action == action) {
            const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(binding.scancode));
            if (name == "Return") {
                return "Enter";
            }
            return name == "Escape" ? "Esc" : name;
        }
    }
    return {};
}

} // namespace wonderland
