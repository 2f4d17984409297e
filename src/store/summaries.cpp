#include "store/summaries.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"

#include <bit>

// `improvements` lists the attempt's number and the time of each. `levels` lists each level's gold,
// and the bits of its weighed sum and weight, which is 0 if it was never cleared.

namespace wonderland {
namespace {

constexpr std::size_t numbers_per_level = 3;

struct Summary {
    Records records;
    AttemptId through = 0;
};

/// That of no attempts, unless there is one that ends by `last`.
Summary load(const Database& database, Career career, int levels, Ranking ranking, AttemptId last) {
    Records records = Records::none(levels);
    Query row =
        database.query("SELECT through, attempts, best, improvements, levels FROM summaries "
                       "WHERE category = ? AND account = ? AND marked = ? AND through <= ?",
                       career.category, career.account, ranking == Ranking::marked, last);
    if (!row.next()) {
        return {records};
    }
    const auto figures = row.numbers(4);
    if (figures.size() != numbers_per_level * levels) {
        return {records};
    }
    for (int level = 0; level < levels; ++level) {
        const auto own = std::span(figures).subspan(numbers_per_level * level);
        if (own[2] != 0) {
            records.golds[level] = Millis{own[0]};
            records.weighed[level] = {std::bit_cast<double>(own[1]), std::bit_cast<double>(own[2])};
            records.average[level] = records.weighed[level].mean();
        }
    }
    records.attempts = static_cast<int>(row.integer(1));
    if (const auto best = row.nullable<AttemptId>(2)) {
        read_attempts(database, career, {*best, *best},
                      [&](Attempt attempt) { records.set_best(std::move(attempt)); });
    }
    const auto steps = row.numbers(3);
    for (std::size_t index = 0; index + 1 < steps.size(); index += 2) {
        records.improvements.push_back({static_cast<int>(steps[index]), Millis{steps[index + 1]}});
    }
    return {records, row.integer(0)};
}

void save(Database& database, Career career, Ranking ranking, const Summary& summary) {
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
                 career.category, career.account, ranking == Ranking::marked, summary.through,
                 records.attempts, records.best ? std::optional(records.best->id) : std::nullopt,
                 join_numbers(steps, " "), join_numbers(figures, " "));
}

Summary catch_up(const Database& database, Career career, int levels, Ranking ranking,
                 AttemptId last) {
    Summary summary{Records::none(levels)};
    if (ranking == Ranking::first_attempts) {
        last = std::min(last, first_attempt(database, career).value_or(0));
    } else {
        summary = load(database, career, levels, ranking, last);
    }
    read_attempts(database, career, {summary.through + 1, last}, [&](const Attempt& attempt) {
        summary.records.add(attempt, ranking);
        summary.through = attempt.id;
    });
    return summary;
}

} // namespace

Records read_records(const Database& database, Career career, int levels, Ranking ranking,
                     AttemptId last) {
    return catch_up(database, career, levels, ranking, last).records;
}

void summarize(Database& database, Career career) {
    const int levels = count_of(read_level_names(database, career.category));
    for (const Ranking ranking : {Ranking::clean, Ranking::marked}) {
        save(database, career, ranking,
             catch_up(database, career, levels, ranking, AttemptRange{}.last));
    }
}

void drop_summaries(Database& database, Career career, AttemptId changed) {
    database.run("DELETE FROM summaries WHERE category = ? AND account = ? AND through >= ?",
                 career.category, career.account, changed);
}

} // namespace wonderland
