#pragma once

#include "platform/local_time.hpp"
#include "support/stored.hpp"

namespace wonderland::test {

/// Stores a clear of each of these puzzles of the day's page, by number, with no board dealt.
inline void add_daily_clears(Database& database, AccountId account, std::chrono::sys_days day,
                             const std::vector<int>& numbers, bool on_time = true) {
    Profile records;
    for (const int number : numbers) {
        const DailyPuzzle puzzle = daily_page(day)[number - 1];
        records.plays.push_back({.game = std::string(puzzle.game->id),
                                 .level = std::string(32, 'd'),
                                 .finish = {true, std::chrono::seconds{17 * number * number}},
                                 .finished = wall_time_now(),
                                 .tags = daily_tags(puzzle, on_time)});
    }
    save_records(database, account, records);
}

} // namespace wonderland::test
