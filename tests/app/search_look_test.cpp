#include "app/park.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <string>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

TEST_CASE_METHOD(Park, "With reduced motion, a search's demonstration stands still", "[search]") {
    const bool is_reduced = GENERATE(false, true);
    play("tutorial: yes\nfind: 123\ngrid:\n1 2 3\n4 5 6\n7 8 9\n");
    preferences().reduced_motion = is_reduced;
    const auto bare_paper = [&] {
        const Screenshot frame = screenshot();
        return frame.count(night_theme().paper);
    };
    let_play_run(600ms);
    const int early = bare_paper();
    let_play_run(1s);
    CHECK((bare_paper() == early) == is_reduced);
}

TEST_CASE_METHOD(Park, "A long clue grows with the text, and the list scrolls instead",
                 "[search]") {
    std::string text = "game: word-search\nsize: 10\nfind:\n";
    for (const char* word : {"CLOCK", "COMB", "TOWEL", "ECHO", "PIANO", "RIVER", "STAMP", "EGG"}) {
        text += std::string(word) + " = Has hands but cannot clap\n";
    }
    play(text);
    preferences().text_percent = 200;
    const auto all = skim();
    const auto clue =
        std::ranges::find_if(all, [](const Words& words) { return words.text.starts_with("Has"); });
    REQUIRE(clue != all.end());
    CHECK(clue->lettering.size > type::label);
    CHECK(shows("More targets"));
}

} // namespace
} // namespace wonderland::test
