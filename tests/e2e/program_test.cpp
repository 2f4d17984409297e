#include "e2e/desktop.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "files/catalog.hpp"
#include "platform/clock.hpp"
#include "store/progress.hpp"
#include "store/store.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/small_levels.hpp"

#include <array>
#include <thread>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

const std::string hub = "Pick an attraction";

/// `wonderland play` on the diagonal level.
struct Trial : Desktop {
    TempFolder folder;
    SeenBoard board;

    Trial() {
        launch({"play", folder.write("diagonal.txt", diagonal_level)}, "Diagonal");
        board = find_board(diagonal_board);
    }

    [[nodiscard]] Point first() const { return board.center_of(diagonal_target.start); }
    [[nodiscard]] Point last() const { return board.center_of(diagonal_target.last()); }

    /// The time in the one line that the program must print.
    Millis cleared_time() {
        const std::string out = await_output();
        INFO(out);
        REQUIRE(out.starts_with("cleared "));
        const auto time = parse_time(trim(std::string_view(out).substr(8, out.size() - 9)));
        REQUIRE(time);
        REQUIRE(out == "cleared " + format_time(*time) + "\n");
        return *time;
    }

    void begin_drag() {
        move_to(first());
        hold_button();
        move_to(last());
    }

    /// Escape would drop a selection instead of pausing, and one would swallow the first click.
    void check_nothing_is_selected() {
        press("Escape");
        await("Paused");
        CHECK(program().out().empty());
        press("Escape");
        await("Diagonal");
        board = find_board(diagonal_board);
        click(first());
        click(last());
        CHECK(cleared_time() > 0ms);
    }
};

void back_to_hub(Desktop& desktop, const Game& game) {
    desktop.press("Escape");
    desktop.await(std::string(game.name));
    desktop.press("Escape");
    desktop.await(hub);
}

/// The program's resources, less one file.
void copy_resources_without(const fs::path& missing, const fs::path& to) {
    const fs::path from = fs::path(WONDERLAND_PROGRAM).parent_path() / "share/wonderland";
    for (const char* part : {"fonts", "assets"}) {
        fs::copy(from / part, to / part, fs::copy_options::recursive);
    }
    REQUIRE(fs::remove(to / missing));
}

} // namespace

TEST_CASE("A newcomer takes a ticket, clears a search and a trail, and finds both saved later") {
    const Catalog catalog(std::array{source_path("levels")});
    const auto& searches = catalog.packs_of(numbers_search).front()->levels;
    const auto& trails = catalog.packs_of(memory_trail).front()->levels;
    const auto trail = std::ranges::find_if(
        trails, [](const Listing& listing) { return is_predictable(*listing.level); });
    REQUIRE(trail != trails.end());

    Desktop desktop;
    desktop.launch({}, "Ticket booth");
    desktop.type("Ada");
    desktop.press("Return");
    desktop.await("Your ticket");
    desktop.press("Tab", 2);
    desktop.press("Return");
    std::string number;
    REQUIRE(eventually([&] { return !(number = desktop.clipboard()).empty(); }));
    REQUIRE(Ticket::parse(number));
    // Not remembered, so that only the number can let her back in.
    desktop.press("Tab", 2);
    desktop.press("Return");
    desktop.await(hub);

    desktop.press("Return");
    desktop.await("Numbers Search");
    desktop.press("Return");
    desktop.await(searches[0].title);
    win_by_dragging(desktop, *searches[0].level);
    desktop.await("Results");
    back_to_hub(desktop, numbers_search);

    desktop.press("Tab");
    desktop.press("Return");
    desktop.await("Memory Trail");
    desktop.press("Tab", static_cast<int>(trail - trails.begin()));
    desktop.press("Return");
    desktop.await(trail->title);
    win_by_keyboard(desktop, *trail->level);
    desktop.press("Return");
    desktop.await("Results");
    REQUIRE(desktop.program().stop() == 0);

    desktop.launch({}, "Sign in");
    std::ranges::replace(number, ' ', '-');
    desktop.type(number);
    desktop.press("Return");
    desktop.await(hub);
    // The list opens at the first level that she has yet to clear.
    desktop.press("Return");
    desktop.await("Numbers Search");
    desktop.press("Return");
    desktop.await(searches[1].title);

    Database database = open_store(desktop.home().path());
    const Progress progress(database, Accounts(database).find("Ada").value().id);
    CHECK(progress.record(searches[0].content_id).best_time > 0ms);
    CHECK(progress.record(trail->content_id).best_time > 0ms);
    CHECK_FALSE(progress.record(searches[1].content_id).is_cleared());
}

