#include "cli/window_loop.hpp"

#include "app/app.hpp"
#include "platform/announce.hpp"
#include "platform/clock.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "sound/sound_player.hpp"

namespace wonderland {
namespace {

using Activity = App::Activity;

constexpr Millis ambient_interval{100};
/// At rest, scenes still look now and then for files that have changed.
constexpr Millis resting_interval{500};
constexpr int icon_pixels = 128;

class Loop {
public:
    Loop(Window& window, Router& router)
        : window_(window), preferences_(router.preferences()),
          app_(window.renderer(), resource_folder(), router, window.pixel_size()),
          sound_(router.jobs()) {
        if (const Surface icon = app_.art().rasterize("icon", icon_pixels)) {
            window.set_icon(*icon);
        }
    }

    void run(Route first) {
        app_.start(std::move(first), clock_now());
        while (!app_.is_empty()) {
            const Instant now = clock_now();
            window_.set_fullscreen(preferences_.fullscreen);
            app_.resize(window_.pixel_size());
            app_.listen(always_announces() || preferences_.speaks);
            window_.is_hidden() ? app_.update(now) : void(app_.frame(now));
            speak(now);
            if (!app_.is_empty()) {
                take_input_until_due(now);
            }
        }
    }

private:
    /// Takes input until the frame after that of `began` is due.
    void take_input_until_due(Instant began) {
        const bool is_retitled = shown_ != app_.top().name();
        shown_ = app_.top().name();
        const Activity activity = window_.is_hidden() ? Activity::resting : app_.activity(began);
        sound(activity);
        // Clearing what came during the frame makes all later input certainly later than the frame.
        const bool has_input = take_input(began, began, false);
        if (is_retitled) {
            window_.set_title(shown_ + " - Wacky Wonderland");
        }
        window_.accept_controllers();
        if (std::exchange(activity_, activity) == Activity::busy && activity != Activity::busy) {
            release_spare_memory(); // Compiling shaders and baking fonts leave megabytes behind.
        }

        // An input is shown at once, after a wait that only keeps a fast mouse from taking a core.
        const Instant soonest = began + window_.frame_interval() / 4;
        if (has_input || activity == Activity::busy) {
            take_input(has_input ? soonest : began + window_.frame_interval(), soonest, false);
        } else {
            take_input(began +
                           (activity == Activity::ambient ? ambient_interval : resting_interval),
                       soonest, true);
        }
    }

    /// Handles inputs as they come until `deadline`, which the first of them brings forward to
    /// `hurried`. Says whether there were any.
    bool take_input(Instant deadline, Instant hurried, bool may_doze) {
        bool any = false;
        while (!app_.is_empty()) {
            Window::accept_text(app_.wants_text());
            auto input =
                may_doze && !any ? window_.doze(deadline) : window_.wait_for_input(deadline);
            if (!input) {
                break;
            }
            if (input->is(WindowChange::resized)) {
                app_.resize(window_.pixel_size());
            }
            app_.handle(std::move(*input));
            sound(Activity::busy);
            deadline = hurried;
            any = true;
        }
        return any;
    }

    void sound(Activity activity) {
        if (const std::string_view id = app_.game_id(); std::exchange(heard_, id) != id) {
            sound_.change_music(score_file(resource_folder() / "assets" / "music", id));
        }
        sound_.keep_music_at(activity != Activity::resting ? preferences_.music_percent : 0);
        for (const Cue cue : app_.take_cues()) {
            sound_.play(cue, preferences_.effects_percent);
        }
    }

    void speak(Instant now) {
        for (const auto& [text, urgency] : app_.take_utterances()) {
            announce(text, urgency);
        }
        if (preferences_.speaks && is_voice_missing() && !std::exchange(has_missed_voice_, true)) {
            app_.notify("Nothing can be spoken: speech-dispatcher isn't installed or running.",
                        now);
        }
    }

    Window& window_;
    const Preferences& preferences_;
    App app_;
    SoundPlayer sound_;
    std::string shown_;                     ///< The name of the scene in the latest frame.
    std::optional<std::string_view> heard_; ///< The id of the game whose music is playing.
    Activity activity_ = Activity::busy;
    bool has_missed_voice_ = false;
};

} // namespace

void run_window(Window& window, Router& router, Route first) {
    Loop(window, router).run(std::move(first));
}

} // namespace wonderland
