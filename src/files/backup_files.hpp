#pragma once

#include "engine/base/result.hpp"
#include "engine/base/time.hpp"

#include <filesystem>
#include <vector>

/// The names in `backups/` and `damaged/`, under the data folder. Nothing here opens a file.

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
/// Deletes all but the latest three, and the last of each of the latest five days.
void thin_out_backups(const std::filesystem::path& home);

/// Moves those of the files that exist, in order, into a new folder under `damaged/`, and gives it.
[[nodiscard]] Result<std::filesystem::path>
set_aside(const std::filesystem::path& home, const std::vector<std::filesystem::path>& files,
          WallTime now);

} // namespace wonderland
