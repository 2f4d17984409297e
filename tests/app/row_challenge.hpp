#pragma once

#include "app/park.hpp"
#include "engine/challenge/challenge.hpp"
#include "support/level_text.hpp"

#include <algorithm>

namespace wonderland::test {

/// Levels of one row, on which 123 and then 456 are to be found.
inline Challenge row_challenge(int levels = 2) {
    Challenge challenge{.title = "Class 4B <b>%s", .seed = "s"};
    for (int number = 1; number <= levels; ++number) {
        challenge.add(level_of(
            fmt::format("title: Row {}\ngrid:\n1234567\n8989898\nfind: 123, 456", number)));
    }
    return challenge;
}

/// Drops its file on the window.
inline void open_challenge(Park& park, const Challenge& challenge) {
    park.drop(park.home().write("set.challenge", write_challenge(challenge)));
}

inline void start_as(Park& park, const std::string& name) {
    park.type(name);
    park.press("Return");
}

/// Drags between two of the board's digits, after this long.
inline void drag_digits(Park& park, std::string_view from, std::string_view to, Millis after) {
    const auto all = park.skim();
    const auto place_of = [&](std::string_view digit) {
        return std::ranges::find(all, digit, &Words::text)->lettering.pixels.center();
    };
    park.let_play_run(after);
    park.move_to(place_of(from));
    park.hold_button();
    park.move_to(place_of(to));
    park.release_button();
}

/// Makes both finds, a second apart, and waits for the next screen.
inline void clear_row(Park& park) {
    drag_digits(park, "1", "3", Millis{1000});
    drag_digits(park, "4", "6", Millis{1000});
    park.let_play_run(Millis{5000});
    park.compose();
}

} // namespace wonderland::test
