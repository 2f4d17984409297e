#include "store/profile.hpp"
#include "store/store.hpp"

#include <sodium.h>

namespace wonderland {
namespace {

/// "WACK", in the file's header.
constexpr std::int64_t application_id = 0x5741434B;
constexpr std::int64_t oldest_version = 3;

/// Times are in milliseconds, dates in those since 1970, and lists have spaces between numbers.
constexpr const char* tables = R"(
    CREATE TABLE booth (
        id          INTEGER PRIMARY KEY CHECK (id = 1),
        salt        BLOB NOT NULL,
        hash_passes INTEGER NOT NULL,
        hash_bytes  INTEGER NOT NULL,
        is_open     INTEGER NOT NULL DEFAULT 1,
        misses      INTEGER NOT NULL DEFAULT 0,
        last_miss   INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE accounts (
        id          INTEGER PRIMARY KEY AUTOINCREMENT,
        name        TEXT NOT NULL,
        ticket_hash BLOB UNIQUE, -- NULL once revoked.
        remembered  INTEGER NOT NULL DEFAULT 0,
        issued      INTEGER NOT NULL);
    CREATE TABLE preferences (
        account INTEGER NOT NULL REFERENCES accounts,
        key     TEXT NOT NULL,
        value   TEXT NOT NULL,
        PRIMARY KEY (account, key)) WITHOUT ROWID;
    CREATE TABLE gate_preferences ( -- For whoever hasn't signed in yet.
        key   TEXT PRIMARY KEY,
        value TEXT NOT NULL) WITHOUT ROWID;

    CREATE TABLE plays (
        id         INTEGER PRIMARY KEY,
        account    INTEGER NOT NULL REFERENCES accounts,
        game       TEXT NOT NULL,
        level      TEXT NOT NULL, -- The level's content id.
        cleared    INTEGER NOT NULL,
        time       INTEGER NOT NULL,
        assisted   INTEGER NOT NULL,
        score      INTEGER,
        finished   INTEGER NOT NULL,
        ranked     INTEGER NOT NULL DEFAULT 1,
        replay     TEXT, -- Of a ranked play of an endless level.
        medals     TEXT NOT NULL DEFAULT '0 0 0', -- The level's times for them, if known.
        unverified INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX plays_by_account ON plays (account);
    CREATE INDEX plays_by_game ON plays (account, game);
    CREATE INDEX plays_by_level ON plays (account, level) WHERE replay IS NOT NULL;
    CREATE TABLE tries (
        play  INTEGER NOT NULL REFERENCES plays,
        topic TEXT NOT NULL, -- A direction, or a kind of question.
        hit   INTEGER NOT NULL,
        time  INTEGER NOT NULL);
    CREATE INDEX tries_by_play ON tries (play);
    CREATE TABLE bests ( -- What each player's plays of a level come to.
        account          INTEGER NOT NULL REFERENCES accounts,
        level            TEXT NOT NULL,
        game             TEXT NOT NULL,
        time             INTEGER,
        assisted_time    INTEGER,
        score            INTEGER,
        cleared_unranked INTEGER NOT NULL,
        medal_tries      TEXT NOT NULL DEFAULT '', -- For each, three medals' times and a best.
        PRIMARY KEY (account, level)) WITHOUT ROWID;

    CREATE TABLE categories (
        id     TEXT PRIMARY KEY, -- A hash of its content.
        name   TEXT NOT NULL,
        levels TEXT NOT NULL) WITHOUT ROWID; -- Their titles, one on each line.
    CREATE TABLE attempts (
        id          INTEGER PRIMARY KEY,
        account     INTEGER NOT NULL REFERENCES accounts,
        category    TEXT NOT NULL REFERENCES categories,
        first_level INTEGER NOT NULL,
        started     INTEGER NOT NULL,
        marks       TEXT NOT NULL DEFAULT 'none',
        finished    INTEGER NOT NULL DEFAULT 0,
        unverified  INTEGER NOT NULL DEFAULT 0,
        deleted     INTEGER NOT NULL DEFAULT 0); -- The row stays, or a later one would be first.
    CREATE INDEX attempts_by_category ON attempts (category, account);
    CREATE TABLE segments (
        attempt   INTEGER NOT NULL REFERENCES attempts,
        level     INTEGER NOT NULL,
        game_time INTEGER NOT NULL,
        real_time INTEGER NOT NULL,
        finds     TEXT NOT NULL,
        marked    INTEGER NOT NULL,
        PRIMARY KEY (attempt, level)) WITHOUT ROWID;
    CREATE TABLE replays (
        attempt INTEGER PRIMARY KEY REFERENCES attempts,
        text    TEXT NOT NULL);
    CREATE TABLE summaries ( -- What a player's attempts come to. It can always be made again.
        category     TEXT NOT NULL REFERENCES categories,
        account      INTEGER NOT NULL REFERENCES accounts,
        marked       INTEGER NOT NULL, -- Which ranking.
        through      INTEGER NOT NULL, -- The last attempt that it takes in.
        attempts     INTEGER NOT NULL,
        best         INTEGER,
        improvements TEXT NOT NULL,
        levels       TEXT NOT NULL,
        PRIMARY KEY (category, account, marked)) WITHOUT ROWID;
)";

/// Version 3 didn't note which records were imported, so all wait for `audit`.
constexpr const char* from_version_3 = R"(
    DROP TRIGGER play_added; DROP TRIGGER attempt_added; DROP TRIGGER attempt_changed;
    DROP VIEW play_bests; DROP INDEX plays_by_score; DELETE FROM summaries;
    ALTER TABLE plays ADD medals TEXT NOT NULL DEFAULT '0 0 0';
    ALTER TABLE plays ADD unverified INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE bests ADD medal_tries TEXT NOT NULL DEFAULT '';
    ALTER TABLE attempts ADD unverified INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE attempts ADD deleted INTEGER NOT NULL DEFAULT 0;
    UPDATE bests SET medal_tries = '0 0 0 ' || time WHERE time IS NOT NULL;
    UPDATE plays SET unverified = 1 WHERE replay IS NOT NULL;
    UPDATE attempts SET unverified = 1 WHERE finished;
)";

constexpr const char* score_indexes = R"(
    CREATE INDEX plays_by_score ON plays (level, score DESC)
        WHERE replay IS NOT NULL AND NOT unverified;
    CREATE INDEX plays_unverified ON plays (account, level, score) WHERE unverified;
)";

constexpr const char* from_version_4 = R"(
    CREATE TABLE tags (
        play    INTEGER NOT NULL REFERENCES plays,
        tag     TEXT NOT NULL,
        account INTEGER NOT NULL REFERENCES accounts,
        PRIMARY KEY (play, tag)) WITHOUT ROWID;
    CREATE INDEX tags_by_account ON tags (account, tag);
)";

} // namespace

