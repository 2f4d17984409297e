#include "app/game_loop.hpp"

#include "app/stage.hpp"
#include "platform/clock.hpp"
#include "platform/folders.hpp"
#include "platform/window.hpp"

namespace wonderland {
namespace {

constexpr Millis resting_interval{100};
constexpr int icon_pixels = 128;

/// Handles inputs as they come until `deadline`, which the first of them brings forward to
/// `hurried`.
void take_input(Window& window, Stage& stage, Instant deadline, Instant hurried) {
    while (!stage.is_empty()) {
        Window::accept_text(stage.wants_text());
        auto input = window.wait_for_input(deadline);
        if (!input) {
            return;
        }
        if (input->is(WindowChange::resized)) {
            stage.resize(window.pixel_size());
        }
        stage.handle(std::move(*input));
        deadline = hurried;
    }
}

/// Shows the frame that was begun at `began`, and takes input until the next is due.
void finish_frame(Window& window, Stage& stage, Instant began) {
    SDL_RenderPresent(window.renderer());
    const std::string shown = stage.top().name();
    // Clearing what came during the frame makes all later input certainly later than the frame.
    take_input(window, stage, began, began);
    window.set_title(shown + " - Wacky Wonderland");
    const Instant soonest = began + window.frame_interval();
    if (!stage.is_empty()) {
        take_input(window, stage, stage.is_resting(began) ? began + resting_interval : soonest,
                   soonest);
    }
}

void run(Window& window, Router& router, Route first) {
    Stage stage(window.renderer(), resource_folder(), router, window.pixel_size());
    if (const Surface icon = stage.art().rasterize(Picture::icon, icon_pixels)) {
        window.set_icon(*icon);
    }
    stage.start(std::move(first), clock_now());
    while (!stage.is_empty()) {
        const Instant now = clock_now();
        window.set_fullscreen(router.preferences().fullscreen);
        stage.resize(window.pixel_size());
        stage.draw(now);
        if (!stage.is_empty()) {
            finish_frame(window, stage, now);
        }
    }
}

} // namespace

void run_park() {
    Window window;
    Router router(home_folder(), resource_folder());
    run(window, router, go::Login{});
}

void run_trial(Listing listing, std::function<void(const Playthrough&)> on_cleared) {
    Window window;
    Router router(std::move(on_cleared));
    run(window, router, go::Play{std::move(listing), PlayMode::trial});
}

} // namespace wonderland
