#include "engine/base/digest.hpp"
#include "engine/base/random.hpp"
#include "engine/daily/results.hpp"
#include "engine/games/registry.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/run/proof.hpp"
#include "support/catch.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono;
using Lines = std::vector<std::string>;

constexpr sys_days monday = 2026y / March / 9;

/// A mark for each day from `monday`, with `x` for one that was done. The last is today.
DailyStreak streak_of_marks(std::string_view marks) {
    std::set<sys_days> done;
    for (int index = 0; index < count_of(marks); ++index) {
        if (marks[index] == 'x') {
            done.insert(monday + days{index});
        }
    }
    return DailyStreak::of(done, monday + days{count_of(marks) - 1});
}

/// Lives through each day, and at a miss looks back over the six before it.
DailyStreak slow_streak(std::string_view marks) {
    DailyStreak streak;
    std::string so_far; // The marks since the streak began.
    for (int index = 0; index < count_of(marks); ++index) {
        const std::string recent = so_far.substr(std::max(count_of(so_far) - 6, 0));
        if (marks[index] == 'x') {
            so_far += 'x';
        } else if (index < count_of(marks) - 1) {
            const bool ends = so_far.empty() || recent.find('.') != std::string::npos;
            so_far = ends ? "" : so_far + '.';
        }
        streak.length = static_cast<int>(std::ranges::count(so_far, 'x'));
        streak.best = std::max(streak.best, streak.length);
    }
    return streak;
}

/// Stores plays as the game does, a minute apart.
struct Solver {
    DailyHistory history;
    WallTime now;

    void play(const DailyPuzzle& puzzle, Finish finish, bool on_time = true, bool relaxed = false) {
        now += 1min;
        for (const std::string& tag :
             final_daily_tags(daily_tags(puzzle, on_time), {puzzle.day}, relaxed)) {
            history.add(tag, finish, now);
        }
    }
    void solve(sys_days day, bool on_time = true) {
        for (const DailyPuzzle& puzzle : daily_page(day)) {
            play(puzzle, {true, 30s}, on_time);
        }
    }
};

/// Gives its par.
Millis check_daily_puzzle(const DailyPuzzle& puzzle) {
    CAPTURE(format_day(puzzle.day), puzzle.number);
    const Level level = puzzle.deal().value();
    CHECK(level.game == puzzle.game);
    CHECK(level.puzzle->is_timed());
    CHECK(level.puzzle->rating().difficulty == puzzle.difficulty);
    CHECK(level.puzzle->paper());
    CHECK(fit_screen(level));
    CHECK(prove_winnable(level));
    return level.medals().gold;
}

} // namespace

TEST_CASE("Each Daily can be won, shown and printed, and they grow through the week", "[daily]") {
    constexpr int week_count = 18; // After six, the kinds come round to the same weekdays.
    std::array<Millis, 7> totals{};
    for (int index = 0; index < week_count * 7; ++index) {
        Millis par{0};
        for (const DailyPuzzle& puzzle : daily_page(monday + days{index})) {
            par += check_daily_puzzle(puzzle);
        }
        CHECK(par <= 10min);
        totals[index % 7] += par;
    }
    CHECK(std::ranges::is_sorted(totals));
    CHECK(abs(totals[0] / week_count - 3min) < 20s);
}

TEST_CASE("A Daily has four games and a logic puzzle, and a week has eight games", "[daily]") {
    std::set<std::pair<const Game*, std::string_view>> kinds;
    for (sys_days start = monday; start < monday + weeks{50}; start += weeks{1}) {
        std::set<const Game*> in_week;
        for (sys_days day = start; day < start + weeks{1}; day += days{1}) {
            std::set<const Game*> in_day;
            for (const DailyPuzzle& puzzle : daily_page(day)) {
                in_day.insert(puzzle.game);
                kinds.emplace(puzzle.game, puzzle.kind);
            }
            CHECK(in_day.size() == 4);
            CHECK(in_day.contains(&latin_square) != in_day.contains(&four_colors));
            in_week.merge(in_day);
        }
        CHECK(in_week.size() == 8);
    }
    CHECK(kinds.size() == 16);
    for (int index = 0; index < daily_puzzles; ++index) {
        CHECK(daily_page(monday)[index].difficulty == Difficulty::easy);
        CHECK(daily_page(monday + days{6})[index].difficulty == Difficulty::hard);
    }
}

TEST_CASE("The boards and pars of each date's Daily never change", "[daily]") {
    const auto digest_of = [](sys_days first, int count) {
        std::string all;
        for (sys_days day = first; day < first + days{count}; day += days{1}) {
            const auto levels = deal_daily_page(day).value();
            for (const Level& level : levels) {
                all += content_id(level) + format_time(level.medals().gold);
            }
        }
        return digest(all);
    };
    CHECK(digest_of(1969y / December / 31, 1) == "3bc2e2d3058e5a7f0cc25e3cadc7f170");
    CHECK(digest_of(2028y / February / 29, 1) == "8f36133789405c9aa398fe2c081b978f");
    CHECK(digest_of(2027y / January / 4, 84) == "8e4ca478fdb28ca45ac17f45a3076732");
}