std::int64_t checked_version(const Database& database) {
    std::int64_t application = 0;
    std::int64_t version = 0;
    int objects = 0;
    // One statement, so that another copy can't finish making the store between the readings.
    database
        .query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
               "FROM pragma_application_id, pragma_user_version")
        .next(application, version, objects);
    const bool is_new = application == 0 && version == 0 && objects == 0;
    if (!is_new && (application != application_id || version < oldest_version)) {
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
    if (sodium_init() < 0) {
        throw StoreError("there is no secure source of randomness");
    }
    if (checked_version(database) == schema_version) {
        return;
    }
    database.transact([&] {
        const std::int64_t found = checked_version(database);
        if (found == schema_version) {
            return; // Another copy had the lock first.
        }
        const bool lacks_audit = found <= oldest_version;
        if (lacks_audit) {
            database.run_script(found == 0 ? tables : from_version_3);
            database.run_script(score_indexes);
        }
        database.run_script(from_version_4);
        Bytes salt(crypto_pwhash_SALTBYTES);
        randombytes_buf(salt.data(), salt.size());
        database.run(
            "INSERT OR IGNORE INTO booth (id, salt, hash_passes, hash_bytes) VALUES (1, ?, ?, ?)",
            salt, cost.passes, cost.bytes);
        for (const Account& account : Accounts(database).all()) {
            if (lacks_audit) {
                audit(database, account.id);
            }
        }
        touch(database);
        database.run_script(fmt::format("PRAGMA user_version = {}", schema_version).c_str());
    });
}

Database blank_store() {
    Database database;
    migrate(database);
    return database;
}

std::string store_id(const Database& database) {
    return database.text("SELECT lower(hex(substr(salt, 1, 8))) FROM booth");
}

void touch(Database& database) {
    database.run_script(fmt::format("PRAGMA application_id = {}", application_id).c_str());
}

} // namespace wonderland
