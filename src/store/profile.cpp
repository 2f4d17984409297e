#include "store/profile.hpp"

#include "engine/speedrun/replay.hpp"
#include "store/attempts.hpp"
#include "store/progress.hpp"

namespace wonderland {
namespace {

enum class Source { own, imported };

/// Counts a play in the player's bests, and keeps nothing else of it.
void add_to_bests(Database& database, AccountId account, const StoredPlay& play) {
    Record record = Progress(database, account).record(play.level);
    record.add(play);
    std::vector<Millis> times;
    for (const auto& [medals, best] : record.medal_tries) {
        times.insert(times.end(), {medals.gold, medals.silver, medals.bronze, best});
    }
    database.run("INSERT OR REPLACE INTO bests VALUES (?, ?, ?, ?, ?, ?, ?, ?)", account,
                 play.level, play.game, record.best_time, record.best_assisted_time,
                 record.best_score, record.cleared_unranked, times);
}

StoredPlay read_play(const Database& database, RowId id) {
    StoredPlay play;
    auto& [cleared, time, assisted, score] = play.finish;
    std::vector<Millis> medals;
    database
        .query("SELECT game, level, cleared, time, assisted, score, finished, ranked, replay, "
               "medals FROM plays WHERE id = ?",
               id)
        .next(play.game, play.level, cleared, time, assisted, score, play.finished, play.ranked,
              play.replay, medals);
    medals.resize(3);
    play.medals = {medals[0], medals[1], medals[2]};
    Query tries =
        database.query("SELECT topic, hit, time FROM tries WHERE play = ? ORDER BY rowid", id);
    for (StoredTry tried; tries.next(tried.topic, tried.hit, tried.time);) {
        play.tries.push_back(tried);
    }
    Query tags = database.query("SELECT tag FROM tags WHERE play = ? ORDER BY tag", id);
    for (std::string tag; tags.next(tag);) {
        play.tags.push_back(tag);
    }
    return play;
}

void save_play(Database& database, AccountId account, const StoredPlay& play, Source source) {
    if (database.integer("SELECT 1 FROM plays WHERE id = ?", play.id) != 0) {
        return;
    }
    const auto& [cleared, time, assisted, score] = play.finish;
    const bool is_high_score = !play.replay.empty() || (score && play.ranked && !assisted);
    const auto& [gold, silver, bronze] = play.medals;
    database.run(
        "INSERT INTO plays VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?)",
        play.id, account, play.game, play.level, cleared, time, assisted, score, play.finished,
        play.ranked, play.replay, std::vector{gold, silver, bronze},
        source == Source::imported && is_high_score);
    const RowId id = database.last_row();
    for (const StoredTry& tried : play.tries) {
        database.run("INSERT INTO tries VALUES (?, ?, ?, ?)", id, tried.topic, tried.hit,
                     tried.time);
    }
    for (const std::string& tag : play.tags) {
        database.run("INSERT OR IGNORE INTO tags VALUES (?, ?, ?)", id, tag, account);
    }
    add_to_bests(database, account, play);
}

/// Adds an attempt, or brings it up to date unless it has already come further. Gives its id.
AttemptId write_attempt(Database& database, AttemptSeries series, const StoredRun& run,
                        bool unverified) {
    const Attempt& attempt = run.attempt;
    const auto saved =
        database.integer("SELECT count(*) FROM segments WHERE attempt = ?", attempt.id);
    const AttemptId id = database.integer(
        "INSERT INTO attempts VALUES (nullif(?, 0), ?, ?, ?, ?, ?6, ?7, ?, 0) ON CONFLICT (id) DO "
        "UPDATE SET marks = ?6, finished = ?7 WHERE NOT (finished OR deleted OR ?) RETURNING id",
        attempt.id, series.account, series.category, attempt.first_level, attempt.started,
        attempt.marks.text(), attempt.finished, unverified, saved > count_of(attempt.segments));
    if (id == 0) {
        return attempt.id;
    }
    for (auto index = saved; index < count_of(attempt.segments); ++index) {
        const auto& [time, finds, marked] = attempt.segments[index];
        database.run("INSERT INTO segments VALUES (?, ?, ?, ?, ?, ?)", id,
                     attempt.first_level + index, time.game, time.real, finds, marked);
    }
    if (!run.replay.empty()) {
        database.run("INSERT INTO replays VALUES (?, ?)", id, run.replay);
    }
    return id;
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
            // A summary takes in the attempts before this one, which is about to change.
            if (source == Source::own && run.attempt.segments.empty()) {
                summarize(database, {account, id});
            }
            const AttemptId saved =
                write_attempt(database, {account, id}, run, source == Source::imported);
            drop_summaries(database, {account, id}, saved);
        }
    }
}

void audit_run(Database& database, AttemptSeries series, const Attempt& claimed) {
    Diagnostics ignored;
    const auto replay = read_replay(read_replay_text(database, claimed.id), ignored);
    if (!replay || replay->course.category.id() != series.category || !claimed.finished ||
        replay->attempt.segments != claimed.segments || replay->attempt.marks != claimed.marks) {
        return;
    }
    database.run("UPDATE attempts SET unverified = 0 WHERE id = ?", claimed.id);
    // The replay also tells which levels were cleared, which an older release didn't note.
    for (const Level& level :
         std::span(replay->course.category.levels()).subspan(replay->attempt.first_level)) {
        add_to_bests(database, series.account,
                     {.game = std::string(level.game->id),
                      .level = content_id(level),
                      .finish = {.cleared = !level.puzzle->is_endless()},
                      .ranked = false});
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
        profile.preferences.erase(slip_preference);
        Query plays =
            database.query("SELECT id FROM plays WHERE account = ? ORDER BY id", account.id);
        for (RowId id = 0; plays.next(id);) {
            profile.plays.push_back(read_play(database, id));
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

void audit(Database& database, AccountId account) {
    Query plays = database.query(
        "SELECT id FROM plays WHERE account = ? AND +unverified AND replay NOT NULL", account);
    for (RowId id = 0; plays.next(id);) {
        if (read_play(database, id).is_proven()) {
            database.run("UPDATE plays SET unverified = 0 WHERE id = ?", id);
        }
    }
    for (const CategoryRuns& category : read_categories(database, account)) {
        read_attempts(database, {account, category.id}, {}, [&](const Attempt& attempt) {
            if (attempt.unverified && attempt.finished) {
                audit_run(database, {account, category.id}, attempt);
            }
        });
        summarize(database, {account, category.id});
    }
}

} // namespace wonderland
