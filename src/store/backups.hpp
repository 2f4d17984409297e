#pragma once

#include "files/backup_files.hpp"
#include "store/accounts.hpp"

/// Checked copies of the store, in `backups/` under the data folder, and the way back from one.

namespace wonderland {

/// The latest that is still sound. It reads the whole of each that it tries.
[[nodiscard]] std::optional<Backup> latest_good_backup(const std::filesystem::path& home);

/// Checks and copies the store, and only then drops old backups. One with no players needs none.
void back_up(const Database& store, WallTime now);
inline constexpr std::uintmax_t brief_backup_bytes = std::uintmax_t{16} << 20U;
/// The same as a program ends, if the store is small enough to keep nobody waiting. It never fails.
void back_up_briefly(const Database& store, WallTime now);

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
