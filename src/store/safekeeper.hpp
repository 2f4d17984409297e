#pragma once

#include "engine/base/time.hpp"
#include "store/backups.hpp"
#include "store/database.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace wonderland {

/// The game's hold on the store, which neither waits for the disk nor fails with it.
///
/// A commit is a plain write to SQLite's log, which survives a kill. Another thread then syncs it,
/// and a third makes backups. When the file can't be written, a copy in memory stands in for it,
/// and what is saved there goes into the file as soon as it can.
class Safekeeper {
public:
    /// Whatever is wrong with the store is a `trouble`, and is not thrown.
    explicit Safekeeper(std::filesystem::path home);
    Safekeeper(const Safekeeper&) = delete;
    Safekeeper& operator=(const Safekeeper&) = delete;
    ~Safekeeper();

    /// The same object for as long as this lives.
    [[nodiscard]] Database& database() { return database_; }
    [[nodiscard]] const std::filesystem::path& home() const { return home_; }
    /// Why nothing is being saved, if that is so.
    [[nodiscard]] const std::optional<StoreError>& trouble() const { return trouble_; }

    /// Hears from the threads, starts a backup that is due, and now and then tries the file again.
    /// That last can take a moment, so call it often, but not while a clock is running.
    void tend(Instant now);

    /// As `replace_damaged_store`, and then goes on with the store that is there.
    std::optional<std::filesystem::path> replace_damaged(const std::optional<Backup>& backup);

private:
    struct Chores;

    void open();
    void use_file(Database file);
    bool stand_in(const StoreError& cause);
    void try_file_again();
    [[nodiscard]] std::optional<StoreError> take_news();

    std::filesystem::path home_;
    Database database_ = Database::in_memory();
    std::optional<StoreError> trouble_;
    std::unique_ptr<Chores> chores_; ///< Null while a copy stands in.
    bool has_changed_ = false;       ///< Since the last backup.
    std::optional<Instant> backed_up_at_;
    std::optional<Instant> first_tended_at_;
    Instant next_try_;
};

} // namespace wonderland
