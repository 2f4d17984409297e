#pragma once

#include "store/accounts.hpp"

/// Checked copies of the store, in `backups/` under the data folder, and restoring from one.

namespace wonderland {

struct Backup {
    std::filesystem::path file;
    std::int64_t number = 0; ///< Higher for a later one, whatever the clock said.
    WallTime made;

    /// Such as "2026-03-09 at 14:05", in the machine's time zone.
    [[nodiscard]] std::string when() const;
};

/// The latest first.
[[nodiscard]] std::vector<Backup> list_backups(const std::filesystem::path& home);
/// A name after all those. It makes the folder.
[[nodiscard]] std::filesystem::path next_backup_file(const std::filesystem::path& home,
                                                     WallTime now);

/// The latest that is still sound. It reads the whole of each that it tries.
[[nodiscard]] std::optional<Backup> latest_good_backup(const std::filesystem::path& home);

/// Checks and copies the store, and only then drops old backups. One with no players needs none.
void back_up(const Database& store, WallTime now);
inline constexpr std::uintmax_t small_store_bytes = std::uintmax_t{16} << 20U;
/// The same as a program ends, unless the store is larger than that. It never fails.
void back_up_if_small(const Database& store, WallTime now);

/// Takes a player out of every backup, and deletes those that can't be rewritten.
void remove_from_backups(const std::filesystem::path& home, AccountId player);

/// It reads the whole store.
[[nodiscard]] bool is_store_damaged(const std::filesystem::path& home);

/// Moves a damaged store into a new folder under `damaged/`, which it gives. In its place come the
/// backup's records under the latest tickets, or with no backup, no players. The booth stays as it
/// was. It does nothing, and gives nothing, if the store is sound.
std::optional<std::filesystem::path> replace_damaged_store(const std::filesystem::path& home,
                                                           const std::optional<Backup>& backup,
                                                           WallTime now);

} // namespace wonderland
