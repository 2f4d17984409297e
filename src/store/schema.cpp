#include "store/schema.hpp"

#include "store/summaries.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <array>

namespace wonderland {
namespace {

/// "WACK", in the file's header.
constexpr std::int64_t application_id = 0x5741434B;

/// Entry n takes a store from version n to n + 1. Once released, an entry never changes.
constexpr std::array<const char*, schema_version> migrations{R"(
    CREATE TABLE booth (
        id          INTEGER PRIMARY KEY CHECK (id = 1),
        salt        BLOB NOT NULL,
        hash_passes INTEGER NOT NULL,
        hash_bytes  INTEGER NOT NULL,
        is_open     INTEGER NOT NULL DEFAULT 1,
        misses      INTEGER NOT NULL DEFAULT 0,
        last_miss   INTEGER NOT NULL DEFAULT 0 -- Times are milliseconds since 1970, UTC.
    );
    CREATE TABLE accounts (
        id          INTEGER PRIMARY KEY AUTOINCREMENT,
        name        TEXT NOT NULL,
        ticket_hash BLOB UNIQUE, -- NULL once revoked.
        remembered  INTEGER NOT NULL DEFAULT 0,
        issued      INTEGER NOT NULL
    );
    CREATE TABLE plays (
        id       INTEGER PRIMARY KEY,
        account  INTEGER NOT NULL REFERENCES accounts,
        game     TEXT NOT NULL,
        level    TEXT NOT NULL, -- The level's content id.
        cleared  INTEGER NOT NULL,
        time     INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        score    INTEGER,
        finished INTEGER NOT NULL
    );
    CREATE INDEX plays_by_level ON plays (account, level);
    CREATE TABLE preferences (
        account INTEGER NOT NULL REFERENCES accounts,
        key     TEXT NOT NULL,
        value   TEXT NOT NULL,
        PRIMARY KEY (account, key)
    ) WITHOUT ROWID;
    CREATE TABLE categories (
        id     TEXT PRIMARY KEY, -- A hash of its content.
        name   TEXT NOT NULL,
        levels TEXT NOT NULL -- Their titles, one on each line.
    ) WITHOUT ROWID;
    CREATE TABLE attempts (
        id          INTEGER PRIMARY KEY,
        account     INTEGER NOT NULL REFERENCES accounts,
        category    TEXT NOT NULL REFERENCES categories,
        first_level INTEGER NOT NULL,
        started     INTEGER NOT NULL,
        marks       TEXT NOT NULL DEFAULT 'none',
        finished    INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX attempts_by_category ON attempts (category, account);
    CREATE TABLE segments (
        attempt   INTEGER NOT NULL REFERENCES attempts,
        level     INTEGER NOT NULL,
        game_time INTEGER NOT NULL,
        real_time INTEGER NOT NULL,
        finds     TEXT NOT NULL, -- Their times, with spaces between them.
        marked    INTEGER NOT NULL,
        PRIMARY KEY (attempt, level)
    ) WITHOUT ROWID;
    CREATE TABLE replays (
        attempt INTEGER PRIMARY KEY REFERENCES attempts,
        text    TEXT NOT NULL
    );
)",
                                                             R"(
    ALTER TABLE plays ADD ranked INTEGER NOT NULL DEFAULT 1; -- 0 if it was relaxed or resumed.
    ALTER TABLE plays ADD replay TEXT; -- Of a ranked play of an endless level.
    CREATE INDEX plays_by_score ON plays (level, score) WHERE replay IS NOT NULL;
    CREATE TABLE tries (
        play  INTEGER NOT NULL REFERENCES plays,
        topic TEXT NOT NULL, -- A direction, or a kind of question.
        hit   INTEGER NOT NULL,
        time  INTEGER NOT NULL
    );
    CREATE INDEX tries_by_play ON tries (play);
    CREATE TABLE gate_preferences ( -- For whoever hasn't signed in yet.
        key   TEXT PRIMARY KEY,
        value TEXT NOT NULL
    ) WITHOUT ROWID;
)",
                                                             R"(
    DROP INDEX plays_by_level;
    DROP INDEX plays_by_score;
    CREATE INDEX plays_by_account ON plays (account);
    CREATE INDEX plays_by_game ON plays (account, game);
    CREATE INDEX plays_by_level ON plays (account, level) WHERE replay IS NOT NULL;
    CREATE INDEX plays_by_score ON plays (level, score DESC) WHERE replay IS NOT NULL;

