#include "store/runs.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

std::vector<std::string> level_names(const Category& category) {
    std::vector<std::string> names;
    std::ranges::transform(category.levels(), std::back_inserter(names), &Level::title);
    return names;
}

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

std::vector<Attempt> Runs::attempts(AccountId account, std::string_view category_id) const {
    std::vector<Attempt> all;
    for (Query row = database_.query(
             "SELECT id, first_level, finished, marks, started, game_time, real_time, finds, "
             "marked FROM attempts LEFT JOIN segments ON attempt = id "
             "WHERE category = ? AND account = ? ORDER BY id, level",
             category_id, account);
         row.next();) {
        if (all.empty() || all.back().id != row.integer(0)) {
            const auto marks = Marks::parse(row.text(3));
            if (!marks) {
                throw StoreError("a saved run has marks that this program doesn't know");
            }
            all.push_back({.first_level = static_cast<int>(row.integer(1)),
                           .finished = row.integer(2) != 0,
                           .marks = *marks,
                           .id = row.integer(0),
                           .is_first = all.empty(),
                           .started = WallTime{Millis{row.integer(4)}}});
        }
        if (const auto game_time = row.integer_or_null(5)) {
            all.back().segments.push_back({{Millis{*game_time}, Millis{row.integer(6)}},
                                           read_finds(row.text(7)),
                                           row.integer(8) != 0});
        }
    }
    return all;
}

History Runs::history(AccountId account, const Category& category) const {
    return {category.id(), category.name(), level_names(category),
            attempts(account, category.id())};
}

std::vector<History> Runs::histories(AccountId account) const {
    std::vector<History> all;
    for (Query row = database_.query("SELECT id, name, levels FROM categories WHERE id IN (SELECT "
                                     "category FROM attempts WHERE account = ?) ORDER BY name, id",
                                     account);
         row.next();) {
        History history{row.text(0), row.text(1), {}, attempts(account, row.text(0))};
        const std::string names = row.text(2);
        for (const std::string_view name : split_lines(names)) {
            history.level_names.emplace_back(name);
        }
        all.push_back(std::move(history));
    }
    return all;
}

std::vector<Standing> Runs::leaderboard(const Category& category, Ranking ranking) const {
    std::vector<Standing> standings;
    for (Query row = database_.query("SELECT id, name FROM accounts WHERE id IN (SELECT account "
                                     "FROM attempts WHERE category = ? AND finished)",
                                     category.id());
         row.next();) {
        if (auto best = records_of(history(row.integer(0), category), ranking).best) {
            standings.push_back({row.integer(0), row.text(1), std::move(*best)});
        }
    }
    std::ranges::sort(standings, {}, [](const Standing& standing) {
        return std::pair(standing.attempt.total().game, standing.attempt.id);
    });
    return standings;
}

std::set<std::chrono::sys_days> Runs::daily_dates(AccountId account) const {
    std::set<std::chrono::sys_days> dates;
    for (Query row = database_.query(
             "SELECT started FROM categories JOIN attempts ON category = categories.id "
             "WHERE name LIKE 'Daily %' AND account = ? AND finished AND marks NOT LIKE "
             "'%practice%' "
             "AND name = 'Daily ' || date(started / 1000, 'unixepoch')",
             account);
         row.next();) {
        dates.insert(std::chrono::floor<std::chrono::days>(WallTime{Millis{row.integer(0)}}));
    }
    return dates;
}

Result<Replay> Runs::replay(AttemptId attempt) const {
    Query row = database_.query("SELECT text FROM replays WHERE attempt = ?", attempt);
    if (!row.next()) {
        return failure("that attempt has no replay");
    }
    Diagnostics diagnostics;
    if (auto replay = read_replay(row.text(0), diagnostics)) {
        return std::move(*replay);
    }
    return failure("the saved replay can't be played: {}", diagnostics.first_error().message);
}

AttemptId RunSaver::begin(const Run& run, WallTime now) {
    const Category& category = run.course().category;
    database_->run("INSERT INTO categories (id, name, levels) VALUES (?1, ?2, ?3) "
                   "ON CONFLICT (id) DO UPDATE SET name = ?2, levels = ?3",
                   category.id(), category.name(), join(level_names(category), "\n") + "\n");
    database_->run(
        "INSERT INTO attempts (account, category, first_level, started) VALUES (?, ?, ?, ?)",
        account_, category.id(), std::int64_t{run.attempt().first_level},
        now.time_since_epoch().count());
    return database_->last_id();
}

void RunSaver::save(const Run& run, WallTime now) {
    const Attempt& attempt = run.attempt();
    const int cleared = count_of(attempt.segments);
    if (run.play() == nullptr ||
        (id_ && cleared == segments_saved_ && attempt.marks == marks_saved_)) {
        return;
    }
    Transaction transaction(*database_);
    const AttemptId id = id_ ? *id_ : begin(run, now);
    for (int index = segments_saved_; index < cleared; ++index) {
        const Segment& segment = attempt.segments[index];
        database_->run("INSERT INTO segments (attempt, level, game_time, real_time, finds, marked) "
                       "VALUES (?, ?, ?, ?, ?, ?)",
                       id, std::int64_t{attempt.first_level + index}, segment.time.game.count(),
                       segment.time.real.count(), write_finds(segment.finds),
                       std::int64_t{segment.marked ? 1 : 0});
    }
    database_->run("UPDATE attempts SET marks = ?, finished = ? WHERE id = ?", attempt.marks.text(),
                   std::int64_t{attempt.finished ? 1 : 0}, id);
    if (attempt.finished) {
        Query player = database_->query("SELECT name FROM accounts WHERE id = ?", account_);
        player.next();
        database_->run("INSERT INTO replays (attempt, text) VALUES (?, ?)", id,
                       write_replay(replay_of(run, player.text(0)).value()));
    }
    transaction.commit();
    id_ = id;
    segments_saved_ = cleared;
    marks_saved_ = attempt.marks;
}

} // namespace wonderland
