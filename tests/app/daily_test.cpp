#include "app/park.hpp"
#include "engine/base/text.hpp"
#include "files/listing.hpp"
#include "platform/clipboard.hpp"
#include "scenes/daily/scenes.hpp"
#include "scenes/daily/status.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/daily_plays.hpp"
#include "support/keyboard_player.hpp"
#include "support/mentions.hpp"
#include "support/scoped_variable.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono;

constexpr sys_days past_day = 2025y / March / 12;

/// A time zone, for as long as it lives.
class Zone {
public:
    explicit Zone(minutes east) { move(east); }
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;
    ~Zone() {
        variable_.reset();
        tzset();
    }

    void move(minutes east) {
        variable_.emplace("TZ", fmt::format("XXX{}{}:{:02}", east > 0min ? '-' : '+',
                                            abs(east) / 1h, (abs(east) % 1h).count()));
        tzset();
    }

private:
    std::optional<ScopedVariable> variable_;
};

/// A new player, whose clock can be set to any time near a midnight by moving their time zone.
struct DailyPlayer : Park {
    sys_days tomorrow = round<days>(wall_time_now());
    sys_days day = tomorrow - days{1};
    Zone zone{0min};

    DailyPlayer() {
        set_clock(-2h);
        enter();
    }

    void set_clock(minutes from_midnight) {
        zone.move(tomorrow + from_midnight - floor<minutes>(wall_time_now()));
    }
    void solve(sys_days date, const std::vector<int>& numbers) {
        add_daily_clears(database(), player().id, date, numbers);
    }
    /// The first puzzle, which must have just opened.
    void win_search(sys_days date) {
        win_by_keyboard(*this, daily_page(date)[0].deal().value());
        press("Return");
    }
    [[nodiscard]] DailyResult result(sys_days date) {
        return daily_history({database(), player().id}).result(date);
    }
    [[nodiscard]] DailyStatus status() { return daily_status({database(), player().id}); }
    [[nodiscard]] bool hears_finale() {
        skim();
        return std::ranges::count(take_cues(), Sound::finale, &Cue::sound) > 0;
    }
};

} // namespace

TEST_CASE("The player's day turns at their own midnight", "[daily]") {
    const WallTime moment = past_day + 11h + 30min;
    Zone zone(13h);
    CHECK(local_time(moment).day == past_day + days{1});
    CHECK(local_time(moment).since_midnight == 30min);
    zone.move(-12h);
    CHECK(local_time(moment).day == past_day - days{1});
    zone.move(5h + 45min);
    CHECK(local_time(moment).since_midnight == 17h + 15min);
}

TEST_CASE("Finishing the Daily shows a result to copy, which stands for good", "[daily]") {
    DailyPlayer park;
    park.solve(park.day - days{1}, {1, 2, 3, 4});
    park.solve(park.day, {2, 3, 4});
    park.go(go::Daily{});
    CHECK(park.shows("3 of 4 solved"));
    park.press("Return");
    park.let_play_run(5min);
    park.win_search(park.day);
    REQUIRE(park.scene() == "The Daily");
    CHECK(park.hears_finale());
    CHECK(park.shows("2-day streak"));
    const DailyStatus status = park.status();
    CHECK(std::array{status.solved, status.streak, status.best_streak, status.days_done} ==
          std::array{4, 2, 2, 2});

    park.press("Return");
    const std::string copied = clipboard_text();
    CHECK_THAT(copied, mentions(format_day(park.day)) && mentions(": 5:0") && mentions("Streak 2"));
    for (const std::string_view line : split(copied, "\n")) {
        CHECK(park.shows(line));
    }

    park.click_on(daily_page(park.day)[0].game->name);
    park.win_search(park.day);
    CHECK_FALSE(park.hears_finale());
    park.come_back();
    park.go(go::Daily{});
    park.skim();
    copy_to_clipboard("other");
    park.click_on("Copy");
    CHECK(clipboard_text() == copied);
}

TEST_CASE("Leaving a Daily puzzle, or a kill, takes back no time and no hint", "[daily]") {
    DailyPlayer park;
    park.go(go::Daily{});
    park.press("Return");
    park.let_play_run(2min);
    park.press("H", 3);
    park.press("Escape");
    CHECK_FALSE(park.shows("Restart"));
    park.click_on("Leave the level");
    park.click_on("Resume");
    park.press("Escape");
    park.let_play_run(1min);
    park.skim();

    park.come_back();
    park.go(go::Daily{});
    park.press("Return");
    REQUIRE(park.scene() == "Paused");
    park.press("Escape");
    park.win_search(park.day);
    const DailyClear clear = park.result(park.day).clears[0].value();
    CHECK(clear.time >= 3min + 2 * help::nudge_cost);
    CHECK(clear.assisted);
    CHECK(clear.on_time);
    park.press("Return");
    CHECK_THAT(park.scene(), mentions(std::string(daily_page(park.day)[1].game->name)));
}

