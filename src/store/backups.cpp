#include "store/backups.hpp"

#include "engine/base/text.hpp"
#include "store/tickets_copy.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using Kind = StoreError::Kind;
using std::chrono::days;
using std::chrono::floor;
using std::chrono::seconds;

constexpr std::size_t latest_kept = 3;
constexpr std::size_t days_kept = 5;

/// `2026-03-09_14-05-59`, in UTC.
std::string stamp(WallTime time) {
    return fmt::format("{}_{:%H-%M-%S}", format_day(floor<days>(time)),
                       floor<seconds>(time - floor<days>(time)));
}

/// From a name such as `12_2026-03-09_14-05-59.db`.
std::optional<Backup> backup_named(const fs::path& file) {
    const std::string stem = file.stem().string();
    const auto parts = split(stem, "_");
    constexpr std::size_t most_digits = 15;
    if (file.extension() != ".db" || parts.size() != 3 || !is_digits(parts[0]) ||
        parts[0].size() > most_digits) {
        return std::nullopt;
    }
    constexpr int base = 60;
    seconds clock{0};
    for (const std::string_view part : split(parts[2], "-")) {
        clock = (clock * base + seconds{parse_integer(part).value_or(0) % base}) % days{1};
    }
    const auto day = parse_day(parts[1]);
    return day ? std::optional(Backup{file, parse_integer(parts[0]).value_or(0), *day + clock})
               : std::nullopt;
}

/// Deletes all but the latest few, and the last of each of the latest days.
void prune_backups(const fs::path& home) {
    const auto backups = list_backups(home);
    std::set<std::chrono::sys_days> seen;
    for (std::size_t index = 0; index < backups.size(); ++index) {
        const bool ends_day = seen.insert(floor<days>(backups[index].made)).second;
        if (const bool is_kept = index < latest_kept || (ends_day && seen.size() <= days_kept);
            !is_kept) {
            std::error_code ignored;
            fs::remove(backups[index].file, ignored);
        }
    }
}

/// Moves those of the files that exist, in order, into a new folder under `damaged/`, and gives it.
fs::path set_aside(const fs::path& home, const std::vector<fs::path>& files, WallTime now) {
    std::error_code error;
    fs::path folder = home / "damaged" / stamp(now);
    for (int number = 2; !fs::create_directories(folder, error) && !error; ++number) {
        folder.replace_filename(fmt::format("{}_{}", stamp(now), number));
    }
    for (const fs::path& file : files) {
        if (!error && fs::exists(file, error)) {
            fs::rename(file, folder / file.filename(), error);
        }
    }
    if (error) {
        throw StoreError("can't set the damaged store aside: " + error.message(), Kind::unwritable);
    }
    return folder;
}

/// Only one program at a time makes, changes or restores a backup.
FileLock lock_backups(const fs::path& home) {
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

std::string Backup::when() const {
    return fmt::format("{:%Y-%m-%d at %H:%M}",
                       fmt::localtime(std::chrono::system_clock::to_time_t(made)));
}

std::vector<Backup> list_backups(const fs::path& home) {
    std::vector<Backup> backups;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(home / "backups", absent)) {
        if (auto backup = backup_named(entry.path())) {
            backups.push_back(std::move(*backup));
        }
    }
    std::ranges::sort(backups, std::greater{}, &Backup::number);
    return backups;
}

fs::path next_backup_file(const fs::path& home, WallTime now) {
    std::error_code ignored;
    fs::create_directory(home / "backups", ignored);
    const auto earlier = list_backups(home);
    return home / "backups" /
           fmt::format("{}_{}.db", earlier.empty() ? 1 : earlier[0].number + 1, stamp(now));
}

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
    const FileLock lock = lock_backups(home);
    std::error_code error;
    // A backup must not take the last of the room that results need.
    if (fs::space(home, error).available / 2 < size_of(store)) {
        throw StoreError("the disk is too full for a backup", Kind::unwritable);
    }
    store.copy_to(next_backup_file(home, now));
    prune_backups(home);
}

void back_up_if_small(const Database& store, WallTime now) {
    try {
        if (size_of(store) <= small_store_bytes) {
            back_up(store, now);
        }
    } catch (const StoreError& error) {
        if (error.kind() == Kind::damaged) {
            request_integrity_check(store.file().parent_path());
        }
    }
}

void remove_from_backups(const fs::path& home, AccountId player) {
    const FileLock lock = lock_backups(home);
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
    const FileLock lock = lock_backups(home);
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
    // choice. The side files go first, because SQLite would apply them to the new store.
    std::vector<fs::path> unwanted;
    std::ranges::transform(store_endings, std::back_inserter(unwanted),
                           [&](const char* ending) { return store_file(home) += ending; });
    if (store_id(fresh) != store_id(tickets)) {
        unwanted.push_back(home / "bookmarks");
    }
    if (!backup) {
        unwanted.push_back(home / "backups");
    }
    fs::path aside = set_aside(home, unwanted, now);
    tickets.copy_to(tickets_file(aside));
    fresh.copy_to(store_file(home));
    std::ignore = open_store(home); // This updates the copy of the tickets.
    return aside;
}

} // namespace wonderland
