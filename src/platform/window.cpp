#include "platform/window.hpp"

#include "engine/base/range.hpp"
#include "platform/clock.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <utility>

namespace wonderland {
namespace {

constexpr SDL_Point usual_size{1280, 720};
constexpr SDL_Point smallest_size{360, 480};

std::optional<WindowChange> change_of(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        return WindowChange::focus_lost;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return WindowChange::focus_gained;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        return WindowChange::resized;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
        return WindowChange::exposed;
    default:
        return std::nullopt;
    }
}

bool has_real_vsync(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE) != 0) {
        return false;
    }
    return !std::string_view(info.name).starts_with("opengl") || SDL_GL_GetSwapInterval() != 0;
}

/// Shortcuts go by Latin letters. A key with a letter of another script, as on a Russian or a Greek
/// layout, stands for the one that a US keyboard has in its place.
SDL_Keycode latin_keycode(const SDL_Keysym& key) {
    constexpr Range greek_and_beyond{0x370, 0x10FFFF};
    constexpr Range more_latin{0x1E00, 0x1EFF};
    const bool is_other_script =
        greek_and_beyond.contains(key.sym) && !more_latin.contains(key.sym);
    return is_other_script && Range{SDL_SCANCODE_A, SDL_SCANCODE_Z}.contains(key.scancode)
               ? SDLK_a + (key.scancode - SDL_SCANCODE_A)
               : key.sym;
}

Key key_of(const SDL_KeyboardEvent& event) {
    return {.scancode = event.keysym.scancode,
            .keycode = latin_keycode(event.keysym),
            .shift = (event.keysym.mod & KMOD_SHIFT) != 0,
            .control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
            .down = event.state == SDL_PRESSED,
            .repeat = event.repeat != 0};
}

/// Some systems report AltGr, which types, as Ctrl and Alt.
bool is_shortcut(const SDL_KeyboardEvent& event) {
    const Key key = key_of(event);
    return key.down && key.control && (event.keysym.mod & (KMOD_ALT | KMOD_MODE)) == 0;
}

} // namespace

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    const std::string no_display =
        "there is no display to open the game on: run it from a desktop. "
        "The other commands, such as check and solve, need none";
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw_sdl_error(no_display);
    }
    // Finding no display, SDL falls back on a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((driver == "offscreen" || driver == "dummy") &&
        (asked_for == nullptr || driver != asked_for)) {
        SDL_Quit();
        throw std::runtime_error(no_display);
    }
}

