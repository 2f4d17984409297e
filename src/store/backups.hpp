#pragma once

#include "engine/base/time.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

/// Checked copies of the store, in `backups/` under the data folder. Failures are `StoreError`s.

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
/// The latest that is still sound. It reads the whole of each that it tries.
[[nodiscard]] std::optional<Backup> latest_good_backup(const std::filesystem::path& home);

/// Copies the store and checks the copy, and only then drops old backups: all but the latest three,
/// and the last of each of the latest five days. A store with no players needs none.
void back_up(const std::filesystem::path& home, WallTime now);
/// The same as a program ends, if the store is small enough to keep nobody waiting. It never fails.
void back_up_briefly(const std::filesystem::path& home, WallTime now) noexcept;

/// It reads the whole store.
[[nodiscard]] bool is_store_damaged(const std::filesystem::path& home);

/// Moves a damaged store into a new folder under `damaged/`, which it gives, and puts the backup in
/// its place. With no backup the next store starts empty, and the backups are set aside too.
/// It does nothing, and gives nothing, if the store is sound.
std::optional<std::filesystem::path> replace_damaged_store(const std::filesystem::path& home,
                                                           const std::optional<Backup>& backup,
                                                           WallTime now);

} // namespace wonderland
