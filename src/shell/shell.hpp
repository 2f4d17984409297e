#pragma once

#include "app/app.hpp"
#include "platform/window.hpp"
#include "sound/sound_player.hpp"

namespace wonderland {

/// The `App` joined to a real window and loudspeaker. It never waits: when to call it is for each
/// system's loop to decide.
class Shell {
public:
    /// Throws, with a message for a person, if a font or a picture is missing.
    Shell(Window& window, Router& router);

    [[nodiscard]] App& app() { return app_; }

    void handle(Input input);
    /// Draws nothing in a hidden window. Says how soon it needs the next.
    App::Activity frame(Instant now);
    /// Names the window for the scene of the latest frame.
    void retitle();

    /// How long a window that isn't busy may go between frames.
    [[nodiscard]] static Millis idle_interval(App::Activity activity);

private:
    void sound(App::Activity activity);
    void speak(Instant now);

    Window& window_;
    const Preferences& preferences_;
    App app_;
    SoundPlayer sound_;
    std::string shown_;                     ///< The name of the scene in the latest frame.
    std::string titled_;                    ///< And in the window's title.
    std::optional<std::string_view> heard_; ///< The id of the game whose music is playing.
    bool has_missed_voice_ = false;
};

} // namespace wonderland
