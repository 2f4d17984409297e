#pragma once

#include "engine/base/result.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

/// Every file that a user can name is read and written through here, which refuses the store's own
/// files under any name: to close one would release the locks that SQLite has on it.

namespace wonderland {

/// The file's bytes, or only the first `most_bytes` of them.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path,
                                            std::size_t most_bytes);

enum class Wait {
    for_disk,
    /// For a file that is written during play. A power cut may empty it.
    no,
};

/// Replaces the file all at once, making its folder if need be: after a crash it holds the old
/// bytes or the new ones. It keeps its permissions, and a link to it stays a link.
[[nodiscard]] Result<void> write_file_atomically(const std::filesystem::path& path,
                                                 std::string_view bytes,
                                                 Wait wait = Wait::for_disk);

struct FileBytes {
    std::filesystem::path path;
    std::string bytes;
};

/// The same for files that belong together: if one can't be written, none is changed.
[[nodiscard]] Result<void> write_files_together(std::span<const FileBytes> files);

/// Waits until the disk has a file's bytes or a folder's names, and says whether it has.
bool sync_to_disk(const std::filesystem::path& path);

/// Makes a write past `ulimit -f` fail as on a full disk, where it would end the program.
void survive_file_size_limit();

[[nodiscard]] std::string computer_name();

/// A lock on a file, which is made if need be. Where it can't be made or locked at all, this is
/// neither held nor refused.
class FileLock {
public:
    enum class Mode { shared, exclusive, exclusive_if_free };

    FileLock() = default;
    FileLock(const std::filesystem::path& file, Mode mode);

    /// Whether `exclusive_if_free` found it held.
    [[nodiscard]] bool is_refused() const { return is_refused_; }

private:
    std::shared_ptr<std::FILE> file_;
    bool is_refused_ = false;
};

} // namespace wonderland
