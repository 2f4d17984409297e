#pragma once

#include "engine/daily/page.hpp"
#include "engine/daily/streak.hpp"
#include "engine/run/playthrough.hpp"

#include <map>

/// What a player has made of the Daily's pages. It is stored as tags on their plays, each with the
/// date and the puzzle's number: `daily 2026-03-09 1` on all, `daily-today` if it was on time, and
/// `daily-relaxed`.

namespace wonderland {

/// A moment by the player's own clock.
struct LocalTime {
    std::chrono::sys_days day;
    std::chrono::minutes since_midnight{0};
};

/// How long after its midnight a page that was begun before it can still be finished on time.
inline constexpr std::chrono::hours daily_grace{1};

/// `was_begun` is whether a puzzle of the page was opened on the day itself.
[[nodiscard]] bool is_on_time(std::chrono::sys_days day, LocalTime now, bool was_begun);

/// What all the tags start with.
inline constexpr std::string_view daily_tag_start = "daily";
/// Those of a play as it is opened.
[[nodiscard]] std::vector<std::string> daily_tags(const DailyPuzzle& puzzle, bool on_time);
/// What those come to as it ends, which may be too late.
[[nodiscard]] std::vector<std::string> final_daily_tags(const std::vector<std::string>& opened_with,
                                                        LocalTime now, bool relaxed);

/// The first clear of a puzzle, which stands for good.
struct DailyClear {
    Millis time{0};
    bool assisted = false;
    bool relaxed = false;
    bool on_time = false;

    /// By the whole seconds that are shown, and with no move shown.
    [[nodiscard]] bool makes(Millis par) const;
    /// "1:05", or "Relaxed".
    [[nodiscard]] std::string figure() const;
    /// "0:12 under par". Empty if it was relaxed.
    [[nodiscard]] std::string against(Millis par) const;
};

struct DailyResult {
    std::array<std::optional<DailyClear>, daily_puzzles> clears;

    [[nodiscard]] int solved() const;
    [[nodiscard]] int solved_on_time() const;
    [[nodiscard]] bool is_done() const { return solved() == daily_puzzles; }
};

class DailyHistory {
public:
    /// Takes each tag of each play, oldest first. It ignores those that aren't the Daily's.
    void add(std::string_view tag, const Finish& finish, WallTime finished);

    [[nodiscard]] DailyResult result(std::chrono::sys_days day) const;
    [[nodiscard]] DailyStreak streak(std::chrono::sys_days today) const;
    [[nodiscard]] int days_done() const;

    /// A few lines that give no board away. The page must be done, and these must be its levels.
    [[nodiscard]] std::vector<std::string> share(std::chrono::sys_days day,
                                                 std::span<const Level> levels) const;

private:
    struct Entry {
        DailyResult result;
        std::array<WallTime, daily_puzzles> finished; ///< Which tells a play's tags from another's.
    };
    std::map<std::chrono::sys_days, Entry> days_;
};

/// "March 2026".
[[nodiscard]] std::string name_of_month(std::chrono::year_month month);
/// "Monday 9 March 2026".
[[nodiscard]] std::string name_of_day(std::chrono::sys_days day);

} // namespace wonderland
