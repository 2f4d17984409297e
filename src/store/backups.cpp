#include "store/backups.hpp"

#include "engine/base/text.hpp"
#include "store/descriptor.hpp"
#include "store/store.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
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
constexpr std::uintmax_t brief_bytes = std::uintmax_t{16} << 20U;

fs::path backup_folder(const fs::path& home) {
    return home / "backups";
}

/// `2026-03-09_14-05-59`, in UTC.
std::string stamp(WallTime time) {
    const std::chrono::hh_mm_ss clock(floor<seconds>(time - floor<days>(time)));
    return fmt::format("{}_{:02}-{:02}-{:02}", format_day(floor<days>(time)), clock.hours().count(),
                       clock.minutes().count(), clock.seconds().count());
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

void require(const std::error_code& error, std::string_view doing) {
    if (error) {
        throw StoreError(fmt::format("can't {}: {}", doing, error.message()), Kind::unavailable);
    }
}

/// A checked copy, on the disk under a passing name, which goes away unless it is placed.
class Draft {
public:
    explicit Draft(const fs::path& folder) : file_(folder / "draft.tmp") { discard(); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { discard(); }

    void copy(const Database& source) const {
        {
            Database copy(file_);
            copy.run_script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
            source.copy_to(copy);
        }
        {
            // The copy says that it has a log, as its source does, but it must be one file.
            Database copy(file_);
            copy.run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; "
                            "PRAGMA journal_mode = OFF");
            copy.check_integrity();
        }
        if (!Descriptor(file_).sync()) {
            throw StoreError("the disk didn't take the copy", Kind::unavailable);
        }
    }

    void place(const fs::path& file) const {
        std::error_code error;
        fs::rename(file_, file, error);
        require(error, "put the copy in its place");
        Descriptor(file.parent_path()).sync();
    }

private:
    void discard() const {
        std::error_code ignored;
        for (const char* ending : {"", "-wal", "-journal"}) {
            fs::remove(file_.string() + ending, ignored);
        }
    }

    fs::path file_;
};

void drop_old(const std::vector<Backup>& backups) {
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

fs::path make_folder_aside(const fs::path& home, WallTime now) {
    std::error_code error;
    fs::path folder = home / "damaged" / stamp(now);
    for (int number = 2; !fs::create_directories(folder, error) && !error; ++number) {
        folder.replace_filename(fmt::format("{}_{}", stamp(now), number));
    }
    require(error, "make a folder for the damaged store");
    return folder;
}

void move_into(const fs::path& folder, const fs::path& file) {
    if (std::error_code error; fs::exists(file, error)) {
        fs::rename(file, folder / file.filename(), error);
        require(error, "set the damaged store aside");
    }
}

/// Bookmarks go by account ids, and new players are about to get those that the backup lacks.
void move_stray_bookmarks(const fs::path& home, const std::optional<Backup>& backup,
                          const fs::path& aside) {
    const std::int64_t last_kept = backup
                                       ? Database(backup->file, Database::Access::unlocked)
                                             .integer("SELECT coalesce(max(id), 0) FROM accounts")
                                       : 0;
    std::error_code error;
    for (const fs::path& folder :
         std::vector<fs::path>(fs::directory_iterator(home / "bookmarks", error), {})) {
        if (parse_integer(folder.filename().string()).value_or(0) > last_kept) {
            fs::create_directory(aside / "bookmarks", error);
            move_into(aside / "bookmarks", folder);
        }
    }
}

} // namespace

std::string Backup::when() const {
    const std::time_t time = floor<seconds>(made).time_since_epoch().count();
    std::tm local{};
    localtime_r(&time, &local);
    return fmt::format("{:%Y-%m-%d at %H:%M}", local);
}

std::vector<Backup> list_backups(const fs::path& home) {
    std::vector<Backup> backups;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(backup_folder(home), absent)) {
        if (auto backup = backup_named(entry.path())) {
            backups.push_back(std::move(*backup));
        }
    }
    std::ranges::sort(backups, std::greater{}, &Backup::number);
    return backups;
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

void back_up(const fs::path& home, WallTime now) {
    Database store(store_file(home), Database::Access::existing);
    store.set_checkpoint_on_close(false);
    if (checked_version(store) == 0 || !store.query("SELECT 1 FROM accounts").next()) {
        return;
    }
    std::error_code error;
    // A backup must not take the last of the room that results need.
    if (fs::space(home, error).available / 2 < fs::file_size(store_file(home), error)) {
        throw StoreError("the disk is too full for a backup", Kind::unavailable);
    }
    const fs::path folder = backup_folder(home);
    fs::create_directory(folder, error);
    require(error, "make the folder for backups");
    const Descriptor turn(folder);
    turn.lock();

    const Draft draft(folder);
    draft.copy(store);
    const auto earlier = list_backups(home);
    draft.place(folder /
                fmt::format("{}_{}.db", earlier.empty() ? 1 : earlier[0].number + 1, stamp(now)));
    drop_old(list_backups(home));
}

void back_up_briefly(const fs::path& home, WallTime now) noexcept {
    try {
        if (std::error_code absent; fs::file_size(store_file(home), absent) <= brief_bytes) {
            back_up(home, now);
        }
    } catch (const StoreError& error) {
        if (error.kind() == Kind::damaged) {
            suspect_store(home);
        }
    }
}

bool is_store_damaged(const fs::path& home) {
    try {
        std::ignore = open_store(home, {}, Scrutiny::thorough);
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
    const Descriptor turn(home);
    turn.lock();
    if (!is_store_damaged(home)) {
        return std::nullopt;
    }
    const Draft draft(home);
    if (backup) {
        draft.copy(Database(backup->file, Database::Access::unlocked));
    }
    // A kill between these steps leaves a store that is still damaged or missing, and so the same
    // choice. The side files go first, because they must never meet another store.
    fs::path aside = make_folder_aside(home, now);
    for (const char* ending : {"-wal", "-shm", "-journal", ""}) {
        move_into(aside, store_file(home).string() + ending);
    }
    move_stray_bookmarks(home, backup, aside);
    if (backup) {
        draft.place(store_file(home));
    } else {
        move_into(aside, backup_folder(home));
    }
    return aside;
}

} // namespace wonderland
