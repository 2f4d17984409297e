#include "store/runs.hpp"

#include "engine/base/range.hpp"

#include <algorithm>

namespace wonderland {

std::map<AttemptId, Attempt> Runs::waiting(AttemptSeries series) const {
    std::map<AttemptId, Attempt> all;
    for (const Profile* change : changes_of(waiting_, series.account)) {
        for (const CategoryRuns& category : change->categories) {
            if (category.id == series.category) {
                all[category.runs.at(0).attempt.id] = category.runs.at(0).attempt;
            }
        }
    }
    if (!all.empty()) {
        auto& [id, attempt] = *all.begin();
        attempt.is_first = first_attempt(database_, series).value_or(id) >= id;
    }
    return all;
}

std::vector<Attempt> Runs::attempts(AttemptSeries series, AttemptRange range) const {
    const auto later = waiting(series);
    std::vector<Attempt> all;
    read_attempts(database_, series, range, [&](Attempt attempt) {
        if (!later.contains(attempt.id)) {
            all.push_back(std::move(attempt));
        }
    });
    for (const auto& [id, attempt] : later) {
        if (id >= range.first && id <= range.last) {
            all.insert(std::ranges::upper_bound(all, id, {}, &Attempt::id), attempt);
        }
    }
    return all;
}

History Runs::history(AccountId account, const Category& category) const {
    const CategoryRuns names = CategoryRuns::of(category);
    return {names.id, names.name, names.levels, attempts({account, names.id})};
}

std::vector<History> Runs::histories(AccountId account) const {
    std::vector<History> all;
    for (const CategoryRuns& names : read_categories(database_, account)) {
        all.push_back({names.id, names.name, names.levels, attempts({account, names.id})});
    }
    std::ranges::stable_sort(all, {}, &History::category_name);
    return all;
}

Records Runs::records(AccountId account, const Category& category, Ranking ranking,
                      std::optional<AttemptId> before) const {
    const std::string id = category.id();
    const AttemptId last = before ? *before - 1 : AttemptRange{}.last;
    const auto later = waiting({account, id});
    const AttemptId settled = later.empty() ? last : std::min(last, later.begin()->first - 1);
    Records records =
        read_records(database_, {account, id}, count_of(category.levels()), ranking, settled);
    if (settled < last) {
        for (const Attempt& attempt : attempts({account, id}, {settled + 1, last})) {
            records.add(attempt, ranking);
        }
    }
    return records;
}

std::optional<AttemptId> Runs::first(AccountId account, const Category& category) const {
    const auto saved = first_attempt(database_, {account, category.id()});
    const auto later = waiting({account, category.id()});
    return saved || later.empty() ? saved : later.begin()->first;
}

std::vector<Standing> Runs::leaderboard(const Category& category, Ranking ranking) const {
    std::vector<Standing> standings;
    Query players = database_.query("SELECT id, name FROM accounts WHERE EXISTS (SELECT 1 FROM "
                                    "attempts WHERE category = ? AND account = accounts.id)",
                                    category.id());
    for (Account player; players.next(player.id, player.name);) {
        auto best = records(player.id, category, ranking).best;
        if (best && best->unverified) {
            History proven = history(player.id, category);
            std::erase_if(proven.attempts,
                          [](const Attempt& attempt) { return attempt.unverified; });
            best = records_of(proven, ranking).best;
        }
        if (best) {
            standings.push_back({player.id, player.name, std::move(*best)});
        }
    }
    std::ranges::sort(standings, {}, [](const Standing& standing) {
        return std::pair(standing.attempt.total().game, standing.attempt.id);
    });
    return standings;
}

std::set<std::chrono::sys_days> Runs::daily_dates(AccountId account) const {
    std::set<std::chrono::sys_days> dates;
    Query rows = database_.query(R"(
             SELECT substr(name, 7) FROM categories WHERE name LIKE 'Daily %' AND EXISTS (
                 SELECT 1 FROM attempts
                 WHERE category = categories.id AND account = ? AND finished
                   AND marks NOT LIKE '%practice%'
                   AND name = 'Daily ' || date(started / 1000, 'unixepoch')))",
                                 account);
    for (std::string date; rows.next(date);) {
        if (const auto day = parse_day(date)) {
            dates.insert(*day);
        }
    }
    return dates;
}

std::vector<CategoryRuns> Runs::finished(AccountId account) const {
    std::vector<CategoryRuns> all;
    Query rows = database_.query(
        "SELECT id, name FROM categories WHERE EXISTS (SELECT 1 FROM attempts WHERE category = "
        "categories.id AND account = ? AND finished AND marks NOT LIKE '%practice%')",
        account);
    for (std::string id, name; rows.next(id, name);) {
        all.push_back({id, name, read_level_names(database_, id)});
    }
    for (const Profile* change : changes_of(waiting_, account)) {
        for (const auto& [id, name, levels, runs] : change->categories) {
            if (runs.at(0).attempt.is_complete() &&
                std::ranges::count(all, id, &CategoryRuns::id) == 0) {
                all.push_back({id, name, levels});
            }
        }
    }
    return all;
}

Result<Replay> Runs::replay(AttemptId attempt) const {
    std::string text = read_replay_text(database_, attempt);
    for (const Profile* change : changes_of(waiting_)) {
        if (!change->categories.empty() && change->categories[0].runs.at(0).attempt.id == attempt) {
            text = change->categories[0].runs.at(0).replay;
        }
    }
    if (text.empty() ||
        database_.integer("SELECT unverified FROM attempts WHERE id = ?", attempt) != 0) {
        return failure("that run has no replay that bears it out");
    }
    Diagnostics diagnostics;
    if (auto replay = read_replay(text, diagnostics)) {
        return std::move(*replay);
    }
    return failure("the saved replay can't be played: {}", diagnostics.first_error().message);
}

void delete_run(Database& database, AttemptSeries series, AttemptId attempt) {
    database.transact([&] {
        if (database.integer("UPDATE attempts SET deleted = 1, finished = 0 "
                             "WHERE id = ? AND account = ? RETURNING id",
                             attempt, series.account) != 0) {
            database.run("DELETE FROM segments WHERE attempt = ?", attempt);
            database.run("DELETE FROM replays WHERE attempt = ?", attempt);
            drop_summaries(database, series, attempt);
            summarize(database, series);
        }
    });
}

} // namespace wonderland
