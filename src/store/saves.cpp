#include "store/saves.hpp"

#include "store/profile.hpp"
#include "store/tickets_copy.hpp"

namespace wonderland {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Kind = StoreError::Kind;

/// Before there is a window, for another copy that is making or closing the store.
constexpr Millis lock_timeout_at_launch = 1s;
constexpr Millis retry_interval = 1s;
constexpr Millis first_backup_after = 3s;
constexpr Millis backup_interval = 10min;
constexpr std::uintmax_t longest_log = std::uintmax_t{4} << 20U;

/// Without a log, a commit that didn't wait for the disk could be torn by a power cut.
void stop_waiting_for_disk(Database& store) {
    if (store.text("PRAGMA journal_mode") == "wal") {
        store.run_script("PRAGMA synchronous = NORMAL");
    }
}

} // namespace

Saves::Saves(fs::path home, Jobs& jobs) : home_(std::move(home)), jobs_(jobs) {
    open(lock_timeout_at_launch);
    flush();
}

Saves::~Saves() {
    try {
        backup_.wait();
        collect_backup();
        retry();
        if (!trouble_ && (needs_backup_ || has_unsynced_changes())) {
            back_up_if_small(database_, wall_time_now());
        }
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): each result is in a file or
                                      // was asked about.
    }
}

void Saves::open(Millis lock_timeout) {
    try {
        Database store = open_store(home_, {.lock_timeout = lock_timeout});
        store.run_script("PRAGMA busy_timeout = 0; SELECT * FROM gate_preferences");
        stop_waiting_for_disk(store);
        // A connection to read-only files would stay so after they were put right. So this tries a
        // write, which is rolled back.
        succeeds([&] { store.read_at_once([&] { touch(store); }); }, {Kind::locked});
        open_queue(queue_, home_, store);
        database_ = std::move(store);
        is_fallback_ = false;
        trouble_.reset();
        synced_changes_.reset();
    } catch (const StoreError& error) {
        trouble_ = error;
        if (!is_fallback_) {
            open_fallback();
        }
    }
}

void Saves::open_fallback() {
    backup_.wait();
    backup_ = {};
    database_ = Database();
    is_fallback_ = true;
    try {
        database_ = trouble_->is_temporary() ? snapshot_of_store(home_) : last_known_tickets(home_);
    } catch (const StoreError& error) {
        trouble_ = error.is_temporary() ? *trouble_ : error;
        database_ = last_known_tickets(home_);
    }
    database_.run_script("PRAGMA query_only = ON");
    open_queue(queue_, home_, database_);
}

void Saves::report(const StoreError& error) {
    if (is_fallback_ || error.kind() == Kind::other) {
        return;
    }
    trouble_ = error;
    if (error.kind() == Kind::damaged) {
        request_integrity_check(home_);
        database_.set_checkpoint_on_close(false);
        open_fallback();
    }
}

void Saves::save(const Account& player, Profile records) {
    try {
        if (const auto now = Accounts(database_).get(player.id);
            player.id != nobody && (!now || now->ticket_hash.empty())) {
            return;
        }
    } catch (const StoreError& error) {
        report(error);
    }
    records.name = player.name;
    queue_.push(player.id, std::move(records));
    flush();
}

void Saves::hand_over(const Account& player) {
    queue_.hand_over(player.name, player.id);
    flush();
}

void Saves::flush() {
    if (!trouble_ && database_.has_moved()) {
        trouble_ = StoreError("the saved data was moved or deleted", Kind::unwritable);
    }
    try {
        if (!trouble_) {
            save_waiting(database_, queue_);
        }
    } catch (const StoreError& error) {
        // Whatever the cause, the results wait and it is tried again.
        report(error.kind() == Kind::other ? StoreError(error.what(), Kind::unwritable) : error);
    }
    queue_.write_to_files();
}

void Saves::retry() {
    if (!is_fallback_ && database_.has_moved()) {
        // What can still be read through the open file is then the backup that is offered.
        if (std::error_code absent; !fs::exists(store_file(home_), absent)) {
            try {
                back_up(database_, wall_time_now());
                keep_tickets_copy(database_);
            } catch (const StoreError& error) {
                trouble_ = error;
            }
        }
        database_ = Database();
        open(0ms);
    } else if (!is_fallback_) {
        trouble_.reset();
    } else if (trouble_->is_temporary()) {
        open(0ms);
    }
    flush();
}

int Saves::count_unsaved() {
    retry();
    return queue_.count_at_risk();
}

/// A commit that waits for the disk also syncs all earlier ones, and shows that writing works.
void Saves::sync() {
    needs_backup_ = needs_backup_ || has_unsynced_changes();
    const fs::path log = store_file(home_) += "-wal";
    if (std::error_code absent;
        fs::file_size(log, absent) > longest_log && !absent && !backup_.is_pending()) {
        database_ = Database(); // Closing folds the log into the store.
        open(0ms);
    }
    try {
        database_.run_script("PRAGMA synchronous = FULL");
        touch(database_);
        synced_changes_ = database_.changes();
    } catch (const StoreError& error) {
        report(error);
    }
    stop_waiting_for_disk(database_);
}

void Saves::collect_backup() {
    try {
        std::ignore = backup_.take();
    } catch (const StoreError& error) {
        if (error.kind() == Kind::damaged) { // After any other failure it is only tried later.
            report(error);
        }
    }
}

void Saves::maintain(Instant now) {
    collect_backup();
    if (trouble_ && now >= next_try_) {
        next_try_ = now + retry_interval;
        needs_backup_ = true;
        synced_changes_.reset();
        retry();
    }
    if (!trouble_ && (!synced_changes_ || has_unsynced_changes())) {
        sync();
    }
    if (!next_backup_) {
        next_backup_ = now + first_backup_after;
        needs_backup_ = true;
    }
    if (!trouble_ && needs_backup_ && now >= *next_backup_ && !backup_.is_pending()) {
        next_backup_ = now + backup_interval;
        needs_backup_ = false;
        backup_ = Task<bool>::of(jobs_, [file = store_file(home_)] {
            back_up(Database(file, Database::Access::read), wall_time_now());
            return true;
        });
    }
}

std::optional<fs::path> Saves::replace_damaged(const std::optional<Backup>& backup) {
    auto aside = replace_damaged_store(home_, backup, wall_time_now());
    is_fallback_ = false; // The copy is out of date, even if opening fails again.
    open(lock_timeout_at_launch);
    flush();
    return aside;
}

} // namespace wonderland