TEST_CASE("Restarting a Daily puzzle wipes its moves and keeps its clock", "[daily]") {
    DailyPlayer park;
    park.solve(past_day, {1, 2, 3});
    park.go(go::Daily{past_day});
    park.press("Return");
    const auto symbols = [&] { return park.skim().size(); };
    const auto untouched = symbols();
    const auto fill_in = [&] {
        for (int step = 0; step < 6; ++step) {
            park.type("1");
            park.press("Right");
        }
        park.let_play_run(1min);
        REQUIRE(symbols() > untouched);
    };

    fill_in();
    park.hold("R");
    park.let_play_run(1s);
    park.release("R");
    park.let_play_run(9s);
    CHECK(symbols() == untouched);
    CHECK(park.shows("1:10"));

    park.press("Down");
    park.press("Left", 6);
    fill_in();
    park.press("Escape");
    park.click_on("Restart (keeps your time)");
    park.let_play_run(10s);
    CHECK(symbols() == untouched);
    CHECK(park.shows("2:20"));
}

TEST_CASE("A relaxed Daily counts, and shows no time", "[daily]") {
    DailyPlayer park;
    park.preferences().relaxed = true;
    park.solve(park.day, {2, 3, 4});
    park.go(go::Daily{});
    park.press("Return");
    park.win_search(park.day);
    CHECK(park.shows(": relaxed"));
    CHECK_FALSE(park.shows("Total"));
    CHECK(park.status().streak == 1);
}

TEST_CASE("An open Daily turns at midnight, unless its page was begun", "[daily]") {
    DailyPlayer park;
    const bool is_begun = GENERATE(false, true);
    park.go(go::Daily{});
    if (is_begun) {
        park.press("Return");
        park.press("Escape");
        park.click_on("Leave the level");
    }
    park.set_clock(10min);
    CHECK(park.shows(name_of_day(is_begun ? park.day : park.tomorrow)));
    park.set_clock(70min);
    CHECK(park.shows(name_of_day(park.tomorrow)));
}

TEST_CASE("A Daily that is finished just after midnight keeps the streak", "[daily]") {
    DailyPlayer park;
    const minutes late = GENERATE(20min, 90min);
    park.solve(park.day, {2, 3, 4});
    park.set_clock(10min);
    park.go(go::Daily{});
    CHECK(park.shows(name_of_day(park.tomorrow)));
    park.click_on("Finish yesterday's");
    park.press("Return");
    park.set_clock(late);
    park.win_search(park.day);
    CHECK(park.shows(name_of_day(park.day)));
    CHECK(park.shows(late < daily_grace ? "Streak 1." : "Played later."));
}

TEST_CASE("The Daily's calendar opens past days by every device, for no streak", "[daily]") {
    DailyPlayer park;
    park.solve(past_day, {2, 3, 4});
    park.go(go::Daily{2025y / April / 20});
    SECTION("mouse") {
        park.send(ScrollInput{.notches = -1});
        park.click_on("12");
    }
    SECTION("keyboard") {
        park.press("PageUp");
        park.press("Tab", 4 + 2 + 2 + 11);
        park.press("Return");
    }
    SECTION("controller") {
        park.tap(PadButton::left_trigger);
        park.tap(PadButton::right, 3);
        park.tap(PadButton::down, 4);
        park.tap(PadButton::left, 4);
        park.tap(PadButton::a);
    }
    REQUIRE(park.shows(name_of_day(past_day)));
    park.press("Return");
    park.win_search(past_day);
    CHECK(park.status().days_done == 1);
    CHECK(park.status().best_streak == 0);
    park.press("Y");
    CHECK(park.shows(name_of_day(park.day)));
    park.go(go::Daily{park.tomorrow});
    CHECK(park.shows(name_of_day(park.day)));
}

TEST_CASE("daily writes the window's boards, to be printed, and overwrites nothing", "[daily]") {
    const DailyPlayer park;
    const auto folder = park.home().path() / "page";
    REQUIRE(run_command({"daily", "--out", folder}).status == 0);
    const auto files = files_in(folder);
    const auto levels = deal_daily_page(park.day).value();
    CHECK(map_to_vector(files, [](const auto& file) { return list_level(file).content_id; }) ==
          map_to_vector(levels, content_id));
    CHECK_THAT(run_command({"print", folder, "-o", park.home().path() / "page.pdf"}).out,
               mentions("4 puzzles"));

    const std::vector<std::string> again{"daily", format_day(park.day), "--out", folder};
    CHECK(run_command(again).status == 0);
    std::filesystem::remove(files[0]);
    park.home().write(files[3], "mine");
    CHECK_THAT(run_command(again).err, mentions("already exists"));
    CHECK(read_bytes(files[3]) == "mine");
    CHECK(files_in(folder).size() == 3);

    CHECK_THAT(run_command({"daily", "--out", files[3]}).err, mentions("can't write"));
    for (const char* date : {"2026-02-30", "2026-3-9", "tomorrow"}) {
        const CommandResult refused = run_command({"daily", date, "--out", folder});
        CHECK(refused.status == 2);
        CHECK_THAT(refused.err, mentions("YYYY-MM-DD"));
    }
}

} // namespace wonderland::test
