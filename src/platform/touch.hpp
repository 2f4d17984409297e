#pragma once

#include "platform/input.hpp"
#include "platform/sdl.hpp"

#include <optional>

namespace wonderland {

/// The first finger on a touch screen is the pointer. Others, such as a resting palm, are nothing.
class Touch {
public:
    [[nodiscard]] std::optional<PointerInput> translate(const SDL_TouchFingerEvent& event,
                                                        Point pixel_size) {
        using Phase = PointerInput::Phase;
        const Point at{event.x * pixel_size.x, event.y * pixel_size.y};
        if (event.type == SDL_FINGERDOWN && !finger_) {
            finger_ = event.fingerId;
            return PointerInput{Phase::press, at, true, true};
        }
        if (finger_ != event.fingerId) {
            return std::nullopt;
        }
        if (event.type == SDL_FINGERUP) {
            finger_.reset();
            return PointerInput{Phase::release, at, false, true};
        }
        return PointerInput{Phase::move, at, true, true};
    }

private:
    std::optional<SDL_FingerID> finger_;
};

} // namespace wonderland
