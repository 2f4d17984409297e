#include "store/profile.hpp"

#include "engine/base/text.hpp"
#include "store/progress.hpp"
#include "store/schema.hpp"
#include "store/summaries.hpp"

namespace wonderland {
namespace {

enum class Source { own, imported };

void save_play(Database& database, AccountId account, const StoredPlay& play, Source source) {
    if (database.integer("SELECT 1 FROM plays WHERE id = ?", play.id) != 0) {
        return;
    }
    const auto& [cleared, time, assisted, score] = play.finish;
    const bool claims_a_place = !play.replay.empty() || (score && play.ranked && !assisted);
    const auto& [gold, silver, bronze] = play.medals;
    database.run(
        "INSERT INTO plays VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), "
        "? || ' ' || ? || ' ' || ?, ?)",
        play.id, account, play.game, play.level, cleared, time, assisted, score, play.finished,
        play.ranked, play.replay, gold, silver, bronze,
        source == Source::imported && claims_a_place);
    const RowId id = database.last_row();
    for (const StoredTry& tried : play.tries) {
        database.run("INSERT INTO tries VALUES (?, ?, ?, ?)", id, tried.topic, tried.hit,
                     tried.time);
    }
    add_to_bests(database, account, play);
}

void save(Database& database, AccountId account, const Profile& records, Source source) {
    for (const auto& [key, value] : records.preferences) {
        database.run(account == nobody ? "INSERT OR REPLACE INTO gate_preferences VALUES (?2, ?3)"
                                       : "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)",
                     account, key, value);
    }
    for (const StoredPlay& play : records.plays) {
        save_play(database, account, play, source);
    }
    for (const auto& [id, name, levels, runs] : records.categories) {
        // Other players' runs may be under its id, so an import leaves its names as they are.
        database.run("INSERT INTO categories VALUES (?1, ?2, ?3) "
                     "ON CONFLICT (id) DO UPDATE SET name = ?2, levels = ?3 WHERE ?4",
                     id, name, join(levels, "\n") + "\n", source == Source::own);
        for (const StoredRun& run : runs) {
            // A summary takes in the attempts before the one in hand, which is about to change.
            if (source == Source::own && run.attempt.segments.empty()) {
                summarize(database, {account, id});
            }
            const AttemptId saved =
                write_attempt(database, {account, id}, run, source == Source::imported);
            drop_summaries(database, {account, id}, saved);
        }
    }
}

} // namespace

void save_records(Database& database, AccountId account, const Profile& records) {
    database.transact([&] {
        if (account == nobody || Accounts(database).get(account)) { // They may have been deleted.
            save(database, account, records, Source::own);
        }
    });
}

void open_queue(ResultQueue& queue, const std::filesystem::path& home, const Database& store) {
    queue.open(home / "waiting" / store_id(store),
               std::max(store.integer("SELECT max(id) FROM plays"),
                        store.integer("SELECT max(id) FROM attempts")));
}

void save_waiting(Database& database, ResultQueue& queue) {
    queue.drain(
        [&](const auto& change) { save_records(database, change.account, change.records); });
}

Profile export_profile(Database& database, const Account& account) {
    Profile profile{account.name};
    database.read_at_once([&] {
        profile.preferences = Progress(database, account.id).preferences();
        for (Query row =
                 database.query("SELECT id FROM plays WHERE account = ? ORDER BY id", account.id);
             row.next();) {
            profile.plays.push_back(read_play(database, row.integer(0)));
        }
        profile.categories = read_categories(database, account.id);
        for (CategoryRuns& category : profile.categories) {
            read_attempts(database, {account.id, category.id}, {}, [&](const Attempt& attempt) {
                category.runs.push_back({attempt, read_replay_text(database, attempt.id)});
            });
        }
    });
    return profile;
}

Result<IssuedTicket> import_profile(Database& database, const Profile& profile, WallTime now) {
    for (const CategoryRuns& category : profile.categories) {
        if (const auto known = read_level_names(database, category.id);
            !known.empty() && known.size() != category.levels.size()) {
            return failure("this machine knows {} by another number of levels",
                           quote(category.name));
        }
    }
    Result<IssuedTicket> issued = failure("");
    database.transact([&] {
        if (issued = Accounts(database).issue(profile.name, now); issued) {
            save(database, issued->account.id, profile, Source::imported);
            audit(database, issued->account.id);
        }
    });
    return issued;
}

} // namespace wonderland
