#include "platform/controllers.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

constexpr Millis repeat_delay{350};
constexpr Millis repeat_interval{90};
/// An axis presses further out than it lets go, so that a trembling thumb is one press.
constexpr int pressing_tilt = 19'000;
constexpr int releasing_tilt = 12'000;

/// In the order of `PadButton`.
constexpr std::array sdl_buttons{SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                 SDL_CONTROLLER_BUTTON_RIGHTSTICK};

struct HalfAxis {
    SDL_GameControllerAxis axis;
    int sign;
    PadButton button;
};

constexpr std::array<HalfAxis, 6> half_axes{{
    {SDL_CONTROLLER_AXIS_LEFTX, -1, PadButton::left},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, PadButton::right},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, PadButton::up},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, PadButton::down},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, PadButton::left_trigger},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, PadButton::right_trigger},
}};

} // namespace

Controllers::Controllers() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Controllers::~Controllers() {
    open_.clear();
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

std::vector<Input> Controllers::translate(const SDL_Event& event, Instant at) {
    std::vector<Input> inputs;
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        // SDL also sends this for those that were there from the start.
        if (SDL_GameController* added = SDL_GameControllerOpen(event.cdevice.which)) {
            open_[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(added))].reset(added);
        }
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && open_.erase(event.cdevice.which) > 0) {
        for (std::size_t button = 0; button < button_count; ++button) {
            set(pressed_, static_cast<PadButton>(button), false, at, inputs);
            set(tilted_, static_cast<PadButton>(button), false, at, inputs);
        }
        inputs.push_back({at, WindowChange::focus_lost});
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (const auto found = std::ranges::find(sdl_buttons, int{event.cbutton.button});
            found != sdl_buttons.end()) {
            set(pressed_, static_cast<PadButton>(found - sdl_buttons.begin()),
                event.cbutton.state == SDL_PRESSED, at, inputs);
        }
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        tilt(event.caxis, at, inputs);
    }
    return inputs;
}

void Controllers::tilt(const SDL_ControllerAxisEvent& event, Instant at,
                       std::vector<Input>& inputs) {
    for (const auto& [axis, sign, button] : half_axes) {
        if (axis == event.axis) {
            const bool was_tilted = tilted_[static_cast<std::size_t>(button)];
            set(tilted_, button, sign * event.value > (was_tilted ? releasing_tilt : pressing_tilt),
                at, inputs);
        }
    }
}

void Controllers::set(Held& held, PadButton button, bool down, Instant at,
                      std::vector<Input>& inputs) {
    if (std::exchange(held[static_cast<std::size_t>(button)], down) == down) {
        return;
    }
    inputs.push_back({at, PadInput{button, down}});
    if (down && button <= PadButton::down) {
        repeating_ = button;
        repeat_at_ = at + repeat_delay;
    } else if (repeating_ == button) {
        repeating_.reset();
    }
}

std::optional<Instant> Controllers::next_repeat() const {
    return repeating_ ? std::optional(repeat_at_) : std::nullopt;
}

std::optional<Input> Controllers::repeat(Instant now) {
    if (!repeating_ || now < repeat_at_) {
        return std::nullopt;
    }
    repeat_at_ = now + repeat_interval;
    return Input{now, PadInput{*repeating_, true, true}};
}

} // namespace wonderland