Window::Window() {
    SDL_Rect screen{0, 0, usual_size.x, usual_size.y};
    if (SDL_Rect usable; SDL_GetDisplayUsableBounds(0, &usable) == 0) {
        screen = usable;
    }
    // Nothing here has depth, and with no depth buffer Mesa skips pixels that are painted over.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window_.reset(
        SDL_CreateWindow("Wacky Wonderland", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         std::min(usual_size.x, screen.w), std::min(usual_size.y, screen.h),
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (!window_) {
        throw_sdl_error("can't open a window");
    }
    SDL_SetWindowMinimumSize(window_.get(), smallest_size.x, smallest_size.y);
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    if (!renderer_) {
        renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
    }
    if (!renderer_) {
        throw_sdl_error("can't draw in the window");
    }
    if (!has_real_vsync(renderer_.get())) {
        // SDL would imitate it by sleeping after each frame, when it should be reading input.
        SDL_RenderSetVSync(renderer_.get(), 0);
    }
    // Shown only now, because making the renderer may replace the window.
    SDL_ShowWindow(window_.get());
    accept_text(false);
}

Point Window::pixel_size() const {
    SDL_Point size{1, 1};
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    return {to_float(std::max(size.x, 1)), to_float(std::max(size.y, 1))};
}

Millis Window::frame_interval() const {
    constexpr int usual_rate = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Millis{1000 / (mode.refresh_rate > 0 ? mode.refresh_rate : usual_rate)};
}

Point Window::to_pixels(int x, int y) const {
    SDL_Point size{1, 1};
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    return Point{to_float(x), to_float(y)} * (pixel_size().x / to_float(std::max(size.x, 1)));
}

bool Window::is_hidden() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::accept_controllers() {
    if (!controllers_) {
        controllers_.emplace();
    }
}

std::optional<Input> Window::wait_for_input(Instant deadline) {
    while (waiting_.empty()) {
        const Instant began = clock_now();
        if (auto repeated = controllers_ ? controllers_->repeat(began) : std::nullopt) {
            return repeated;
        }
        const Instant until = std::min(
            deadline, controllers_ ? controllers_->next_repeat().value_or(deadline) : deadline);
        if (SDL_Event event;
            SDL_WaitEventTimeout(
                &event, static_cast<int>(std::max(until - began, Millis{0}).count())) != 0) {
            take(event);
        } else if (until == deadline) {
            drained_at_ = std::max(began, std::min(deadline, clock_now()));
            return std::nullopt;
        }
    }
    Input input = std::move(waiting_.front());
    waiting_.pop_front();
    input.doubt = std::max(input.at - drained_at_, Millis{0});
    return input;
}

std::optional<Input> Window::doze(Instant deadline) {
    // With a controller plugged in, SDL would wake every millisecond to ask it.
    constexpr Uint32 nap = 25;
    while (controllers_ && controllers_->any() && clock_now() < deadline) {
        if (auto input = wait_for_input(clock_now())) {
            return input;
        }
        SDL_Delay(nap);
    }
    return wait_for_input(deadline);
}

void Window::take(const SDL_Event& event) {
    // SDL's stamp is on its own clock, which wraps, so only the event's age is taken from it.
    const Instant at =
        clock_now() - Millis{static_cast<Uint32>(SDL_GetTicks() - event.common.timestamp)};
    if (auto input = translate(event, at)) {
        waiting_.push_back(std::move(*input));
    } else if (controllers_) {
        std::ranges::move(controllers_->translate(event, at), std::back_inserter(waiting_));
    }
}

std::optional<Input> Window::translate(const SDL_Event& event, Instant at) {
    using Phase = PointerInput::Phase;
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        is_shortcut_ = is_shortcut(event.key);
        return Input{at, key_of(event.key)};
    case SDL_TEXTINPUT:
        // X11 types a letter of another script even while Ctrl is held.
        if (is_shortcut_) {
            break;
        }
        return Input{at, TextInput{event.text.text}};
    case SDL_MOUSEMOTION:
        // A window that opens under a resting mouse is told so, which must not move a cursor.
        if (event.motion.xrel == 0 && event.motion.yrel == 0 && event.motion.state == 0) {
            break;
        }
        return Input{at, PointerInput{Phase::move, to_pixels(event.motion.x, event.motion.y),
                                      (event.motion.state & SDL_BUTTON_LMASK) != 0}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (const bool down = event.button.state == SDL_PRESSED;
            event.button.button == SDL_BUTTON_LEFT) {
            return Input{at, PointerInput{down ? Phase::press : Phase::release,
                                          to_pixels(event.button.x, event.button.y), down}};
        }
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        // A laptop's touchpad reports fingers too, but it moves the mouse.
        if (const auto kind = SDL_GetTouchDeviceType(event.tfinger.touchId);
            kind != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
            kind != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
            const auto pointer = touch_.translate(event.tfinger, pixel_size());
            return pointer ? std::optional(Input{at, *pointer}) : std::nullopt;
        }
        break;
    case SDL_MOUSEWHEEL:
        return Input{at, ScrollInput{-event.wheel.y}};
    case SDL_DROPFILE:
        return Input{at, FileDropped{SdlString(event.drop.file).get()}};
    case SDL_DROPTEXT:
        return Input{at, Pasted{SdlString(event.drop.file).get()}};
    case SDL_WINDOWEVENT:
        if (const auto change = change_of(event.window)) {
            return Input{at, *change};
        }
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        return Input{at, WindowChange::textures_lost};
    case SDL_QUIT:
        return Input{at, WindowChange::close};
    default:
        break;
    }
    return std::nullopt;
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::set_icon(SDL_Surface& icon) {
    SDL_SetWindowIcon(window_.get(), &icon);
}

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(fullscreen_, fullscreen) != fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::accept_text(bool wanted) {
    if (wanted != (SDL_IsTextInputActive() == SDL_TRUE)) {
        wanted ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

} // namespace wonderland
