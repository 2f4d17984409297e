#pragma once

#include "platform/controllers.hpp"
#include "platform/input.hpp"
#include "platform/sdl.hpp"
#include "platform/touch.hpp"

#include <deque>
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
    /// Whether it is minimized or otherwise off the screen.
    [[nodiscard]] bool is_hidden() const;

    /// Looking for controllers is slow, so it waits until there is something on screen.
    void accept_controllers();

    /// The next input, with the time at which it came, or nothing once `deadline` has passed.
    /// Waiting here between frames is what keeps input times finer than frames.
    [[nodiscard]] std::optional<Input> wait_for_input(Instant deadline);

    /// The same for a window at rest, which would rather save power than know the millisecond.
    [[nodiscard]] std::optional<Input> doze(Instant deadline);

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

    void take(const SDL_Event& event);
    [[nodiscard]] std::optional<Input> translate(const SDL_Event& event, Instant at);
    [[nodiscard]] Point to_pixels(int x, int y) const;

    Video video_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::optional<Controllers> controllers_;
    Touch touch_;
    std::deque<Input> waiting_;
    bool fullscreen_ = false;
    bool is_shortcut_ = false; ///< Of the latest key.
    /// When no input was last known to be waiting.
    Instant drained_at_;
};

} // namespace wonderland
