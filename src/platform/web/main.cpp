// The game in a page. The browser owns the loop, so this only answers the page's calls.

#include "platform/clock.hpp"
#include "platform/folders.hpp"
#include "platform/web/page.hpp"
#include "shell/shell.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <cstdlib>

namespace wonderland {
namespace {

/// Gives each of SDL's events the time of the browser's own, and has the page come back for it.
int note_event(void* /*unused*/, SDL_Event* event) {
    if (event->type != SDL_POLLSENTINEL) {
        event->common.timestamp -= browser().call<Uint32>("eventAge");
        browser().call<void>("inputWaits");
    }
    return 1;
}

class GameInPage {
public:
    /// With no link it starts at the login.
    explicit GameInPage(const std::string& link) {
        SDL_SetEventFilter(note_event, nullptr);
        shell_.app().start(link.empty() ? Route{go::Login{}} : Route{go::Link{link}}, latest_);
    }

    /// Handles every input that waits, and says whether there was any.
    bool take_input() {
        bool any = false;
        while (auto input = window_.wait_for_input(clock_now())) {
            if (input->as<PadInput>() == nullptr) {
                input->doubt = Millis{0}; // Only a controller is polled.
            }
            handle(std::move(*input));
            any = true;
        }
        return any;
    }

    /// Says how many milliseconds may pass before the next, or 0 for the display's next.
    int frame() {
        latest_ = std::max(latest_, clock_now());
        const auto activity = shell_.frame(latest_);
        shell_.retitle();
        window_.accept_controllers();
        follow_the_game();
        return activity == App::Activity::busy
                   ? 0
                   : static_cast<int>(Shell::idle_interval(activity).count());
    }

    /// Takes a step of a job, and says whether there was one.
    bool work() { return jobs_.take_step(); }

    void type(const std::string& text) { handle({clock_now(), TextInput{text}}); }
    void erase() { press(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE); }
    void go_back() { press(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE); }
    void paste(const std::string& text) { handle({clock_now(), Pasted{text}}); }
    void drop(const std::string& path) { handle({clock_now(), FileDropped{path}}); }
    void leave() { handle({clock_now(), WindowChange::focus_lost}); }
    void open_link(const std::string& link) {
        leave();
        shell_.app().start(go::Link{link}, latest_);
    }
    void note_fullscreen(bool is_on) { router_.preferences().fullscreen = is_fullscreen_ = is_on; }

private:
    void press(SDL_Scancode scancode, SDL_Keycode keycode) {
        for (const bool down : {true, false}) {
            handle({clock_now(), Key{.scancode = scancode, .keycode = keycode, .down = down}});
        }
    }

    void handle(Input input) {
        // The browser may hand over an event just after a frame that began later than it.
        input.doubt += std::max(latest_ - input.at, Millis{0});
        latest_ = input.at = std::max(latest_, input.at);
        shell_.handle(std::move(input));
        follow_the_game();
    }

    void follow_the_game() {
        if (const bool wanted = router_.preferences().fullscreen;
            std::exchange(is_fullscreen_, wanted) != wanted) {
            browser().call<void>("setFullscreen", wanted);
        }
        browser().call<void>("setKeyboard", keyboard());
    }

    /// As an `inputmode`. In play, digits come from the game's own keypad.
    std::string keyboard() {
        const App& app = shell_.app();
        const Typing typing = app.typing();
        if (typing == Typing::text) {
            return "text";
        }
        return typing == Typing::digits && !app.top().is_running() ? "numeric" : "none";
    }

    SlicedJobs jobs_;
    Router router_{home_folder(), resource_folder(), jobs_, fresh_seed};
    Window window_;
    Shell shell_{window_, router_};
    Instant latest_ = clock_now(); ///< Of an input or a frame.
    bool is_fullscreen_ = false;
};

/// Null after it has told the page why not.
GameInPage* start(const std::string& home, const std::string& link) {
    setenv("WONDERLAND_HOME", home.c_str(), 1);
    setenv("WONDERLAND_RESOURCES", "/resources", 1);
    try {
        static GameInPage game(link);
        return &game;
    } catch (const std::exception& error) {
        browser().call<void>("fail", std::string(error.what()));
        return nullptr;
    }
}

} // namespace
} // namespace wonderland

EMSCRIPTEN_BINDINGS(game) {
    using wonderland::GameInPage;
    emscripten::function("start", wonderland::start, emscripten::allow_raw_pointers());
    emscripten::class_<GameInPage>("Game")
        .function("takeInput", &GameInPage::take_input)
        .function("frame", &GameInPage::frame)
        .function("work", &GameInPage::work)
        .function("type", &GameInPage::type)
        .function("erase", &GameInPage::erase)
        .function("goBack", &GameInPage::go_back)
        .function("paste", &GameInPage::paste)
        .function("drop", &GameInPage::drop)
        .function("leave", &GameInPage::leave)
        .function("openLink", &GameInPage::open_link)
        .function("noteFullscreen", &GameInPage::note_fullscreen);
}
