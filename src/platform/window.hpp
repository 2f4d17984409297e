#pragma once

#include "platform/input.hpp"
#include "platform/sdl.hpp"

#include <optional>
#include <string>

namespace wonderland {

/// The game's one window, with its renderer and its input. Throws if there is no display.
class Window {
public:
    Window();

    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
    /// In real pixels, which on a HiDPI display are more than the window's nominal size.
    [[nodiscard]] Point pixel_size() const;
    [[nodiscard]] Millis frame_interval() const;

    /// The next input, with the time at which it came, or nothing once `deadline` has passed.
    /// Waiting here between frames is what keeps input times finer than frames.
    [[nodiscard]] std::optional<Input> wait_for_input(Instant deadline);

    void set_title(const std::string& title);
    void set_icon(SDL_Surface& icon);
    void set_fullscreen(bool fullscreen);
    /// Text input stays off unless it is wanted, because an input method would swallow keys.
    static void accept_text(bool wanted);

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };

    [[nodiscard]] std::optional<Input> translate(const SDL_Event& event) const;
    [[nodiscard]] Point to_pixels(int x, int y) const;

    Video video_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    bool fullscreen_ = false;
    /// When no input was last known to be waiting.
    Instant drained_at_;
};

} // namespace wonderland
