#include "store/backups.hpp"

#include "store/store.hpp"
#include "store/tickets_copy.hpp"

#include <algorithm>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using Kind = StoreError::Kind;

/// Only one program at a time makes, changes or restores a backup.
FileLock take_turn(const fs::path& home) {
    return {home / "locks" / "backups", FileLock::Mode::exclusive};
}

std::uintmax_t size_of(const Database& store) {
    return store.integer("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
}

Database load(const Backup& backup) {
    Database copy = Database(backup.file, Database::Access::unlocked).copy_in_memory();
    migrate(copy);
    return copy;
}

} // namespace

std::optional<Backup> latest_good_backup(const fs::path& home) {
    for (const Backup& backup : list_backups(home)) {
        try {
            const Database database(backup.file, Database::Access::unlocked);
            database.check_integrity();
            if (checked_version(database) > 0) {
                return backup;
            }
        } catch (const StoreError&) {
            continue;
        }
    }
    return std::nullopt;
}

void back_up(const Database& store, WallTime now) {
    if (store.integer("SELECT count(*) FROM accounts") == 0) {
        return;
    }
    const fs::path home = store.file().parent_path();
    const FileLock turn = take_turn(home);
    std::error_code error;
    // A backup must not take the last of the room that results need.
    if (fs::space(home, error).available / 2 < size_of(store)) {
        throw StoreError("the disk is too full for a backup", Kind::unwritable);
    }
    store.copy_to(next_backup_file(home, now));
    thin_out_backups(home);
}

void back_up_briefly(const Database& store, WallTime now) {
    try {
        if (size_of(store) <= brief_backup_bytes) {
            back_up(store, now);
        }
    } catch (const StoreError& error) {
        if (error.kind() == Kind::damaged) {
            suspect_store(store.file().parent_path());
        }
    }
}

void remove_from_backups(const fs::path& home, AccountId player) {
    const FileLock turn = take_turn(home);
    for (const Backup& backup : list_backups(home)) {
        try {
            Database copy = load(backup);
            Accounts(copy).remove(player);
            copy.copy_to(backup.file);
        } catch (const StoreError&) {
            std::error_code ignored;
            fs::remove(backup.file, ignored);
        }
    }
}

bool is_store_damaged(const fs::path& home) {
    try {
        std::ignore = open_store(home, {.is_thorough = true});
        return false;
    } catch (const StoreError& error) {
        if (error.kind() != Kind::damaged) {
            throw StoreError(explain(error, home), error.kind());
        }
        return true;
    }
}

std::optional<fs::path> replace_damaged_store(const fs::path& home,
                                              const std::optional<Backup>& backup, WallTime now) {
    const FileLock turn = take_turn(home);
    if (!is_store_damaged(home)) {
        return std::nullopt;
    }
    Database tickets = last_known_tickets(home);
    Database fresh = backup ? load(*backup) : blank_store();
    // A backup that was brought in from another store has other players under the same ids.
    if (store_id(fresh) == store_id(tickets)) {
        copy_tickets(tickets, fresh);
    } else if (!Accounts(tickets).is_booth_open()) {
        Accounts(fresh).set_booth_open(false);
    }
    // A kill between these steps leaves a store that is still damaged or missing, and so the same
    // choice. The side files go first, because they must never meet another store.
    std::vector<fs::path> unwanted;
    std::ranges::transform(store_endings, std::back_inserter(unwanted),
                           [&](const char* ending) { return store_file(home) += ending; });
    if (store_id(fresh) != store_id(tickets)) {
        unwanted.push_back(home / "bookmarks");
    }
    if (!backup) {
        unwanted.push_back(home / "backups");
    }
    const auto aside = set_aside(home, unwanted, now);
    if (!aside) {
        throw StoreError(aside.error(), Kind::unwritable);
    }
    tickets.copy_to(tickets_file(*aside));
    fresh.copy_to(store_file(home));
    std::ignore = open_store(home); // Which brings the copy of the tickets into line.
    return *aside;
}

} // namespace wonderland
