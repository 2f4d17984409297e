#include "store/database.hpp"

#include "store/connection.hpp"

#include <fmt/core.h>
#include <sodium.h>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

std::string uri_of(const fs::path& file, std::string_view options) {
    std::string uri = "file://";
    for (const char byte : file.string()) {
        const bool is_special = byte == '%' || byte == '?' || byte == '#';
        uri += is_special ? fmt::format("%{:02X}", static_cast<int>(byte)) : std::string(1, byte);
    }
    return fmt::format("{}?{}", uri, options);
}

std::shared_ptr<Connection> connect(const fs::path& given, Database::Access access) {
    const fs::path file = fs::absolute(given); // Which can't be mistaken for a URI.
    if (access != Database::Access::unlocked) {
        const int flags = access == Database::Access::create ? SQLITE_OPEN_CREATE : 0;
        return std::make_shared<Connection>(file.string(), SQLITE_OPEN_READWRITE | flags);
    }
    std::error_code absent;
    const bool has_log = fs::exists(file.string() + "-wal", absent);
    return std::make_shared<Connection>(uri_of(file, has_log ? "vfs=unix-none" : "immutable=1"),
                                        SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
}

/// Undoes whatever transaction is still open when it goes.
class Rollback {
public:
    explicit Rollback(Connection& connection) : connection_(connection) {}
    Rollback(const Rollback&) = delete;
    Rollback& operator=(const Rollback&) = delete;
    ~Rollback() {
        // After some errors SQLite has already rolled back.
        if (connection_.is_in_transaction()) {
            sqlite3_exec(connection_.handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        }
    }

private:
    Connection& connection_;
};

} // namespace

Database::Database(const fs::path& file, Access access) : connection_(connect(file, access)) {
    std::error_code ignored;
    if (access == Access::create && fs::file_size(file, ignored) == 0) {
        // SQLite gives its side files the same. Some file systems have none, and work all the same.
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, ignored);
    } else if (access == Access::unlocked) {
        set_checkpoint_on_close(false);
        run_script("PRAGMA locking_mode = EXCLUSIVE"); // Keeps the log's index in memory.
    }
}

Database Database::in_memory() {
    return Database(std::make_shared<Connection>(":memory:", SQLITE_OPEN_READWRITE));
}

void Database::run_script(const char* sql) {
    connection_->require(sqlite3_exec(connection_->handle.get(), sql, nullptr, nullptr, nullptr));
}

void Database::apply(const Change& change) {
    transact([&] {
        for (Query statement(connection_, change.sql, change.values); statement.next();) {
        }
        if (connection_->journal) {
            connection_->journal->push_back(change);
        }
    });
}

void Database::transact(const std::function<void()>& work) {
    if (connection_->is_in_transaction()) {
        work();
        return;
    }
    try {
        try_transaction(work);
    } catch (const StoreError& error) {
        if (!hooks_.rescue || !hooks_.rescue(error)) {
            throw;
        }
        try_transaction(work);
    }
    if (hooks_.committed) {
        hooks_.committed();
    }
}

void Database::try_transaction(const std::function<void()>& work) {
    auto& journal = connection_->journal;
    if (connection_->damage && !journal) {
        throw StoreError(*connection_->damage);
    }
    // With a write-ahead log, SQLite would go on writing to a file that nobody will open again.
    int has_moved = 0;
    sqlite3_file_control(connection_->handle.get(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    if (has_moved != 0) {
        throw StoreError("the saved data was moved or deleted", StoreError::Kind::unavailable);
    }
    const std::size_t noted = journal ? journal->size() : 0;
    try {
        const Rollback rollback(*connection_);
        query("BEGIN IMMEDIATE").next();
        work();
        query("COMMIT").next();
    } catch (...) {
        if (journal) {
            journal->resize(noted);
        }
        throw;
    }
}

void Database::read_at_once(const std::function<void()>& work) const {
    std::optional<Rollback> rollback;
    if (!connection_->is_in_transaction()) {
        query("BEGIN").next();
        rollback.emplace(*connection_);
    }
    work();
}

void Database::copy_to(Database& other) const {
    sqlite3* target = other.connection_->handle.get();
    sqlite3_backup* copy = sqlite3_backup_init(target, "main", connection_->handle.get(), "main");
    if (copy == nullptr) {
        other.connection_->require(sqlite3_errcode(target));
    }
    // A step that found the file locked is no error to `finish`, so both are looked at.
    const int stepped = sqlite3_backup_step(copy, -1);
    const int finished = sqlite3_backup_finish(copy);
    other.connection_->require(stepped == SQLITE_DONE ? finished : stepped);
}

void Database::check_integrity() const {
    if (Query verdict = query("PRAGMA integrity_check(1)");
        !verdict.next() || verdict.text(0) != "ok") {
        connection_->require(SQLITE_CORRUPT);
    }
}

const std::optional<StoreError>& Database::damage() const {
    return connection_->damage;
}

void Database::set_checkpoint_on_close(bool allowed) {
    connection_->require(sqlite3_db_config(
        connection_->handle.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, allowed ? 0 : 1, nullptr));
}

void Database::start_journal() {
    connection_->journal.emplace();
}

bool Database::keeps_journal() const {
    return connection_->journal.has_value();
}

bool Database::has_journal_entries() const {
    return keeps_journal() && !connection_->journal->empty();
}

void Database::replay_onto(Database& other) const {
    other.transact([&] {
        for (const Change& change : connection_->journal.value()) {
            other.apply(change);
        }
    });
}

std::int64_t Database::id_after(std::int64_t highest) const {
    constexpr std::uint32_t least_gap = 1000;
    constexpr std::uint32_t spread = 8000;
    return highest + 1 + (keeps_journal() ? least_gap + randombytes_uniform(spread) : 0);
}

} // namespace wonderland
