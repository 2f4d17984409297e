#include "store/safekeeper.hpp"

#include "store/accounts.hpp"
#include "store/chore.hpp"
#include "store/descriptor.hpp"
#include "store/store.hpp"

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Kind = StoreError::Kind;

constexpr Millis first_backup_after = 3s;
constexpr Millis backup_interval = 10min;
constexpr Millis retry_interval = 2s;
constexpr std::uintmax_t longest_log = std::uintmax_t{4} << 20U;

/// Syncs the log, and empties it when it is long. Whoever writes first to an empty log must wait
/// for the disk, so that is done here too, which at launch also proves that saving works.
void sync_log(const fs::path& home, bool is_first) {
    if (const Descriptor log(log_file(home)); !is_first && log.is_open() && !log.sync()) {
        throw StoreError("the disk is failing or full", Kind::unavailable);
    }
    std::error_code absent;
    if (const auto size = fs::file_size(log_file(home), absent);
        is_first || (!absent && size > longest_log)) {
        Database own(store_file(home), Database::Access::existing);
        own.set_checkpoint_on_close(false);
        own.run_script("PRAGMA journal_size_limit = 0");
        if (!is_first) {
            own.run_script("PRAGMA wal_checkpoint(PASSIVE)");
        }
        touch(own);
    }
}

bool has_log(const Database& database) {
    Query mode = database.query("PRAGMA journal_mode");
    return mode.next() && mode.text(0) == "wal";
}

/// Damage anywhere else leaves a screen on which to offer the backup.
void read_what_login_needs(Database& database) {
    database.run_script(
        "SELECT * FROM booth; SELECT * FROM accounts; SELECT * FROM gate_preferences");
}

Bytes salt_of(const Database& database) {
    Query booth = database.query("SELECT salt FROM booth");
    return booth.next() ? booth.bytes(0) : Bytes{};
}

/// Writes out the whole of the copy if the data folder has no store, and says whether it did.
bool found_store_on(const Database& copy, const fs::path& home) {
    std::error_code error;
    fs::create_directories(home, error);
    if (fs::file_size(store_file(home), error) > 0 && !error) {
        return false;
    }
    Database file(store_file(home));
    // The lock is kept until it closes, so no other copy of the program can come in between.
    file.run_script("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
    const bool is_new = checked_version(file) == 0;
    if (is_new) {
        copy.copy_to(file);
    }
    return is_new;
}

} // namespace

struct Safekeeper::Chores {
    explicit Chores(const fs::path& home)
        : sync([home, is_first = true]() mutable {
              sync_log(home, std::exchange(is_first, false));
          }),
          backup([home] { back_up(home, wall_time_now()); }) {}

    Chore sync;
    Chore backup;
};

Safekeeper::Safekeeper(fs::path home) : home_(std::move(home)) {
    database_.set_hooks({.committed =
                             [this] {
                                 has_changed_ = true;
                                 if (chores_) {
                                     chores_->sync.request();
                                 }
                             },
                         .rescue = [this](const StoreError& error) { return stand_in(error); }});
    open();
}

Safekeeper::~Safekeeper() {
    if (const auto news = take_news(); news && news->kind() == Kind::damaged) {
        stand_in(*news);
    }
    if (database_.has_journal_entries()) {
        try_file_again();
    }
    chores_.reset();
    if (!trouble_ && has_changed_) {
        back_up_briefly(home_, wall_time_now());
    }
}

void Safekeeper::open() {
    try {
        Database file = open_store(home_);
        read_what_login_needs(file);
        use_file(std::move(file));
        return;
    } catch (const StoreError& error) {
        trouble_ = error;
    }
    Database copy = Database::in_memory();
    try {
        if (trouble_->kind() == Kind::unavailable) {
            Database found = copy_of_store(home_);
            read_what_login_needs(found);
            copy = std::move(found);
        }
    } catch (const StoreError& error) {
        trouble_ = error.kind() == Kind::unavailable
                       ? StoreError("the saved data can't be read", Kind::unavailable)
                       : error;
    }
    migrate(copy, {});
    copy.start_journal();
    database_.adopt(std::move(copy));
}

void Safekeeper::use_file(Database file) {
    // Without a log, a commit that didn't wait for the disk could be torn by a power cut.
    if (has_log(file)) {
        file.run_script("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0");
    }
    file.run_script("PRAGMA busy_timeout = 1000");
    database_.adopt(std::move(file));
    trouble_.reset();
    chores_ = std::make_unique<Chores>(home_);
    chores_->sync.request();
}

bool Safekeeper::stand_in(const StoreError& cause) {
    if (trouble_ || (cause.kind() != Kind::unavailable && cause.kind() != Kind::damaged)) {
        return false;
    }
    if (cause.kind() == Kind::damaged) {
        suspect_store(home_);
    }
    chores_.reset();
    trouble_ = cause;
    database_.set_checkpoint_on_close(false);
    Database copy = Database::in_memory();
    try {
        database_.copy_to(copy);
    } catch (const StoreError&) {
        // The file stays in use for what can be read of it, and each write reports its own failure.
        return false;
    }
    copy.start_journal();
    database_.adopt(std::move(copy));
    return true;
}

void Safekeeper::try_file_again() {
    if (trouble_->kind() != Kind::unavailable) {
        return;
    }
    try {
        const bool is_written = database_.keeps_journal() && found_store_on(database_, home_);
        Database file = open_store(home_);
        touch(file);
        if (!is_written && database_.keeps_journal()) {
            // Its accounts are not the ones that the players in the copy have signed in to.
            if (salt_of(file) != salt_of(database_)) {
                throw StoreError("the saved data was replaced, so start the game again");
            }
            database_.replay_onto(file);
        }
        use_file(std::move(file));
    } catch (const StoreError& error) {
        if (error.kind() != Kind::unavailable) {
            trouble_ = error;
        }
    }
}

std::optional<StoreError> Safekeeper::take_news() {
    if (!chores_) {
        return std::nullopt;
    }
    // A backup that fails for any other reason is only tried again later.
    if (auto error = chores_->backup.take_error(); error && error->kind() == Kind::damaged) {
        return error;
    }
    return database_.damage() ? database_.damage() : chores_->sync.take_error();
}

void Safekeeper::tend(Instant now) {
    if (const auto news = take_news()) {
        stand_in(*news);
        next_try_ = now + retry_interval;
    }
    if (trouble_ && now >= next_try_) {
        next_try_ = now + retry_interval;
        try_file_again();
    }
    first_tended_at_ = first_tended_at_.value_or(now);
    const bool is_due = backed_up_at_ ? has_changed_ && now - *backed_up_at_ >= backup_interval
                                      : now - *first_tended_at_ >= first_backup_after;
    if (chores_ && is_due) {
        backed_up_at_ = now;
        has_changed_ = false;
        chores_->backup.request();
    }
}

std::optional<fs::path> Safekeeper::replace_damaged(const std::optional<Backup>& backup) {
    auto aside = replace_damaged_store(home_, backup, wall_time_now());
    chores_.reset();
    database_.adopt(Database::in_memory());
    open();
    return aside;
}

} // namespace wonderland
