#include "store/store.hpp"

#include "store/backups.hpp"

#include <fmt/core.h>
#include <sodium.h>

#ifdef __linux__
#include <sys/vfs.h>
#endif

#include <algorithm>
#include <array>
#include <fstream>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using Kind = StoreError::Kind;

fs::path suspicion_file(const fs::path& home) {
    return home / "wonderland.db-suspect";
}

bool has_bytes(const fs::path& file) {
    std::error_code absent;
    return fs::file_size(file, absent) > 0 && !absent;
}

/// A write-ahead log needs memory that all who open the store share, which a folder on a network
/// or in a virtual machine's host can't promise.
bool suits_log([[maybe_unused]] const fs::path& home) {
#ifdef __linux__
    // NFS, SMB, CIFS, SMB2, AFS, kAFS, Ceph, 9P, VirtualBox and FUSE.
    constexpr std::array<std::uint32_t, 10> remote{0x6969,     0x517B,     0xFF534D42, 0xFE534D42,
                                                   0x5346414F, 0x6B414653, 0x00C36400, 0x01021997,
                                                   0x786F4256, 0x65735546};
    struct statfs about{};
    return statfs(home.c_str(), &about) != 0 ||
           std::ranges::count(remote, static_cast<std::uint32_t>(about.f_type)) == 0;
#else
    return true;
#endif
}

/// Says whether it worked, and throws if it failed for a reason that won't pass.
bool try_script(Database& database, const char* sql) {
    try {
        database.run_script(sql);
        return true;
    } catch (const StoreError& error) {
        if (error.kind() != Kind::unavailable) {
            throw;
        }
        return false;
    }
}

/// Another copy of the program may be in the way of a change, but the store works in either mode.
void choose_journal(Database& database, const fs::path& home) {
    if (!suits_log(home)) {
        try_script(database, "PRAGMA journal_mode = DELETE");
        return;
    }
    // Only the first read after the change shows whether the log's index can be made.
    try_script(database, "PRAGMA journal_mode = WAL");
    if (!try_script(database, "SELECT 1 FROM booth")) {
        database = Database::in_memory();
        // With the file to itself, a connection needs no index.
        Database(store_file(home))
            .run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
        database = Database(store_file(home));
    }
}

/// SQLite would take a file that is empty or gone for a new one, and delete its log.
void require_not_lost(const fs::path& home) {
    const bool has_traces = has_bytes(log_file(home)) || !list_backups(home).empty();
    if (has_traces && !has_bytes(store_file(home))) {
        throw StoreError("it is empty or missing", Kind::damaged);
    }
}

} // namespace

fs::path store_file(const fs::path& home) {
    return home / "wonderland.db";
}

fs::path log_file(const fs::path& home) {
    return home / "wonderland.db-wal";
}

Database open_store(const fs::path& home, HashCost cost, Scrutiny scrutiny) {
    if (sodium_init() < 0) {
        throw StoreError("there is no secure source of randomness");
    }
    std::error_code error;
    if (fs::create_directories(home, error); error) {
        throw StoreError("the data folder can't be made", Kind::unavailable);
    }
    require_not_lost(home);
    const bool had_log = has_bytes(log_file(home));
    Database database(store_file(home));
    database.set_checkpoint_on_close(!had_log); // A refused store's log is left as it is, too.
    const bool is_older = checked_version(database) < schema_version;
    if (is_older || scrutiny == Scrutiny::thorough || fs::exists(suspicion_file(home), error)) {
        database.check_integrity();
        fs::remove(suspicion_file(home), error);
    }
    database.run_script("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 0");
    migrate(database, cost);
    choose_journal(database, home);
    database.set_checkpoint_on_close(true);
    return database;
}

Database copy_of_store(const fs::path& home) {
    Database copy = Database::in_memory();
    if (has_bytes(store_file(home))) {
        Database(store_file(home), Database::Access::unlocked).copy_to(copy);
    }
    migrate(copy, {});
    return copy;
}

void suspect_store(const fs::path& home) {
    const std::ofstream mark(suspicion_file(home));
}

std::string explain(const StoreError& error, const fs::path& home) {
    return fmt::format("can't use the saved data in {}: {}. Nothing in it was changed.",
                       store_file(home).string(), error.what());
}

} // namespace wonderland