TEST_CASE("A Daily streak survives one missed day in any seven, and no more", "[daily]") {
    CHECK(streak_of_marks(".").length == 0);
    CHECK(streak_of_marks("xxx.").length == 3);
    CHECK(streak_of_marks("xxx..").length == 3);
    CHECK(streak_of_marks("xxx...").length == 0);
    CHECK(streak_of_marks("xxx...").best == 3);
    CHECK(streak_of_marks("x.xxxxxx.x").length == 8);
    CHECK(streak_of_marks("x.xxxxx.x").length == 1);
    CHECK(streak_of_marks("x.xxxxx.x").forgiven == std::set{monday + days{1}});
    CHECK(DailyStreak::of({monday, monday + days{1}}, monday).length == 1);
}

TEST_CASE("A Daily streak is what living through each day gives", "[daily]") {
    Random random("streaks");
    for (int round = 0; round < 2000; ++round) {
        std::string marks(1 + random.below(40), 'x');
        std::ranges::generate(marks, [&] { return random.chance(80) ? 'x' : '.'; });
        CAPTURE(marks);
        REQUIRE(streak_of_marks(marks).length == slow_streak(marks).length);
        REQUIRE(streak_of_marks(marks).best == slow_streak(marks).best);
    }
}

TEST_CASE("A Daily that was begun on its day is on time for an hour after it", "[daily]") {
    const sys_days tuesday = monday + days{1};
    CHECK(is_on_time(monday, {monday, 23h + 59min}, false));
    CHECK(is_on_time(monday, {tuesday, 59min}, true));
    CHECK_FALSE(is_on_time(monday, {tuesday, 0min}, false));
    CHECK_FALSE(is_on_time(monday, {tuesday, 1h}, true));
    CHECK_FALSE(is_on_time(monday, {tuesday + days{1}, 0min}, true));

    const Lines tags = daily_tags(daily_page(monday)[1], true);
    CHECK(tags == Lines{"daily 2026-03-09 2", "daily-today 2026-03-09 2"});
    CHECK(final_daily_tags(tags, {tuesday, 5min}, false) == tags);
    CHECK(final_daily_tags(tags, {tuesday, 9h}, true) ==
          Lines{"daily 2026-03-09 2", "daily-relaxed 2026-03-09 2"});
    CHECK(final_daily_tags({"night easy"}, {tuesday}, true) == Lines{"night easy"});
}

TEST_CASE("A Daily puzzle's first clear stands, and a late page mends no streak", "[daily]") {
    Solver solver;
    const DailyPuzzle first = daily_page(monday)[0];
    solver.play(first, {false, 5s});
    CHECK(solver.history.result(monday).solved() == 0);
    solver.play(first, {true, 90s});
    solver.play(first, {true, 9s}, true, true);
    CHECK(solver.history.result(monday).clears[0].value().figure() == "1:30");

    solver.solve(monday);
    solver.solve(monday + days{3});
    solver.solve(monday + days{1}, false);
    solver.solve(monday + days{2}, false);
    for (const char* tag : {"daily", "daily 2026-03-20 0", "daily 2026-03-20 5", "daily x 1",
                            "daily-other 2026-03-20 1"}) {
        solver.history.add(tag, {true, 1s}, {});
    }
    CHECK(solver.history.result(2026y / March / 20).solved() == 0);
    CHECK(solver.history.days_done() == 4);
    CHECK(solver.history.streak(monday + days{3}).length == 1);
}

TEST_CASE("A Daily's lines to share give each time against par", "[daily]") {
    auto levels = deal_daily_page(monday).value();
    for (Level& level : levels) {
        level.game = &zero_hunt;
        level.written_medals = Medals{40s, 60s, 100s};
    }
    const auto page = daily_page(monday);
    Solver solver;
    solver.solve(monday - days{1});
    solver.play(page[0], {true, 28'900ms});
    solver.play(page[1], {true, 40'999ms});
    solver.play(page[2], {true, 105s});
    Solver late = solver;
    solver.play(page[3], {true, 35s, true});
    CHECK(solver.history.share(monday, levels) ==
          Lines{"Wacky Wonderland Daily 2026-03-09", "★ Zero Hunt: 0:28, 0:12 under par",
                "★ Zero Hunt: 0:40, on par", "✓ Zero Hunt: 1:45, 1:05 over par",
                "✓ Zero Hunt: 0:35, shown a move", "Total 3:28, par 2:40. Streak 2."});

    late.play(page[3], {true, 35s}, false, true);
    const Lines lines = late.history.share(monday, levels);
    CHECK(Lines(lines.begin() + 4, lines.end()) == Lines{"✓ Zero Hunt: relaxed", "Played later."});
}

} // namespace wonderland::test
