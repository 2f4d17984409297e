#include "app/game_loop.hpp"

#include "app/app.hpp"
#include "platform/clock.hpp"
#include "platform/folders.hpp"
#include "platform/memory.hpp"
#include "platform/window.hpp"
#include "sound/sound_player.hpp"
#include "store/store.hpp"

namespace wonderland {
namespace {

using Activity = App::Activity;
using FineClock = std::chrono::steady_clock;

constexpr Millis ambient_interval{100};
/// At rest, scenes still look now and then for files that have changed.
constexpr Millis resting_interval{500};
constexpr int icon_pixels = 128;

class Loop {
public:
    Loop(Window& window, Router& router)
        : window_(window), preferences_(router.preferences()),
          app_(window.renderer(), resource_folder(), router, window.pixel_size()) {
        if (const Surface icon = app_.art().rasterize("icon", icon_pixels)) {
            window.set_icon(*icon);
        }
    }

    void run(Route first) {
        app_.start(std::move(first), clock_now());
        while (!app_.is_empty()) {
            const Instant now = clock_now();
            const auto start = FineClock::now();
            window_.set_fullscreen(preferences_.fullscreen);
            app_.resize(window_.pixel_size());
            app_.update(now);
            if (!app_.is_empty()) {
                show_frame(now, start);
                take_input_until_due(now);
            }
        }
    }

private:
    void show_frame(Instant now, FineClock::time_point start) {
        const auto stirred_at = std::exchange(stirred_at_, std::nullopt);
        if (window_.is_hidden()) {
            return;
        }
        app_.compose(now);
        const auto composed = FineClock::now();
        if (app_.paint()) {
            SDL_RenderPresent(window_.renderer());
            app_.meter().note_frame(composed - start, FineClock::now() - start);
            if (stirred_at) {
                app_.meter().note_delay(clock_now() - *stirred_at);
            }
        }
    }

    /// Takes input until the frame after that of `began` is due.
    void take_input_until_due(Instant began) {
        const bool is_retitled = shown_ != app_.top().name();
        shown_ = app_.top().name();
        const Activity activity = window_.is_hidden() ? Activity::resting : app_.activity(began);
        sound(activity);
        // Clearing what came during the frame makes all later input certainly later than the frame.
        const bool stirred = take_input(began, began, false);
        if (is_retitled) {
            window_.set_title(shown_ + " - Wacky Wonderland");
        }
        window_.accept_controllers();
        if (std::exchange(activity_, activity) == Activity::busy && activity != Activity::busy) {
            release_spare_memory(); // Compiling shaders and baking fonts leave megabytes behind.
        }

        // An input is shown at once, after a wait that only keeps a fast mouse from taking a core.
        const Instant soonest = began + window_.frame_interval() / 4;
        if (stirred || activity == Activity::busy) {
            take_input(stirred ? soonest : began + window_.frame_interval(), soonest, false);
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
            // What was waiting when a frame ended may have come at any time during it.
            const Instant came =
                deadline < input->at ? std::max(input->earliest(), deadline) : input->at;
            stirred_at_ = stirred_at_.value_or(came);
            app_.handle(std::move(*input));
            sound(Activity::busy);
            deadline = hurried;
            any = true;
        }
        return any;
    }

    void sound(Activity activity) {
        sound_.set_volumes(preferences_.effects_percent, preferences_.music_percent);
        sound_.set_music(activity != Activity::resting);
        for (const Cue cue : app_.take_cues()) {
            sound_.play(cue);
        }
    }

    Window& window_;
    const Preferences& preferences_;
    App app_;
    std::string shown_;                 ///< The name of the scene in the latest frame.
    std::optional<Instant> stirred_at_; ///< By the first input that no frame has shown yet.
    Activity activity_ = Activity::busy;
    SoundPlayer sound_;
};

} // namespace

void run_park(const std::function<void(const std::string&)>& on_refused) {
    // The router comes first, so that the levels are read while the window is opening.
    ThreadJobs jobs;
    Router router(home_folder(), resource_folder(), jobs, fresh_seed);
    Window window;
    if (const auto& trouble = router.saves()->trouble();
        trouble && trouble->kind() == StoreError::Kind::refused) {
        on_refused(explain(*trouble, home_folder()));
    }
    Loop(window, router).run(go::Login{});
}

void run_trial(Listing listing, std::function<void(const Playthrough&)> on_cleared) {
    Window window;
    Router router(std::move(on_cleared));
    Loop(window, router).run(go::Play{std::move(listing), PlayMode::trial});
}

} // namespace wonderland