TEST_CASE("A limit on the size of files is reported as a full disk") {
    const TempFolder home;
    if (GENERATE(false, true)) {
        std::ignore = open_store(home.path());
    }
    Process program({"sh", "-c", "ulimit -f 8; exec \"$0\" account issue Ada", WONDERLAND_PROGRAM},
                    isolated(home.path()));
    CHECK(program.wait() == 1);
    CHECK(program.err().find("the disk is full") != std::string::npos);
    CHECK(program.out().empty());
}

TEST_CASE("A test play prints its time however the target is selected, and saves nothing") {
    Trial trial;
    SECTION("by a drag from its start") {
        trial.drag(trial.board, diagonal_target);
    }
    SECTION("by a drag from its end") {
        trial.drag(trial.board, diagonal_target.reversed());
    }
    SECTION("by a drag that wanders through the cells beside it") {
        const float cell = trial.board.cell_size();
        trial.move_to(trial.first() + Point{0.3F, -0.2F} * cell);
        trial.hold_button();
        for (const Point offset : {Point{0.9F, 0.2F}, {0.6F, 1.4F}, {1.9F, 1.2F}, {1.7F, 2.3F}}) {
            trial.move_to(trial.first() + offset * cell);
        }
        trial.release_button();
    }
    SECTION("by a click on each end") {
        trial.click(trial.first());
        trial.click(trial.last());
    }
    SECTION("by the keyboard alone") {
        Cell cursor;
        key_in(trial, drag_move(diagonal_target), cursor);
    }
    CHECK(trial.cleared_time() > 0ms);
    trial.await("Results");
    trial.press("Escape");
    CHECK(trial.program().wait() == 0);
    CHECK(fs::is_empty(trial.home().path()));
}

TEST_CASE_METHOD(Trial,
                 "Saving the file reloads a test play, and an error shows until it is mended") {
    folder.write("diagonal.txt", "title: Diagonal\ngrid:\n1 2\n3\nfind: 12\n");
    await("Broken level");
    constexpr std::string_view mended = "title: Mended\ngrid:\n1 2\n3 4\nfind: 14\n";
    folder.write("diagonal.txt", mended);
    await("Mended");
    win_by_dragging(*this, level_of(mended));
    CHECK(cleared_time() > 0ms);
}

TEST_CASE_METHOD(Trial, "Letting go outside the window leaves no selection") {
    begin_drag();
    move_to({2, 2});
    release_button();
    move_to(last());
    check_nothing_is_selected();
}

TEST_CASE_METHOD(Trial, "Losing the focus in a drag pauses, and leaves no selection") {
    begin_drag();
    take_focus_away();
    await("Paused");
    release_button();
    give_focus();
    press("Escape");
    await("Diagonal");
    check_nothing_is_selected();
}

TEST_CASE_METHOD(Trial, "Resizing the window in a drag leaves no selection") {
    begin_drag();
    resize(1000, 600);
    board = find_board(diagonal_board, board.sheet);
    move_to(last());
    release_button();
    check_nothing_is_selected();
}

TEST_CASE("The timer follows real time and leaves out a pause") {
    // The bounds come from the test's own clock, so they hold however slow the machine is.
    const Instant launched = clock_now();
    Trial trial;
    const Instant running = clock_now();
    std::this_thread::sleep_for(1s);
    const Millis surely_played = clock_now() - running;
    trial.press("Escape");
    trial.await("Paused");

    // Longer than all that came before, so that a timer which counted it could not pass.
    const Millis pause = clock_now() - launched + 500ms;
    std::this_thread::sleep_for(pause);
    trial.press("Escape");
    trial.await("Diagonal");
    trial.drag(trial.board, diagonal_target);

    const Millis time = trial.cleared_time();
    CHECK(time >= surely_played);
    CHECK(time <= clock_now() - launched - pause);
}

TEST_CASE("With no display the program says so and fails") {
    const TempFolder home;
    Process program({WONDERLAND_PROGRAM}, isolated(home.path()));
    CHECK(program.wait() == 1);
    CHECK_THAT(program.err(), mentions("there is no display"));
}

TEST_CASE("A missing font or picture is named, and the program fails") {
    const auto [kind, file] = GENERATE(std::pair("font", "fonts/timer.ttf"),
                                       std::pair("picture", "assets/art/wacky.svg"));
    const TempFolder resources;
    copy_resources_without(file, resources.path());
    const Desktop desktop;
    Environment environment = desktop.environment();
    environment["WONDERLAND_RESOURCES"] = resources.path().string();

    Process program({WONDERLAND_PROGRAM}, environment);
    CHECK(program.wait() == 1);
    CHECK_THAT(program.err(), mentions(fmt::format("can't load the {} {}", kind,
                                                   (resources.path() / file).string())));
}

} // namespace wonderland::test
