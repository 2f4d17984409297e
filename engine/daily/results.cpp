#include "engine/daily/results.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr std::string_view on_time_word = "daily-today";
constexpr std::string_view relaxed_word = "daily-relaxed";

struct DailyTag {
    std::string_view word;
    std::chrono::sys_days day;
    int number = 1;

    [[nodiscard]] std::string text() const {
        return fmt::format("{} {} {}", word, format_day(day), number);
    }

    [[nodiscard]] static std::optional<DailyTag> parse(std::string_view text) {
        const auto words = split(text, " ");
        if (words.size() != 3 ||
            (words[0] != daily_tag_start && words[0] != on_time_word && words[0] != relaxed_word)) {
            return std::nullopt;
        }
        const auto day = parse_day(words[1]);
        const auto number = parse_integer(words[2]).value_or(0);
        if (!day || number < 1 || number > daily_puzzles) {
            return std::nullopt;
        }
        return DailyTag{words[0], *day, static_cast<int>(number)};
    }
};

Millis whole_seconds(Millis time) {
    return std::chrono::floor<std::chrono::seconds>(time);
}

std::string words_against(Millis time, Millis par) {
    const Millis over = whole_seconds(time) - par;
    return over == Millis{0} ? "on par"
                             : fmt::format("{} {} par", format_short_time(std::chrono::abs(over)),
                                           over < Millis{0} ? "under" : "over");
}

} // namespace

bool is_on_time(std::chrono::sys_days day, LocalTime now, bool was_begun) {
    return now.day == day ||
           (was_begun && now.day == day + std::chrono::days{1} && now.since_midnight < daily_grace);
}

std::vector<std::string> daily_tags(const DailyPuzzle& puzzle, bool on_time) {
    std::vector tags{DailyTag{daily_tag_start, puzzle.day, puzzle.number}.text()};
    if (on_time) {
        tags.push_back(DailyTag{on_time_word, puzzle.day, puzzle.number}.text());
    }
    return tags;
}

std::vector<std::string> final_daily_tags(const std::vector<std::string>& opened_with,
                                          LocalTime now, bool relaxed) {
    std::vector<std::string> tags;
    for (const std::string& text : opened_with) {
        const auto tag = DailyTag::parse(text);
        if (!tag || tag->word != on_time_word || is_on_time(tag->day, now, true)) {
            tags.push_back(text);
        }
        if (tag && tag->word == daily_tag_start && relaxed) {
            tags.push_back(DailyTag{relaxed_word, tag->day, tag->number}.text());
        }
    }
    return tags;
}

bool DailyClear::makes(Millis par) const {
    return !assisted && !relaxed && whole_seconds(time) <= par;
}

std::string DailyClear::figure() const {
    return relaxed ? "Relaxed" : format_short_time(whole_seconds(time));
}

std::string DailyClear::against(Millis par) const {
    if (assisted) {
        return "shown a move";
    }
    return relaxed ? "" : words_against(time, par);
}

int DailyResult::solved() const {
    return static_cast<int>(
        std::ranges::count_if(clears, [](const auto& clear) { return clear.has_value(); }));
}

int DailyResult::solved_on_time() const {
    return static_cast<int>(
        std::ranges::count_if(clears, [](const auto& clear) { return clear && clear->on_time; }));
}

void DailyHistory::add(std::string_view tag, const Finish& finish, WallTime finished) {
    const auto parsed = finish.cleared ? DailyTag::parse(tag) : std::nullopt;
    if (!parsed) {
        return;
    }
    Entry& entry = days_[parsed->day];
    auto& clear = entry.result.clears[parsed->number - 1];
    WallTime& first = entry.finished[parsed->number - 1];
    if (!clear) {
        clear = DailyClear{finish.time, finish.assisted};
        first = finished;
    }
    if (finished == first) {
        clear->on_time = clear->on_time || parsed->word == on_time_word;
        clear->relaxed = clear->relaxed || parsed->word == relaxed_word;
    }
}

DailyResult DailyHistory::result(std::chrono::sys_days day) const {
    const auto found = days_.find(day);
    return found != days_.end() ? found->second.result : DailyResult{};
}

DailyStreak DailyHistory::streak(std::chrono::sys_days today) const {
    std::set<std::chrono::sys_days> on_time;
    for (const auto& [day, entry] : days_) {
        if (entry.result.solved_on_time() == daily_puzzles) {
            on_time.insert(on_time.end(), day);
        }
    }
    return DailyStreak::of(on_time, today);
}

int DailyHistory::days_done() const {
    return static_cast<int>(
        std::ranges::count_if(days_, [](const auto& day) { return day.second.result.is_done(); }));
}

std::vector<std::string> DailyHistory::share(std::chrono::sys_days day,
                                             std::span<const Level> levels) const {
    const DailyResult done = result(day);
    std::vector lines{"Wacky Wonderland Daily " + format_day(day)};
    Millis total{0};
    Millis total_par{0};
    bool is_timed = true;
    for (int index = 0; index < daily_puzzles; ++index) {
        const DailyClear clear = done.clears[index].value();
        const Millis par = levels[index].medals().gold;
        const std::string standing = clear.against(par);
        lines.push_back(fmt::format("{} {}: {}{}{}", clear.makes(par) ? "★" : "✓",
                                    levels[index].game->name, ascii_lower(clear.figure()),
                                    standing.empty() ? "" : ", ", standing));
        total += whole_seconds(clear.time);
        total_par += par;
        is_timed = is_timed && !clear.relaxed;
    }
    lines.push_back(fmt::format(
        "{}{}",
        is_timed ? fmt::format("Total {}, par {}. ", format_short_time(total),
                               format_short_time(total_par))
                 : "",
        done.solved_on_time() == daily_puzzles ? fmt::format("Streak {}.", streak(day).length)
                                               : "Played later."));
    return lines;
}

std::string name_of_month(std::chrono::year_month month) {
    constexpr std::array names{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
    return fmt::format("{} {}", names[static_cast<unsigned>(month.month()) - 1],
                       static_cast<int>(month.year()));
}

std::string name_of_day(std::chrono::sys_days day) {
    constexpr std::array names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                               "Thursday", "Friday", "Saturday"};
    const std::chrono::year_month_day date{day};
    return fmt::format("{} {} {}", names[std::chrono::weekday{day}.c_encoding()],
                       static_cast<unsigned>(date.day()),
                       name_of_month(date.year() / date.month()));
}

} // namespace wonderland