    CREATE TABLE bests ( -- What each player's plays of a level come to.
        account          INTEGER NOT NULL REFERENCES accounts,
        level            TEXT NOT NULL,
        game             TEXT NOT NULL,
        time             INTEGER,
        assisted_time    INTEGER,
        score            INTEGER,
        cleared_unranked INTEGER NOT NULL,
        PRIMARY KEY (account, level)
    ) WITHOUT ROWID;
    CREATE VIEW play_bests AS -- Each play, as if it were the only one.
        SELECT id, account, level, game,
               CASE WHEN ranked AND cleared AND NOT assisted THEN time END AS time,
               CASE WHEN ranked AND cleared AND assisted THEN time END AS assisted_time,
               CASE WHEN ranked AND NOT assisted THEN score END AS score,
               cleared AND NOT ranked AS cleared_unranked
        FROM plays;
    INSERT INTO bests
        SELECT account, level, game, min(time), min(assisted_time), max(score),
               max(cleared_unranked)
        FROM play_bests GROUP BY account, level;
    CREATE TRIGGER play_added AFTER INSERT ON plays BEGIN
        INSERT INTO bests
            SELECT account, level, game, time, assisted_time, score, cleared_unranked
            FROM play_bests WHERE id = new.id
        ON CONFLICT (account, level) DO UPDATE SET
            time = coalesce(min(time, excluded.time), time, excluded.time),
            assisted_time = coalesce(min(assisted_time, excluded.assisted_time), assisted_time,
                                     excluded.assisted_time),
            score = coalesce(max(score, excluded.score), score, excluded.score),
            cleared_unranked = cleared_unranked OR excluded.cleared_unranked;
    END;

    CREATE TABLE summaries ( -- What a player's attempts come to. It can always be made again.
        category     TEXT NOT NULL REFERENCES categories,
        account      INTEGER NOT NULL REFERENCES accounts,
        marked       INTEGER NOT NULL, -- Which ranking.
        through      INTEGER NOT NULL, -- The last attempt that it takes in.
        attempts     INTEGER NOT NULL,
        best         INTEGER,
        improvements TEXT NOT NULL,
        levels       TEXT NOT NULL,
        PRIMARY KEY (category, account, marked)
    ) WITHOUT ROWID;
    CREATE TRIGGER attempt_added AFTER INSERT ON attempts BEGIN
        DELETE FROM summaries
        WHERE category = new.category AND account = new.account AND through >= new.id;
    END;
    CREATE TRIGGER attempt_changed AFTER UPDATE ON attempts BEGIN
        DELETE FROM summaries
        WHERE category = new.category AND account = new.account AND through >= new.id;
    END;
)"};

void write_application_id(Database& database) {
    database.run_script(fmt::format("PRAGMA application_id = {}", application_id).c_str());
}

} // namespace

std::int64_t checked_version(const Database& database) {
    // One statement, so that another copy can't finish making the store between the readings.
    Query row =
        database.query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                       "FROM pragma_application_id, pragma_user_version");
    row.next();
    const std::int64_t version = row.integer(1);
    const bool is_new = row.integer(0) == 0 && version == 0 && row.integer(2) == 0;
    if (!is_new && (row.integer(0) != application_id || version < 1)) {
        throw StoreError("it is another program's database", StoreError::Kind::refused);
    }
    if (version > schema_version) {
        throw StoreError(
            fmt::format("a newer Wacky Wonderland saved it (version {}; this one knows up to {})",
                        version, schema_version),
            StoreError::Kind::refused);
    }
    return version;
}

void migrate(Database& database, HashCost cost) {
    if (checked_version(database) == schema_version) {
        return;
    }
    database.transact([&] {
        const std::int64_t found = checked_version(database);
        for (std::int64_t version = found; version < schema_version; ++version) {
            database.run_script(migrations[version]);
        }
        if (found == 0) {
            Bytes salt(crypto_pwhash_SALTBYTES);
            randombytes_buf(salt.data(), salt.size());
            database.run(
                "INSERT INTO booth (id, salt, hash_passes, hash_bytes) VALUES (1, ?, ?, ?)", salt,
                cost.passes, cost.bytes);
        }
        summarize_all(database);
        write_application_id(database);
        database.run_script(fmt::format("PRAGMA user_version = {}", schema_version).c_str());
    });
}

void touch(Database& database) {
    database.transact([&] { write_application_id(database); });
}

} // namespace wonderland
