#include "store/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using Kind = StoreError::Kind;

[[noreturn]] void fail(int status, const char* message = "") {
    constexpr unsigned primary_bits = 0xFF;
    switch (static_cast<unsigned>(status) & primary_bits) {
    case SQLITE_CORRUPT:
        throw StoreError("it is damaged", Kind::damaged);
    case SQLITE_NOTADB:
        throw StoreError("it is damaged, or not a database", Kind::damaged);
    case SQLITE_FULL:
        throw StoreError("the disk is full", Kind::unwritable);
    case SQLITE_IOERR: // As a quota or a limit on a file's size gives.
        throw StoreError("the disk is full, or can't be written to", Kind::unwritable);
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        throw StoreError("the data folder is read-only", Kind::unwritable);
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL:
        throw StoreError("another program has locked the saved data", Kind::locked);
    default:
        throw StoreError(message);
    }
}

/// Turns the library's exceptions into ours.
auto with_store_errors(const auto& call) {
    try {
        return call();
    } catch (const SQLite::Exception& error) {
        fail(error.getErrorCode(), error.what());
    }
}

SQLite::Database connect(const fs::path& file, Database::Access access) {
    std::string uri = "file://";
    for (const char byte : fs::absolute(file).string()) {
        uri += byte == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    if (std::error_code absent; access == Database::Access::unlocked) {
        // An immutable file is read as it stands, though a log or a journal says otherwise.
        const bool stands_alone = !fs::exists(fs::path(file) += "-wal", absent) &&
                                  !fs::exists(fs::path(file) += "-journal", absent);
        uri += stands_alone ? "?immutable=1" : "?vfs=unix-none";
    }
    const int flags = access == Database::Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                                                        : SQLITE_OPEN_READONLY;
    return with_store_errors([&] { return SQLite::Database(uri, flags | SQLITE_OPEN_URI); });
}

} // namespace

bool succeeds(const std::function<void()>& step, std::initializer_list<Kind> tolerated) {
    try {
        step();
        return true;
    } catch (const StoreError& error) {
        if (std::ranges::count(tolerated, error.kind()) == 0) {
            throw;
        }
        return false;
    }
}

bool Query::step() {
    return with_store_errors([&] { return statement_->executeStep(); });
}

void Query::bind(int place, const Bytes& bytes) {
    statement_->bind(place, bytes.empty() ? nullptr : bytes.data(), static_cast<int>(bytes.size()));
}

void Query::bind(int place, const std::vector<Millis>& times) {
    std::vector<std::int64_t> counts(times.size());
    std::ranges::transform(times, counts.begin(), [](Millis time) { return time.count(); });
    bind(place, join_numbers(counts, " "));
}

void Query::read(const Column& from, Bytes& bytes) {
    const std::string held = from.getString();
    bytes.assign(held.begin(), held.end());
}

Database::Database() : open_(new Open{{}, SQLite::Database(":memory:", SQLITE_OPEN_READWRITE)}) {}

Database::Database(const fs::path& file, Access access, FileLock lock)
    : open_(new Open{std::move(lock), connect(file, access)}) {
    set_checkpoint_on_close(access == Access::write);
    if (std::error_code ignored; access == Access::write && fs::is_empty(file, ignored)) {
        // SQLite gives its side files the same. Some file systems have none, and work all the same.
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, ignored);
    } else if (access == Access::unlocked) {
        run_script("PRAGMA locking_mode = EXCLUSIVE"); // Keeps the log's index in memory.
    }
}

std::shared_ptr<SQLite::Statement> Database::prepare(const char* sql) const {
    auto& statement = open_->statements[sql];
    if (statement.use_count() != 1) {
        statement = with_store_errors(
            [&] { return std::make_shared<SQLite::Statement>(open_->connection, sql); });
    }
    return statement;
}

void Database::run_script(const char* sql) {
    with_store_errors([&] { open_->connection.exec(sql); });
}

void Database::transact(const std::function<void()>& work) {
    if (sqlite3_get_autocommit(open_->connection.getHandle()) == 0) {
        work();
        return;
    }
    with_store_errors([&] {
        SQLite::Transaction transaction(open_->connection, SQLite::TransactionBehavior::IMMEDIATE);
        work();
        transaction.commit();
    });
}

void Database::read_at_once(const std::function<void()>& work) {
    with_store_errors([&] {
        const SQLite::Transaction transaction(open_->connection);
        work();
    });
}

Database Database::copy_in_memory() {
    Database copy;
    const int status = with_store_errors(
        [&] { return SQLite::Backup(copy.open_->connection, open_->connection).executeStep(); });
    if (status != SQLITE_DONE) {
        fail(SQLITE_BUSY);
    }
    return copy;
}

void Database::copy_to(const fs::path& file) const {
    check_integrity();
    const fs::path draft = file.parent_path() / "draft.tmp";
    std::error_code error;
    try {
        fs::remove(draft, error);
        std::ignore = Database(draft); // For its permissions.
        query("VACUUM INTO ?", fs::absolute(draft).string()).next();
        if (!sync_to_disk(draft)) {
            fail(SQLITE_IOERR);
        }
    } catch (const StoreError&) {
        fs::remove(draft, error);
        throw;
    }
    if (fs::rename(draft, file, error); error) {
        fail(SQLITE_READONLY);
    }
    sync_to_disk(file.parent_path());
}

void Database::check_integrity() const {
    if (text("PRAGMA integrity_check(1)") != "ok") {
        fail(SQLITE_CORRUPT);
    }
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(open_->connection.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::set_checkpoint_on_close(bool allowed) {
    sqlite3_db_config(open_->connection.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                      allowed ? 0 : 1, nullptr);
}

} // namespace wonderland
