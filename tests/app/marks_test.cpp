#include "app/park.hpp"
#include "platform/jobs.hpp"
#include "support/marked_class.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

struct Marking : Park {
    void drop_result(const Pupil& pupil) {
        drop(home().write(pupil.entry + ".result", result_text(pupil)));
    }
    void drop_three() {
        drop_result({.pace = 1500ms, .fumble = slips(2)});
        drop_result({.name = "Bo", .gives_up_at = 0});
        drop_result({.name = "Cy", .pace = 1s});
    }
    void open_with_a_class() {
        open();
        std::string thread;
        for (int index = 0; index < 30; ++index) {
            thread += result_text(pupil_of_class(index, 8), challenge);
        }
        go(go::Marks{.pasted = thread});
    }
    [[nodiscard]] Point place_of(std::string_view words) {
        const auto all = skim();
        const auto found =
            std::ranges::find_if(all, [&](const Words& each) { return each.text == words; });
        REQUIRE(found != all.end());
        return found->lettering.pixels.center();
    }

    Challenge challenge = sums_challenge(8);
};

TEST_CASE_METHOD(Marking, "Results dropped at the login make a table, whose cells open replays") {
    open();
    drop_three();
    REQUIRE(scene() == "Results table");
    CHECK(shows("3 results"));
    CHECK(shows("2 misses"));
    CHECK(shows("gave up 0:00.7"));

    click_on("By question");
    click_on("0:03.5"); // Ada's 8 × 7, where she began.
    REQUIRE(scene() == "Replay");
    CHECK(shows("Ada plays Sevens"));
    CHECK(shows("0:00.000 / 0:06.500"));
    press("Escape");
    press("Right");
    press("Return");
    CHECK(shows("0:03.500 / 0:06.500"));
    press("Escape");
    press("Down");
    press("Return"); // Bo left this one.
    CHECK(shows("Bo plays Sevens"));
    press("Escape");
    REQUIRE(scene() == "Results table");
    CHECK(shows("8 × 7"));
}

TEST_CASE_METHOD(Marking,
                 "The empty table says what to do, and takes a pasted thread a step at a time") {
    SlicedJobs jobs;
    use(jobs);
    open();
    go(go::ParkMenu{});
    click_on("Mark results");
    CHECK(shows("Drop the result files"));
    while (jobs.take_step()) { // The park's levels are read.
    }
    const std::string cut = result_link({.name = "Bo"}).substr(0, 90);
    send(Pasted{"Ada: " + result_link({}) + "\nBo: " + cut +
                "\nCy: " + result_link({.name = "Cy", .pace = 1s})});
    CHECK(stage().top().is_running());
    int steps = 0;
    while (jobs.take_step()) {
        ++steps;
    }
    CHECK(steps == 4);
    compose();
    CHECK(shows("2 results, 1 refused"));
    click_on("Refused: 1");
    CHECK(shows("after 'Bo:'"));
    CHECK(shows("cut short"));
}

TEST_CASE_METHOD(Marking, "The table is ranked, exported and practiced with one press each") {
    open();
    drop_three();
    CHECK(place_of("Ada").y < place_of("Cy").y);
    click_on("Sort by rank");
    CHECK(place_of("Cy").y < place_of("Ada").y);
    click_on("Hardest");
    CHECK(shows("1 of 3 missed it"));
    for (const char* button : {"CSV", "PDF", "Practice"}) {
        click_on(button);
        click_on("Done");
    }
    const auto files = files_in(home().path() / "prints");
    REQUIRE(files.size() == 3);
    CHECK(files[0].filename() == "tables-practice.pdf");
    CHECK_THAT(read_bytes(files[1]), mentions("\nCy,,1,1,2,,done,5,0,0,"));
    CHECK(read_bytes(files[2]).starts_with("%PDF"));
}

TEST_CASE_METHOD(Marking, "The table keeps through signing in, and then an entry can be raced") {
    open();
    drop_three();
    click_on("Cy");
    CHECK(shows("Sign in to race it"));
    press("Escape", 2);
    take_over();
    go(go::WorkshopMenu{});
    click_on("Mark results");
    click_on("Cy");
    click_on("Race it");
    let_play_run(3s);
    compose();
    CHECK(scene() == "Speedrun: Sevens");
    CHECK(shows("Rival"));
    press("Escape");
    click_on("Leave the run");
    REQUIRE(scene() == "Results table");
    press("N");
    CHECK(shows("Drop the result files"));
}

TEST_CASE_METHOD(Marking, "The far corner of a large table is reached by a controller") {
    open_with_a_class();
    CHECK_FALSE(shows("Zoë"));
    tap(PadButton::down, 40);
    tap(PadButton::right, 20);
    tap(PadButton::a);
    CHECK(shows("Zoë plays " + challenge.levels.back().title));
}

TEST_CASE_METHOD(Marking, "Upright, a finger drags the table without opening anything") {
    open_with_a_class();
    resize({360, 640});
    REQUIRE(shows("Ada"));
    using Phase = PointerInput::Phase;
    for (int drag = 0; drag < 8; ++drag) {
        send(PointerInput{Phase::press, {300, 500}, true, true});
        send(PointerInput{Phase::move, {200, 300}, true, true});
        send(PointerInput{Phase::release, {200, 300}, false, true});
    }
    CHECK(scene() == "Results table");
    CHECK_FALSE(shows("Ada"));
    CHECK_FALSE(shows("Total"));
    click_on("Zoë");
    CHECK(scene() == "A verified result");
}

} // namespace
} // namespace wonderland::test
