#include "app/park.hpp"
#include "platform/clock.hpp"
#include "platform/window.hpp"
#include "support/catch.hpp"
#include "support/small_levels.hpp"

#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// A park whose input comes through a real `Window`, from SDL's virtual devices.
struct Arcade : Park {
    Window window;
    SDL_Joystick* pad = nullptr;
    int pad_index = -1;

    Arcade() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        window.accept_controllers();
    }

    void pass_on() {
        while (auto input = window.wait_for_input(clock_now())) {
            // A held direction repeats by the real clock, which the test doesn't wind.
            if (const auto* button = input->as<PadInput>(); button == nullptr || !button->repeat) {
                send(input->what);
            }
        }
    }

    void plug_in() {
        pad_index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        REQUIRE(pad_index >= 0);
        pass_on();
        pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad_index));
        REQUIRE(pad != nullptr);
    }

    void unplug() {
        SDL_JoystickDetachVirtual(pad_index);
        pass_on();
    }

    void push(SDL_GameControllerButton button, int times = 1) {
        for (int step = 0; step < 2 * times; ++step) {
            SDL_JoystickSetVirtualButton(pad, button, step % 2 == 0 ? SDL_PRESSED : SDL_RELEASED);
            pass_on();
        }
    }

    void tilt(SDL_GameControllerAxis axis, std::initializer_list<Sint16> path) {
        for (const Sint16 value : path) {
            SDL_JoystickSetVirtualAxis(pad, axis, value);
            pass_on();
        }
    }

    void touch(SDL_EventType type, SDL_FingerID finger, Point at) {
        SDL_Event event{};
        event.tfinger = {.type = type,
                         .fingerId = finger,
                         .x = at.x / window.pixel_size().x,
                         .y = at.y / window.pixel_size().y};
        SDL_PushEvent(&event);
        pass_on();
    }
};

TEST_CASE_METHOD(Arcade, "A controller alone takes a ticket, and signs in with it") {
    open();
    plug_in();
    push(SDL_CONTROLLER_BUTTON_A, 2);
    push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 3);
    push(SDL_CONTROLLER_BUTTON_A, 2);
    push(SDL_CONTROLLER_BUTTON_X);
    push(SDL_CONTROLLER_BUTTON_DPAD_LEFT, 3);
    push(SDL_CONTROLLER_BUTTON_A);
    push(SDL_CONTROLLER_BUTTON_Y);
    REQUIRE(scene() == "Your ticket");
    CHECK(accounts().all().at(0).name == "Ada");
    accounts().set_remembered(accounts().all().at(0).id, false);

    const Ticket ticket = issue("Bo").ticket;
    open();
    push(SDL_CONTROLLER_BUTTON_A);
    int column = 0;
    for (const char digit : ticket.digits()) {
        const int wanted = (digit - '1' + 10) % 10;
        push(wanted > column ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_DPAD_LEFT,
             std::abs(wanted - column));
        column = wanted;
        push(SDL_CONTROLLER_BUTTON_A);
    }
    push(SDL_CONTROLLER_BUTTON_Y);
    CHECK(scene() == "Pick an attraction");
}

TEST_CASE_METHOD(Arcade, "A controller plugged in mid-level wins it, and unplugging it pauses") {
    const Listing listing = play(diagonal_level);
    plug_in();
    tilt(SDL_CONTROLLER_AXIS_LEFTX, {0, 25'000, 17'000, 25'000, 0}); // A tremble is one step.
    tilt(SDL_CONTROLLER_AXIS_LEFTY, {0, 30'000, 0});
    CHECK(std::ranges::count(read(), "A", &Words::text) == 1);
    CHECK_FALSE(shows("Space"));

    unplug();
    CHECK(scene() == "Paused");
    plug_in();
    push(SDL_CONTROLLER_BUTTON_A);
    REQUIRE(scene() == "Diagonal");
    push(SDL_CONTROLLER_BUTTON_A);
    push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 2);
    push(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 2);
    push(SDL_CONTROLLER_BUTTON_A);
    CHECK(record(listing).best_time);
}

TEST_CASE_METHOD(Park, "A direction that is held repeats, after a wait") {
    Controllers controllers;
    SDL_Event event{};
    event.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                     .button = SDL_CONTROLLER_BUTTON_DPAD_UP,
                     .state = SDL_PRESSED};
    REQUIRE(controllers.translate(event, Instant{}).size() == 1);
    CHECK_FALSE(controllers.repeat(Instant{200ms}));
    CHECK(*controllers.repeat(Instant{400ms}).value().as<PadInput>() ==
          PadInput{PadButton::up, true, true});
    event.cbutton.type = SDL_CONTROLLERBUTTONUP;
    event.cbutton.state = SDL_RELEASED;
    REQUIRE(controllers.translate(event, Instant{410ms}).size() == 1);
    CHECK_FALSE(controllers.repeat(Instant{9s}));
}

TEST_CASE("Every action that a scene offers gets a button of its own") {
    const std::vector<KeyHint> hints{{Action::select},     {Action::confirm}, {Action::pencil},
                                     {Action::erase_back}, {Action::hint},    {Action::undo},
                                     {Action::redo},       {Action::restart}, {Action::back}};
    const PadLayout layout(hints);
    std::set<std::string_view> buttons;
    for (const KeyHint& hint : hints) {
        buttons.insert(layout.button_name(hint.action).value());
    }
    CHECK(buttons.size() == hints.size());
}

TEST_CASE_METHOD(Arcade, "A finger drags over a target, whatever a second finger does") {
    const Listing listing = play(diagonal_level);
    const SeenBoard board = SeenBoard::in(screenshot(), diagonal_board);
    touch(SDL_FINGERDOWN, 7, board.center_of(diagonal_target.start));
    touch(SDL_FINGERDOWN, 8, board.center_of({4, 0}));
    touch(SDL_FINGERMOTION, 7, board.center_of(diagonal_target.last()));
    touch(SDL_FINGERUP, 8, board.center_of({4, 0}));
    CHECK_FALSE(record(listing).best_time);
    touch(SDL_FINGERUP, 7, board.center_of(diagonal_target.last()));
    CHECK(record(listing).best_time);
}

} // namespace
} // namespace wonderland::test
