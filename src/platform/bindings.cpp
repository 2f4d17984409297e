#include "platform/bindings.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "platform/sdl.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

using Choice = Bindings::Choice;

// Plain keys go by position, so that WASD is the same shape on every keyboard.
constexpr std::array<Choice, Bindings::choice_count> all_choices{{
    {Action::up, "up", "Up", SDL_SCANCODE_W},
    {Action::down, "down", "Down", SDL_SCANCODE_S},
    {Action::left, "left", "Left", SDL_SCANCODE_A},
    {Action::right, "right", "Right", SDL_SCANCODE_D},
    {Action::select, "select", "Select", SDL_SCANCODE_SPACE},
    {Action::confirm, "confirm", "Confirm", SDL_SCANCODE_UNKNOWN},
    {Action::back, "back", "Pause or back", SDL_SCANCODE_UNKNOWN},
    {Action::restart, "restart", "Restart", SDL_SCANCODE_R},
    {Action::undo, "undo", "Undo", SDL_SCANCODE_UNKNOWN},
    {Action::redo, "redo", "Redo", SDL_SCANCODE_UNKNOWN},
    {Action::hint, "hint", "Hint", SDL_SCANCODE_H},
    {Action::check, "check", "Check", SDL_SCANCODE_K},
    {Action::peek, "peek", "Look again", SDL_SCANCODE_F},
    {Action::pencil, "pencil", "Pencil", SDL_SCANCODE_P},
    {Action::zoom_in, "zoom-in", "Zoom in", SDL_SCANCODE_EQUALS},
    {Action::zoom_out, "zoom-out", "Zoom out", SDL_SCANCODE_MINUS},
    {Action::relax, "relax", "Relaxed", SDL_SCANCODE_C},
    {Action::daily, "daily", "Daily", SDL_SCANCODE_Y},
    {Action::new_board, "new-board", "New board", SDL_SCANCODE_N},
    {Action::statistics, "statistics", "Statistics", SDL_SCANCODE_T},
    {Action::edit, "edit", "Workshop", SDL_SCANCODE_E},
    {Action::frame_meter, "frame-meter", "Frame meter", SDL_SCANCODE_F3},
    {Action::read_screen, "read-screen", "Read screen", SDL_SCANCODE_F4},
    {Action::read_board, "read-board", "Read board", SDL_SCANCODE_F7},
    {Action::read_row, "read-row", "Read row", SDL_SCANCODE_F8},
}};

struct FixedKey {
    Action action;
    int scancode;
};

constexpr std::array<FixedKey, 31> fixed_keys{{
    {Action::up, SDL_SCANCODE_UP},
    {Action::down, SDL_SCANCODE_DOWN},
    {Action::left, SDL_SCANCODE_LEFT},
    {Action::right, SDL_SCANCODE_RIGHT},
    {Action::up_left, SDL_SCANCODE_KP_7},
    {Action::up, SDL_SCANCODE_KP_8},
    {Action::up_right, SDL_SCANCODE_KP_9},
    {Action::left, SDL_SCANCODE_KP_4},
    {Action::select, SDL_SCANCODE_KP_5},
    {Action::right, SDL_SCANCODE_KP_6},
    {Action::down_left, SDL_SCANCODE_KP_1},
    {Action::down, SDL_SCANCODE_KP_2},
    {Action::down_right, SDL_SCANCODE_KP_3},
    {Action::zoom_in, SDL_SCANCODE_KP_PLUS},
    {Action::zoom_out, SDL_SCANCODE_KP_MINUS},
    {Action::confirm, SDL_SCANCODE_RETURN},
    {Action::confirm, SDL_SCANCODE_KP_ENTER},
    {Action::back, SDL_SCANCODE_ESCAPE},
    {Action::next, SDL_SCANCODE_TAB},
    {Action::page_up, SDL_SCANCODE_PAGEUP},
    {Action::page_down, SDL_SCANCODE_PAGEDOWN},
    {Action::erase_back, SDL_SCANCODE_BACKSPACE},
    {Action::erase_ahead, SDL_SCANCODE_DELETE},
    {Action::line_start, SDL_SCANCODE_HOME},
    {Action::line_end, SDL_SCANCODE_END},
    {Action::hint, SDL_SCANCODE_F1},
    {Action::keyboard, SDL_SCANCODE_F2},
    {Action::test_play, SDL_SCANCODE_F5},
    {Action::switch_pane, SDL_SCANCODE_F6},
    {Action::restart, SDL_SCANCODE_F9},
    {Action::fullscreen, SDL_SCANCODE_F11},
}};

/// Shortcuts with Ctrl go by letter, as they do in every other program.
struct Shortcut {
    Action action;
    SDL_Keycode keycode;
};

constexpr std::array shortcuts{
    Shortcut{Action::save, SDLK_s},  Shortcut{Action::print, SDLK_p},
    Shortcut{Action::undo, SDLK_z},  Shortcut{Action::redo, SDLK_y},
    Shortcut{Action::paste, SDLK_v}, Shortcut{Action::open_file, SDLK_o},
    Shortcut{Action::share, SDLK_l},
};

/// The least typing that takes this key away from its action, if any does.
std::optional<Typing> claim_on(int scancode, Action action) {
    const bool is_numeral = Range{SDL_SCANCODE_1, SDL_SCANCODE_0}.contains(scancode) ||
                            Range{SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_0}.contains(scancode);
    const bool is_letter = Range{SDL_SCANCODE_A, SDL_SCANCODE_Z}.contains(scancode);
    const bool is_sign = Range{SDL_SCANCODE_SPACE, SDL_SCANCODE_SLASH}.contains(scancode) ||
                         Range{SDL_SCANCODE_KP_DIVIDE, SDL_SCANCODE_KP_PLUS}.contains(scancode) ||
                         scancode == SDL_SCANCODE_KP_PERIOD ||
                         scancode == SDL_SCANCODE_NONUSBACKSLASH;
    if (is_numeral) {
        return Typing::marks;
    }
    if (is_sign || (is_letter && direction_of(action))) {
        return Typing::digits;
    }
    return is_letter ? std::optional(Typing::text) : std::nullopt;
}

