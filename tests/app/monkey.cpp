#include "app/monkey.hpp"

#include "platform/clipboard.hpp"

#include <array>

namespace wonderland::test {
namespace {

using Phase = PointerInput::Phase;

constexpr std::array usual_keys{SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,   SDL_SCANCODE_SPACE,
                                SDL_SCANCODE_SPACE,  SDL_SCANCODE_SPACE,    SDL_SCANCODE_UP,
                                SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,     SDL_SCANCODE_LEFT,
                                SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RIGHT,    SDL_SCANCODE_TAB,
                                SDL_SCANCODE_H,      SDL_SCANCODE_BACKSPACE};
constexpr std::array shortcuts{SDL_SCANCODE_A, SDL_SCANCODE_C, SDL_SCANCODE_V, SDL_SCANCODE_X,
                               SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_S, SDL_SCANCODE_P};
constexpr std::array odd_texts{
    "4 2", "-.",  "é",    "%s%n", "##",      "<&>\"",   "../",
    "=1",  "Жук", "数字", "🎪",   "e\u0301", "\x1b[2J", "99999999999999999999"};
constexpr std::array window_sizes{Point{640, 480}, Point{800, 600}, Point{1000, 480},
                                  Point{640, 720}, Point{333, 211}, Park::size};

} // namespace

void Monkey::act() {
    // Now and then it walks away, so that countdowns end and the window comes to rest.
    park_.let_play_run(Millis{random_.below(random_.chance(1) ? 60'000 : 500)});
    if (const int roll = random_.below(1000); roll < 420) {
        press_key();
    } else if (roll < 560) {
        type();
    } else if (roll < 660) {
        press_pad();
    } else if (roll < 990) {
        use_mouse();
    } else {
        meddle();
    }
    if (park_.is_open() && random_.chance(30)) {
        run_frame();
    }
}

void Monkey::send(decltype(Input::what) what) {
    if (park_.is_open()) {
        park_.send(std::move(what));
        ++sent_;
    }
    // It must never connect to a port that it happens to have typed.
    park_.preferences().livesplit = false;
}

/// Presses the key, may hold it until it repeats, and seldom forgets to let go.
void Monkey::strike(Key key) {
    key.keycode = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.scancode));
    key.down = true;
    send(key);
    while (random_.chance(10)) {
        park_.let_play_run(Millis{300});
        key.repeat = true;
        send(key);
    }
    if (random_.chance(95)) {
        key.down = key.repeat = false;
        send(key);
    }
}

void Monkey::press_key() {
    Key key{.shift = random_.chance(8)};
    if (const int roll = random_.below(100); roll < 68) {
        key.scancode = random_.pick(usual_keys);
    } else if (roll < 71) {
        key.scancode = SDL_SCANCODE_ESCAPE;
    } else if (roll < 78) {
        key.scancode = random_.pick(shortcuts);
        key.control = true;
    } else {
        key.scancode = static_cast<SDL_Scancode>(random_.below(SDL_SCANCODE_APPLICATION));
        key.control = random_.chance(10);
    }
    strike(key);
}

void Monkey::type() {
    const auto scancode =
        static_cast<SDL_Scancode>(random_.chance(70) ? SDL_SCANCODE_1 + random_.below(10)
                                                     : SDL_SCANCODE_A + random_.below(26));
    const bool gives_text = park_.stage().wants_text();
    strike({.scancode = scancode});
    if (gives_text) {
        const auto character = static_cast<char>(SDL_GetKeyFromScancode(scancode));
        send(TextInput{random_.chance(15) ? random_.pick(odd_texts) : std::string(1, character)});
    }
}

void Monkey::press_pad() {
    constexpr int buttons = 16;
    const auto button = static_cast<PadButton>(random_.below(buttons));
    send(PadInput{button, true, random_.chance(10)});
    if (random_.chance(95)) {
        send(PadInput{button, false});
    }
}

void Monkey::point(Phase phase, Point at) {
    pointer_ = at;
    held_ = phase == Phase::move ? held_ : phase == Phase::press;
    send(PointerInput{phase, at, held_});
}

void Monkey::click(Point at) {
    if (random_.chance(50)) { // A finger comes down without having moved there.
        point(Phase::move, at);
    }
    point(Phase::press, at);
    point(Phase::release, at);
}

void Monkey::drag() {
    point(Phase::press, somewhere_likely());
    const Point stride{to_float(random_.within({-1, 1}) * 40),
                       to_float(random_.within({-1, 1}) * 40)};
    for (int step = random_.below(6); step >= 0; --step) {
        point(Phase::move, pointer_ + stride);
    }
    if (random_.chance(90)) {
        point(Phase::release, pointer_);
    }
}

void Monkey::use_mouse() {
    if (const int roll = random_.below(100); roll < 50) {
        click(somewhere_likely());
    } else if (roll < 70) {
        drag();
    } else if (roll < 85) {
        point(Phase::move, anywhere());
    } else if (roll < 90) {
        point(held_ ? Phase::release : Phase::press, pointer_);
    } else {
        send(ScrollInput{static_cast<int>(random_.within({-4, 4}))});
    }
}

/// What the desktop does to a window.
void Monkey::meddle() {
    if (const int roll = random_.below(100); roll < 45) {
        send(random_.pick(std::array{WindowChange::focus_lost, WindowChange::focus_gained,
                                     WindowChange::exposed}));
    } else if (roll < 60) {
        copy_to_clipboard(random_.chance(50) ? random_.pick(odd_texts)
                                             : read_bytes(random_.pick(files_)));
    } else if (roll < 75) {
        const std::filesystem::path file = random_.pick(files_);
        send(FileDropped{random_.chance(15) ? file.parent_path() : file});
    } else if (roll < 90) {
        window_ = random_.pick(window_sizes);
        park_.set_size(window_);
        send(WindowChange::resized);
    } else if (roll < 98) {
        change_look();
    } else {
        send(WindowChange::textures_lost);
    }
}

void Monkey::change_look() {
    Preferences& preferences = park_.preferences();
    preferences.theme = static_cast<ThemeName>(random_.below(count_of(theme_names)));
    preferences.text_percent = random_.pick(std::array{100, 100, 150, 200});
    preferences.dyslexic_font = random_.chance(25);
    preferences.reduced_motion = random_.chance(25);
    preferences.relaxed = random_.chance(25);
    send(WindowChange::exposed);
}

/// Filling pixels is slow, so most frames are only updated or composed.
void Monkey::run_frame() {
    park_.stage().update(park_.now());
    park_.take_cues().clear();
    if (!park_.is_open()) {
        return;
    }
    if (const int roll = random_.below(1000); roll < 4) {
        park_.draw();
    } else if (roll < 200) {
        park_.compose();
    } else if (roll < 400) {
        words_.clear();
        for (const auto& [text, lettering] : park_.skim()) {
            words_.push_back(lettering.pixels.center());
        }
    }
}

/// In the window, or a little outside it.
Point Monkey::anywhere() {
    const auto share = [&] { return to_float(random_.within({-50, 1050})) / 1000; };
    return {window_.x * share(), window_.y * share()};
}

Point Monkey::somewhere_likely() {
    if (!words_.empty() && random_.chance(50)) {
        return random_.pick(words_);
    }
    const Point first = anywhere();
    return (first + anywhere()) * 0.5F;
}

} // namespace wonderland::test
