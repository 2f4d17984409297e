#pragma once

#include "platform/input.hpp"
#include "platform/sdl.hpp"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace wonderland {

/// Every game controller that is plugged in, now or later, as one.
class Controllers {
public:
    /// If SDL can't look for controllers, there just are none.
    Controllers();
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;
    ~Controllers();

    /// What an event amounts to. Unplugging lets go of every button and, like losing the focus,
    /// pauses the game.
    [[nodiscard]] std::vector<Input> translate(const SDL_Event& event, Instant at);

    /// When a direction that is being held repeats next.
    [[nodiscard]] std::optional<Instant> next_repeat() const;
    /// That repeat, if its time has come.
    [[nodiscard]] std::optional<Input> repeat(Instant now);

    [[nodiscard]] bool any() const { return !open_.empty(); }

private:
    static constexpr std::size_t button_count = 16;
    using Held = std::array<bool, button_count>;

    void set(Held& held, PadButton button, bool down, Instant at, std::vector<Input>& inputs);
    void tilt(const SDL_ControllerAxisEvent& event, Instant at, std::vector<Input>& inputs);

    bool started_;
    std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> open_;
    Held pressed_{};
    Held tilted_{};
    std::optional<PadButton> repeating_;
    Instant repeat_at_;
};

} // namespace wonderland