std::optional<Action> shortcut_of(const Key& key) {
    if (key.shift && key.keycode == SDLK_INSERT) {
        return Action::paste;
    }
    const auto found = std::ranges::find(shortcuts, key.keycode, &Shortcut::keycode);
    if (!key.control || found == shortcuts.end()) {
        return std::nullopt;
    }
    return key.shift && found->action == Action::undo ? Action::redo : found->action;
}

std::string name_of_key(int scancode) {
    std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode)));
    if (name == "Return") {
        return "Enter";
    }
    return name == "Escape" ? "Esc" : name;
}

/// `choice_count` if the action is no choice.
int index_of(Action action) {
    return static_cast<int>(std::ranges::find(all_choices, action, &Choice::action) -
                            all_choices.begin());
}

bool can_be_bound(std::int64_t scancode) {
    return Range{SDL_SCANCODE_A, SDL_SCANCODE_LCTRL - 1}.contains(scancode) &&
           std::ranges::count(fixed_keys, scancode, &FixedKey::scancode) == 0;
}

} // namespace

std::span<const Choice, Bindings::choice_count> Bindings::choices() {
    return all_choices;
}

Bindings::Bindings() {
    std::ranges::transform(all_choices, scancodes_.begin(), &Choice::usual_scancode);
}

std::optional<Action> Bindings::action_of(const Key& key, Typing typing) const {
    if (typing == Typing::any_key && key.scancode != SDL_SCANCODE_ESCAPE) {
        return std::nullopt;
    }
    if (const auto shortcut = shortcut_of(key)) {
        return shortcut;
    }
    const auto fixed = std::ranges::find(fixed_keys, key.scancode, &FixedKey::scancode);
    const auto own = std::ranges::find(scancodes_, key.scancode);
    if (key.scancode == SDL_SCANCODE_UNKNOWN ||
        (fixed == fixed_keys.end() && own == scancodes_.end())) {
        return std::nullopt;
    }
    const Action action =
        fixed != fixed_keys.end() ? fixed->action : all_choices[own - scancodes_.begin()].action;
    if (const auto claim = claim_on(key.scancode, action);
        claim && (typing >= *claim || (key.control && key.down))) {
        return std::nullopt;
    }
    if (key.shift && action == Action::read_row) {
        return Action::read_column;
    }
    return key.shift && action == Action::next ? Action::previous : action;
}

std::string Bindings::own_key_name(Action action) const {
    const int index = index_of(action);
    return index < choice_count && scancodes_[index] != SDL_SCANCODE_UNKNOWN
               ? name_of_key(scancodes_[index])
               : "";
}

std::string Bindings::key_name(Action action, Typing typing) const {
    if (const int index = index_of(action); index < choice_count) {
        const int own = scancodes_[index];
        // The arrows say which way they lead, and WASD doesn't.
        const bool prefers_arrow = direction_of(action) && own == all_choices[index].usual_scancode;
        if (!prefers_arrow && action_of({.scancode = own}, typing)) {
            return name_of_key(own);
        }
    }
    if (const auto shortcut = std::ranges::find(shortcuts, action, &Shortcut::action);
        shortcut != shortcuts.end()) {
        return std::string("Ctrl+") + SDL_GetKeyName(shortcut->keycode);
    }
    const auto fixed = std::ranges::find(fixed_keys, action, &FixedKey::action);
    return fixed != fixed_keys.end() ? name_of_key(fixed->scancode) : own_key_name(action);
}

Result<void> Bindings::bind(Action action, int scancode) {
    if (!can_be_bound(scancode)) {
        return failure("That key has a fixed job. Try another.");
    }
    int& own = scancodes_.at(index_of(action));
    if (auto holder = std::ranges::find(scancodes_, scancode); holder != scancodes_.end()) {
        const Choice& other = all_choices[holder - scancodes_.begin()];
        if (own == SDL_SCANCODE_UNKNOWN && other.usual_scancode != SDL_SCANCODE_UNKNOWN) {
            return failure("{} is the key for {}. Change that one first.", name_of_key(scancode),
                           other.label);
        }
        *holder = own;
    }
    own = scancode;
    return {};
}

std::string Bindings::text() const {
    std::vector<std::string> changes;
    for (int index = 0; index < choice_count; ++index) {
        if (scancodes_[index] != all_choices[index].usual_scancode) {
            changes.push_back(fmt::format("{}={}", all_choices[index].name, scancodes_[index]));
        }
    }
    return join(changes, " ");
}

Bindings Bindings::parse(std::string_view text) {
    Bindings bindings;
    for (const std::string_view change : split(text, " ")) {
        const auto parts = split(change, "=");
        if (parts.size() != 2) {
            continue;
        }
        const auto choice = std::ranges::find(all_choices, parts[0], &Choice::name);
        if (const auto scancode = parse_integer(parts[1]).value_or(0);
            choice != all_choices.end() && can_be_bound(scancode)) {
            // The key may be the usual one of an action that is newer than this choice.
            std::ranges::replace(bindings.scancodes_, scancode, SDL_SCANCODE_UNKNOWN);
            bindings.scancodes_[choice - all_choices.begin()] = static_cast<int>(scancode);
        }
    }
    return bindings;
}

} // namespace wonderland
