#include "store/attempts.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {

void read_attempts(const Database& database, Career career, AttemptRange range,
                   const std::function<void(Attempt)>& take) {
    const auto first = first_attempt(database, career);
    Query row = database.query(
        "SELECT id, first_level, finished, marks, started, game_time, real_time, finds, marked, "
        "unverified FROM attempts LEFT JOIN segments ON attempt = id WHERE category = ? AND "
        "account = ? AND id BETWEEN ? AND ? AND NOT deleted ORDER BY id, level",
        career.category, career.account, range.first, range.last);
    for (bool has_row = row.next(); has_row;) {
        const auto marks = Marks::parse(row.text(3));
        if (!marks) {
            throw StoreError("a saved run has marks that this program doesn't know");
        }
        Attempt attempt{.first_level = static_cast<int>(row.integer(1)),
                        .finished = row.flag(2),
                        .marks = *marks,
                        .id = row.integer(0),
                        .is_first = row.integer(0) == first,
                        .started = WallTime{row.time(4)},
                        .unverified = row.flag(9)};
        for (; has_row && row.integer(0) == attempt.id; has_row = row.next()) {
            if (const auto game_time = row.nullable<Millis>(5)) {
                const auto finds = row.numbers(7);
                attempt.segments.push_back({{*game_time, row.time(6)},
                                            std::vector<Millis>(finds.begin(), finds.end()),
                                            row.flag(8)});
            }
        }
        take(std::move(attempt));
    }
}

std::optional<AttemptId> first_attempt(const Database& database, Career career) {
    Query row = database.query("SELECT min(id) FROM attempts WHERE category = ? AND account = ?",
                               career.category, career.account);
    return row.next() ? row.nullable<AttemptId>(0) : std::nullopt;
}

std::vector<std::string> read_level_names(const Database& database, std::string_view category) {
    const std::string text = database.text("SELECT levels FROM categories WHERE id = ?", category);
    const auto lines = text.empty() ? std::vector<std::string_view>{} : split_lines(text);
    return {lines.begin(), lines.end()};
}

std::vector<CategoryRuns> read_categories(const Database& database, AccountId account) {
    std::vector<CategoryRuns> all;
    for (Query row = database.query(
             "SELECT id, name FROM categories WHERE EXISTS (SELECT 1 FROM attempts "
             "WHERE category = categories.id AND account = ? AND NOT deleted) ORDER BY id",
             account);
         row.next();) {
        all.push_back({row.text(0), row.text(1), read_level_names(database, row.text(0))});
    }
    return all;
}

std::string read_replay_text(const Database& database, AttemptId attempt) {
    return database.text("SELECT text FROM replays WHERE attempt = ?", attempt);
}

AttemptId write_attempt(Database& database, Career career, const StoredRun& run, bool unverified) {
    const Attempt& attempt = run.attempt;
    const auto saved =
        database.integer("SELECT count(*) FROM segments WHERE attempt = ?", attempt.id);
    const AttemptId id = database.integer(
        "INSERT INTO attempts VALUES (nullif(?, 0), ?, ?, ?, ?, ?6, ?7, ?, 0) ON CONFLICT (id) DO "
        "UPDATE SET marks = ?6, finished = ?7 WHERE NOT (finished OR deleted OR ?) RETURNING id",
        attempt.id, career.account, career.category, attempt.first_level, attempt.started,
        attempt.marks.text(), attempt.finished, unverified, saved > count_of(attempt.segments));
    if (id == 0) {
        return attempt.id;
    }
    for (auto index = saved; index < count_of(attempt.segments); ++index) {
        const auto& [time, finds, marked] = attempt.segments[index];
        std::vector<std::int64_t> counts(finds.size());
        std::ranges::transform(finds, counts.begin(), [](Millis find) { return find.count(); });
        database.run("INSERT INTO segments VALUES (?, ?, ?, ?, ?, ?)", id,
                     attempt.first_level + index, time.game, time.real, join_numbers(counts, " "),
                     marked);
    }
    if (!run.replay.empty()) {
        database.run("INSERT INTO replays VALUES (?, ?)", id, run.replay);
    }
    return id;
}

} // namespace wonderland
