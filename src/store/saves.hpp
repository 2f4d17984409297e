#pragma once

#include "files/result_queue.hpp"
#include "platform/jobs.hpp"
#include "store/backups.hpp"

namespace wonderland {

/// The game's access to the store: one connection that never waits for a lock, and a queue for what
/// can't be written yet.
///
/// A commit is a plain write to SQLite's log, which survives a kill. All that waits for the disk is
/// left to `maintain`.
class Saves {
public:
    /// Whatever is wrong with the store is a `trouble`, and is not thrown.
    explicit Saves(std::filesystem::path home, Jobs& jobs = jobs_at_once());
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;
    ~Saves();

    /// The same object for as long as this lives. While the store can't be opened, it holds what
    /// can be known without it, and refuses changes.
    [[nodiscard]] Database& database() { return database_; }
    [[nodiscard]] const ResultQueue& waiting() const { return queue_; }
    [[nodiscard]] const std::filesystem::path& home() const { return home_; }
    /// Why nothing is being written to the store, if that is so.
    [[nodiscard]] const std::optional<StoreError>& trouble() const { return trouble_; }
    /// Whether that is damage or a refusal, which only a person can put right.
    [[nodiscard]] bool needs_a_decision() const { return trouble_ && !trouble_->is_temporary(); }

    /// For a run, which is saved again under the same id as it goes on.
    [[nodiscard]] RowId new_id() { return queue_.new_id(); }
    /// Writes a change, or has it wait. It never fails. A player who is locked out saves nothing.
    void save(const Account& player, Profile records);
    /// Gives a new player the results of any guest of the same name.
    void hand_over(const Account& player);
    /// Tries once more to write what waits, and gives the number of plays that quitting would lose.
    [[nodiscard]] int count_unsaved();

    /// Takes note of a failure that the caller met.
    void report(const StoreError& error);
    /// Syncs, backs up, and tries again after trouble. Call it whenever the player is idle.
    void maintain(Instant now);

    /// As `replace_damaged_store`, and then goes on with the store that is there.
    std::optional<std::filesystem::path> replace_damaged(const std::optional<Backup>& backup);

private:
    void open(Millis lock_timeout);
    /// Puts in place of the store a read-only copy of as much of it as can be read.
    void open_fallback();
    /// Writes the queue, unless there is trouble, and puts what is left in files.
    void flush();
    void retry();
    void sync();
    [[nodiscard]] bool has_unsynced_changes() const {
        return database_.changes() != synced_changes_.value_or(0);
    }
    void collect_backup();

    std::filesystem::path home_;
    Jobs& jobs_;
    Database database_;
    bool is_fallback_ = false; ///< Whether `database_` is not the store, but a copy in memory.
    ResultQueue queue_;
    std::optional<StoreError> trouble_;
    Instant next_try_;

    std::optional<int> synced_changes_; ///< Nothing until this connection's first sync.
    bool needs_backup_ = false;
    std::optional<Instant> next_backup_;
    Task<bool> backup_;
};

} // namespace wonderland
