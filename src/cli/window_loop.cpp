#include "cli/window_loop.hpp"

#include "platform/clock.hpp"
#include "platform/process.hpp"
#include "shell/shell.hpp"

namespace wonderland {
namespace {

using Activity = App::Activity;

constexpr int icon_pixels = 128;

class Loop {
public:
    Loop(Window& window, Router& router)
        : window_(window), preferences_(router.preferences()), shell_(window, router) {
        if (const Surface icon = shell_.app().art().rasterize("icon", icon_pixels)) {
            window.set_icon(*icon);
        }
    }

    void run(Route first) {
        shell_.app().start(std::move(first), clock_now());
        while (!shell_.app().is_empty()) {
            const Instant now = clock_now();
            window_.set_fullscreen(preferences_.fullscreen);
            take_input_until_due(now, shell_.frame(now));
        }
    }

private:
    /// Takes input until the frame after that of `began` is due.
    void take_input_until_due(Instant began, Activity activity) {
        // Clearing what came during the frame makes all later input certainly later than the frame.
        const bool has_input = take_input(began, began, false);
        shell_.retitle();
        window_.accept_controllers();
        if (std::exchange(activity_, activity) == Activity::busy && activity != Activity::busy) {
            release_spare_memory(); // Compiling shaders and baking fonts leave megabytes behind.
        }

        // An input is shown at once, after a wait that only keeps a fast mouse from taking a core.
        const Instant soonest = began + window_.frame_interval() / 4;
        if (has_input || activity == Activity::busy) {
            take_input(has_input ? soonest : began + window_.frame_interval(), soonest, false);
        } else {
            take_input(began + Shell::idle_interval(activity), soonest, true);
        }
    }

    /// Handles inputs as they come until `deadline`, which the first of them brings forward to
    /// `hurried`. Says whether there were any.
    bool take_input(Instant deadline, Instant hurried, bool may_doze) {
        bool any = false;
        while (!shell_.app().is_empty()) {
            auto input =
                may_doze && !any ? window_.doze(deadline) : window_.wait_for_input(deadline);
            if (!input) {
                break;
            }
            shell_.handle(std::move(*input));
            deadline = hurried;
            any = true;
        }
        return any;
    }

    Window& window_;
    const Preferences& preferences_;
    Shell shell_;
    Activity activity_ = Activity::busy;
};

} // namespace

void run_window(Window& window, Router& router, Route first) {
    Loop(window, router).run(std::move(first));
}

} // namespace wonderland
