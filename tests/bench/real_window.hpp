#pragma once

#include "platform/clock.hpp"
#include "platform/window.hpp"

namespace wonderland::bench {

inline constexpr SDL_Point full_hd{1920, 1080};

inline void resize(Window& window, SDL_Point size) {
    SDL_SetWindowPosition(SDL_RenderGetWindow(window.renderer()), 0, 0);
    SDL_SetWindowSize(SDL_RenderGetWindow(window.renderer()), size.x, size.y);
    while (window.wait_for_input(clock_now() + Millis{100})) {
    }
}

} // namespace wonderland::bench
