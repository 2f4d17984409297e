#include "store/store.hpp"

#include "engine/base/digest.hpp"
#include "store/backups.hpp"
#include "store/tickets_copy.hpp"

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using Kind = StoreError::Kind;

fs::path check_request_file(const fs::path& home) {
    return store_file(home) += "-suspect";
}

bool has_bytes(const fs::path& file) {
    std::error_code absent;
    return fs::file_size(file, absent) > 0 && !absent;
}

/// All who have a write-ahead log open must share memory, so a folder on a network is for one
/// computer at a time.
FileLock claim_for_this_computer(const fs::path& home) {
    const fs::path own = home / "locks" / ("computer-" + digest(computer_name()));
    FileLock claim(own, FileLock::Mode::shared);
    std::error_code absent;
    for (const fs::path& other : fs::directory_iterator(own.parent_path(), absent)) {
        if (other != own && other.filename().string().starts_with("computer-") &&
            FileLock(other, FileLock::Mode::exclusive_if_free).is_refused()) {
            throw StoreError("another computer is using the saved data", Kind::locked);
        }
    }
    return claim;
}

Database connect(const fs::path& home, Millis lock_timeout) {
    Database database(store_file(home), Database::Access::write, claim_for_this_computer(home));
    // The log of a store that turns out to be damaged or refused is left as it is.
    database.set_checkpoint_on_close(!has_bytes(store_file(home) += "-wal"));
    database.run_script(fmt::format("PRAGMA busy_timeout = {}", lock_timeout.count()).c_str());
    database.run_script("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
                        "PRAGMA wal_autocheckpoint = 0; PRAGMA synchronous = FULL");
    return database;
}

} // namespace

Database open_store(const fs::path& home, StoreOptions options) {
    std::error_code error;
    if (fs::create_directories(home, error); error) {
        throw StoreError("the data folder can't be made", Kind::unwritable);
    }
    // SQLite would take a file that is empty or gone for a new one, and delete its log.
    const bool has_traces = has_bytes(store_file(home) += "-wal") ||
                            has_bytes(tickets_file(home)) || !list_backups(home).empty();
    if (has_traces && !has_bytes(store_file(home))) {
        throw StoreError("it is empty or missing", Kind::damaged);
    }
    Database database = connect(home, options.lock_timeout);
    const std::int64_t version = checked_version(database);
    if (version > 0) {
        keep_tickets_copy(database);
    }
    if (version < schema_version || options.is_thorough ||
        fs::exists(check_request_file(home), error)) {
        database.check_integrity();
        fs::remove(check_request_file(home), error);
    }
    migrate(database, options.cost);

    // Only the first read after the change shows whether this folder can have the log's index.
    if (database.text("PRAGMA journal_mode") != "wal" &&
        succeeds([&] { database.run_script("PRAGMA journal_mode = WAL"); }) &&
        !succeeds([&] { database.run_script("SELECT 1 FROM booth"); })) {
        database = Database();
        Database(store_file(home))
            .run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
        database = connect(home, options.lock_timeout);
    }
    database.set_checkpoint_on_close(true);
    return database;
}

Database snapshot_of_store(const fs::path& home) {
    const FileLock claim = claim_for_this_computer(home);
    Database copy;
    const auto read = [&](Database::Access access) {
        copy = Database(store_file(home), access).copy_in_memory();
    };
    // A lock is not got round in this way, since its holder may be halfway through a change.
    if (has_bytes(store_file(home)) &&
        !succeeds([&] { read(Database::Access::read); }, {Kind::unwritable})) {
        read(Database::Access::unlocked);
    }
    migrate(copy);
    return copy;
}

void request_integrity_check(const fs::path& home) {
    std::ignore = write_file_atomically(check_request_file(home), "", Wait::no);
}

std::string explain(const StoreError& error, const fs::path& home) {
    return fmt::format("can't use the saved data in {}: {}. Nothing in it was changed.",
                       store_file(home).string(), error.what());
}

} // namespace wonderland
