#include "store/store.hpp"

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
)"};

/// The store's version, which is 0 for a new file.
std::int64_t checked_version(const Database& database) {
    // One statement, so that another copy can't finish making the store between the readings.
    Query row =
        database.query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                       "FROM pragma_application_id, pragma_user_version");
    row.next();
    const std::int64_t version = row.integer(1);
    const bool is_new = row.integer(0) == 0 && version == 0 && row.integer(2) == 0;
    if (!is_new && (row.integer(0) != application_id || version < 1)) {
        throw StoreError("it is another program's database");
    }
    if (version > schema_version) {
        throw StoreError(
            fmt::format("a newer Wacky Wonderland saved it (version {}; this one knows up to {})",
                        version, schema_version));
    }
    return version;
}

void migrate(Database& database, HashCost cost) {
    Transaction transaction(database);
    const std::int64_t found = checked_version(database);
    for (std::int64_t version = found; version < schema_version; ++version) {
        database.run_script(migrations[version]);
    }
    if (found == 0) {
        Bytes salt(crypto_pwhash_SALTBYTES);
        randombytes_buf(salt.data(), salt.size());
        database.run("INSERT INTO booth (id, salt, hash_passes, hash_bytes) VALUES (1, ?, ?, ?)",
                     salt, cost.passes, cost.bytes);
    }
    database.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                    application_id, schema_version)
                            .c_str());
    transaction.commit();
}

} // namespace

std::filesystem::path store_file(const std::filesystem::path& home) {
    return home / "wonderland.db";
}

Database open_store(const std::filesystem::path& home, HashCost cost) {
    namespace fs = std::filesystem;
    const fs::path file = store_file(home);
    try {
        if (sodium_init() < 0) {
            throw StoreError("there is no secure source of randomness");
        }
        std::error_code error;
        if (fs::create_directories(home, error); error) {
            throw StoreError(error.message());
        }
        Database database(file);
        database.run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
        if (const std::int64_t version = checked_version(database); version < schema_version) {
            if (version == 0) {
                // Some file systems have no permissions, and the game works there all the same.
                fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, error);
            }
            migrate(database, cost);
        }
        return database;
    } catch (const StoreError& error) {
        throw StoreError(
            fmt::format("can't open the saved data in {}: {}. Nothing in it was changed. "
                        "Set WONDERLAND_HOME to use another folder.",
                        file.string(), error.what()));
    }
}

} // namespace wonderland
