#include "store/attempts.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

std::string write_finds(const std::vector<Millis>& finds) {
    std::vector<std::int64_t> counts;
    std::ranges::transform(finds, std::back_inserter(counts),
                           [](Millis time) { return time.count(); });
    return join_numbers(counts, " ");
}

std::vector<Millis> read_finds(std::string_view text) {
    std::vector<Millis> finds;
    for (const std::string_view word : split(text, " ")) {
        finds.emplace_back(parse_integer(word).value_or(0));
    }
    return finds;
}

} // namespace

void read_attempts(const Database& database, Career career, AttemptRange range,
                   const std::function<void(Attempt)>& take) {
    const auto first = first_attempt(database, career);
    Query row = database.query(
        "SELECT id, first_level, finished, marks, started, game_time, real_time, finds, marked "
        "FROM attempts LEFT JOIN segments ON attempt = id "
        "WHERE category = ? AND account = ? AND id BETWEEN ? AND ? ORDER BY id, level",
        career.category, career.account, range.first, range.last);
    for (bool has_row = row.next(); has_row;) {
        const auto marks = Marks::parse(row.text(3));
        if (!marks) {
            throw StoreError("a saved run has marks that this program doesn't know");
        }
        Attempt attempt{.first_level = static_cast<int>(row.integer(1)),
                        .finished = row.integer(2) != 0,
                        .marks = *marks,
                        .id = row.integer(0),
                        .is_first = row.integer(0) == first,
                        .started = WallTime{Millis{row.integer(4)}}};
        for (; has_row && row.integer(0) == attempt.id; has_row = row.next()) {
            if (const auto game_time = row.integer_or_null(5)) {
                attempt.segments.push_back({{Millis{*game_time}, Millis{row.integer(6)}},
                                            read_finds(row.text(7)),
                                            row.integer(8) != 0});
            }
        }
        take(std::move(attempt));
    }
}

std::optional<AttemptId> first_attempt(const Database& database, Career career) {
    Query row = database.query("SELECT min(id) FROM attempts WHERE category = ? AND account = ?",
                               career.category, career.account);
    return row.next() ? row.integer_or_null(0) : std::nullopt;
}

std::vector<std::string> read_level_names(const Database& database, std::string_view category) {
    Query row = database.query("SELECT levels FROM categories WHERE id = ?", category);
    if (!row.next()) {
        return {};
    }
    const std::string text = row.text(0);
    const auto lines = split_lines(text);
    return {lines.begin(), lines.end()};
}

std::string write_level_names(std::span<const std::string> names) {
    return join(names, "\n") + "\n";
}

AttemptId begin_attempt(Database& database, Career career, int first_level, WallTime started) {
    const AttemptId id = database.id_after(database.integer("SELECT max(id) FROM attempts"));
    database.run("INSERT INTO attempts (id, account, category, first_level, started) "
                 "VALUES (?, ?, ?, ?, ?)",
                 id, career.account, career.category, first_level,
                 started.time_since_epoch().count());
    return id;
}

void update_attempt(Database& database, AttemptId id, const Attempt& attempt, int segments_saved,
                    std::string_view replay) {
    for (int index = segments_saved; index < count_of(attempt.segments); ++index) {
        const Segment& segment = attempt.segments[index];
        database.run("INSERT INTO segments (attempt, level, game_time, real_time, finds, marked) "
                     "VALUES (?, ?, ?, ?, ?, ?)",
                     id, attempt.first_level + index, segment.time.game.count(),
                     segment.time.real.count(), write_finds(segment.finds), segment.marked);
    }
    // Even if neither has changed, since this is what drops a summary that took the attempt in.
    database.run("UPDATE attempts SET marks = ?, finished = ? WHERE id = ?", attempt.marks.text(),
                 attempt.finished, id);
    if (!replay.empty()) {
        database.run("INSERT INTO replays (attempt, text) VALUES (?, ?)", id, replay);
    }
}

} // namespace wonderland
