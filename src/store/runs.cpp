#include "store/runs.hpp"

#include "engine/base/text.hpp"
#include "store/summaries.hpp"

#include <algorithm>

namespace wonderland {
namespace {

std::vector<std::string> level_names(const Category& category) {
    std::vector<std::string> names;
    std::ranges::transform(category.levels(), std::back_inserter(names), &Level::title);
    return names;
}

} // namespace

std::vector<Attempt> Runs::attempts(AccountId account, std::string_view category_id) const {
    std::vector<Attempt> all;
    read_attempts(database_, {account, category_id}, {},
                  [&](Attempt attempt) { all.push_back(std::move(attempt)); });
    return all;
}

History Runs::history(AccountId account, const Category& category) const {
    return {category.id(), category.name(), level_names(category),
            attempts(account, category.id())};
}

std::vector<History> Runs::histories(AccountId account) const {
    std::vector<History> all;
    for (Query row = database_.query("SELECT id, name FROM categories WHERE id IN (SELECT "
                                     "category FROM attempts WHERE account = ?) ORDER BY name, id",
                                     account);
         row.next();) {
        const std::string id = row.text(0);
        all.push_back({id, row.text(1), read_level_names(database_, id), attempts(account, id)});
    }
    return all;
}

Records Runs::records(AccountId account, const Category& category, Ranking ranking,
                      std::optional<AttemptId> before) const {
    return read_records(database_, {account, category.id()}, count_of(category.levels()), ranking,
                        before ? *before - 1 : AttemptRange{}.last);
}

std::optional<AttemptId> Runs::first(AccountId account, const Category& category) const {
    return first_attempt(database_, {account, category.id()});
}

std::vector<Standing> Runs::leaderboard(const Category& category, Ranking ranking) const {
    std::vector<Standing> standings;
    for (Query row = database_.query("SELECT id, name FROM accounts WHERE EXISTS (SELECT 1 FROM "
                                     "attempts WHERE category = ? AND account = accounts.id)",
                                     category.id());
         row.next();) {
        if (auto best = records(row.integer(0), category, ranking).best) {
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
    for (Query row = database_.query(R"(
             SELECT substr(name, 7) FROM categories WHERE name LIKE 'Daily %' AND EXISTS (
                 SELECT 1 FROM attempts
                 WHERE category = categories.id AND account = ? AND finished
                   AND marks NOT LIKE '%practice%'
                   AND name = 'Daily ' || date(started / 1000, 'unixepoch')))",
                                     account);
         row.next();) {
        if (const auto day = parse_day(row.text(0))) {
            dates.insert(*day);
        }
    }
    return dates;
}

Result<Replay> Runs::replay(AttemptId attempt) const {
    Query row = database_.query(
        "SELECT text, category FROM replays JOIN attempts ON id = attempt WHERE id = ?", attempt);
    if (!row.next()) {
        return failure("that attempt has no replay");
    }
    Diagnostics diagnostics;
    auto replay = read_replay(row.text(0), diagnostics);
    if (!replay) {
        return failure("the saved replay can't be played: {}", diagnostics.first_error().message);
    }
    // An imported profile may say anything.
    if (replay->course.category.id() != row.text(1)) {
        return failure("the saved replay is of another category");
    }
    return std::move(*replay);
}

AttemptId RunSaver::begin(const Run& run, WallTime now) {
    const Category& category = run.course().category;
    const std::string id = category.id();
    database_->run("INSERT INTO categories (id, name, levels) VALUES (?1, ?2, ?3) "
                   "ON CONFLICT (id) DO UPDATE SET name = ?2, levels = ?3",
                   id, category.name(), write_level_names(level_names(category)));
    summarize(*database_, {account_, id});
    return begin_attempt(*database_, {account_, id}, run.attempt().first_level, now);
}

std::string RunSaver::replay_text(const Run& run) const {
    Query player = database_->query("SELECT name FROM accounts WHERE id = ?", account_);
    return write_replay(replay_of(run, player.next() ? player.text(0) : "").value());
}

void RunSaver::save(const Run& run, WallTime now) {
    const Attempt& attempt = run.attempt();
    const int cleared = count_of(attempt.segments);
    if (run.play() == nullptr ||
        (id_ && cleared == segments_saved_ && attempt.marks == marks_saved_)) {
        return;
    }
    AttemptId id = 0;
    database_->transact([&] {
        id = id_ ? *id_ : begin(run, now);
        update_attempt(*database_, id, attempt, segments_saved_,
                       attempt.finished ? replay_text(run) : "");
    });
    id_ = id;
    segments_saved_ = cleared;
    marks_saved_ = attempt.marks;
}

} // namespace wonderland
