#include "store/attempts.hpp"

#include "engine/base/range.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace wonderland {
namespace {

// In a summary's row, `improvements` lists the attempt's number and the time of each. `levels`
// lists each level's gold, and the bits of its weighed sum and weight, which is 0 if it was never
// cleared.
constexpr std::size_t numbers_per_level = 3;

struct Summary {
    Records records;
    AttemptId through = 0;
};

/// The stored summary if it ends by `last`, or else that of no attempts.
Summary load_summary(const Database& database, AttemptSeries series, int levels, Ranking ranking,
                     AttemptId last) {
    Records records = Records::none(levels);
    AttemptId through = 0;
    std::optional<AttemptId> best;
    std::vector<std::int64_t> steps;
    std::vector<std::int64_t> figures;
    Query row =
        database.query("SELECT through, attempts, best, improvements, levels FROM summaries "
                       "WHERE category = ? AND account = ? AND marked = ? AND through <= ?",
                       series.category, series.account, ranking == Ranking::marked, last);
    if (!row.next(through, records.attempts, best, steps, figures) ||
        figures.size() != numbers_per_level * levels) {
        return {Records::none(levels)};
    }
    for (int level = 0; level < levels; ++level) {
        const auto own = std::span(figures).subspan(numbers_per_level * level);
        if (own[2] != 0) {
            records.golds[level] = Millis{own[0]};
            records.weighed[level] = {std::bit_cast<double>(own[1]), std::bit_cast<double>(own[2])};
            records.average[level] = records.weighed[level].mean();
        }
    }
    if (best) {
        read_attempts(database, series, {*best, *best},
                      [&](Attempt attempt) { records.set_best(std::move(attempt)); });
    }
    for (std::size_t index = 0; index + 1 < steps.size(); index += 2) {
        records.improvements.push_back({static_cast<int>(steps[index]), Millis{steps[index + 1]}});
    }
    return {records, through};
}

void save_summary(Database& database, AttemptSeries series, Ranking ranking,
                  const Summary& summary) {
    const Records& records = summary.records;
    std::vector<std::int64_t> steps;
    for (const auto& [attempt, time] : records.improvements) {
        steps.insert(steps.end(), {attempt, time.count()});
    }
    std::vector<std::int64_t> figures;
    for (int level = 0; level < count_of(records.golds); ++level) {
        const auto [sum, weight] = records.weighed[level];
        figures.insert(figures.end(),
                       {records.golds[level].value_or(Millis{0}).count(),
                        std::bit_cast<std::int64_t>(sum), std::bit_cast<std::int64_t>(weight)});
    }
    database.run("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                 series.category, series.account, ranking == Ranking::marked, summary.through,
                 records.attempts, records.best ? std::optional(records.best->id) : std::nullopt,
                 join_numbers(steps, " "), join_numbers(figures, " "));
}

Summary summary_through(const Database& database, AttemptSeries series, int levels, Ranking ranking,
                        AttemptId last) {
    Summary summary{Records::none(levels)};
    if (ranking == Ranking::first_attempts) {
        last = std::min(last, first_attempt(database, series).value_or(0));
    } else {
        summary = load_summary(database, series, levels, ranking, last);
    }
    read_attempts(database, series, {summary.through + 1, last}, [&](const Attempt& attempt) {
        summary.records.add(attempt, ranking);
        summary.through = attempt.id;
    });
    return summary;
}

} // namespace

void read_attempts(const Database& database, AttemptSeries series, AttemptRange range,
                   const std::function<void(Attempt)>& take) {
    const auto first = first_attempt(database, series);
    Query rows = database.query(
        "SELECT id, first_level, finished, marks, started, unverified FROM attempts "
        "WHERE category = ? AND account = ? AND id BETWEEN ? AND ? AND NOT deleted ORDER BY id",
        series.category, series.account, range.first, range.last);
    std::string marks;
    for (Attempt attempt; rows.next(attempt.id, attempt.first_level, attempt.finished, marks,
                                    attempt.started, attempt.unverified);) {
        const auto known = Marks::parse(marks);
        if (!known) {
            throw StoreError("a saved run has marks that this program doesn't know");
        }
        attempt.marks = *known;
        attempt.is_first = attempt.id == first;
        Query segments = database.query("SELECT game_time, real_time, finds, marked FROM segments "
                                        "WHERE attempt = ? ORDER BY level",
                                        attempt.id);
        for (Segment row; segments.next(row.time.game, row.time.real, row.finds, row.marked);) {
            attempt.segments.push_back(row);
        }
        take(std::exchange(attempt, {}));
    }
}

std::optional<AttemptId> first_attempt(const Database& database, AttemptSeries series) {
    const AttemptId id =
        database.integer("SELECT min(id) FROM attempts WHERE category = ? AND account = ?",
                         series.category, series.account);
    return id != 0 ? std::optional(id) : std::nullopt;
}

std::vector<std::string> read_level_names(const Database& database, std::string_view category) {
    const std::string text = database.text("SELECT levels FROM categories WHERE id = ?", category);
    const auto lines = text.empty() ? std::vector<std::string_view>{} : split_lines(text);
    return {lines.begin(), lines.end()};
}

std::vector<CategoryRuns> read_categories(const Database& database, AccountId account) {
    std::vector<CategoryRuns> all;
    Query rows = database.query(
        "SELECT id, name FROM categories WHERE EXISTS (SELECT 1 FROM attempts "
        "WHERE category = categories.id AND account = ? AND NOT deleted) ORDER BY id",
        account);
    for (std::string id, name; rows.next(id, name);) {
        all.push_back({id, name, read_level_names(database, id)});
    }
    return all;
}

std::string read_replay_text(const Database& database, AttemptId attempt) {
    return database.text("SELECT text FROM replays WHERE attempt = ?", attempt);
}

Records read_records(const Database& database, AttemptSeries series, int levels, Ranking ranking,
                     AttemptId last) {
    return summary_through(database, series, levels, ranking, last).records;
}

void summarize(Database& database, AttemptSeries series) {
    const int levels = count_of(read_level_names(database, series.category));
    for (const Ranking ranking : {Ranking::clean, Ranking::marked}) {
        save_summary(database, series, ranking,
                     summary_through(database, series, levels, ranking, AttemptRange{}.last));
    }
}

void drop_summaries(Database& database, AttemptSeries series, AttemptId changed) {
    database.run("DELETE FROM summaries WHERE category = ? AND account = ? AND through >= ?",
                 series.category, series.account, changed);
}

} // namespace wonderland
