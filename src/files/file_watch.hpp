#pragma once

#include "engine/base/time.hpp"

#include <cstdint>
#include <filesystem>

namespace wonderland {

/// Differs once a file has been saved, made or removed.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& path);

/// Notices when a file, or any file under a folder, is saved, added or removed.
///
/// It compares times and sizes a few times a second. That works on every file system, and for
/// editors that save by replacing the file.
class FileWatch {
public:
    static constexpr Millis interval{300};

    explicit FileWatch(std::filesystem::path path) : path_(std::move(path)), seen_(fingerprint()) {}

    /// Whether anything has changed since the last time this said so.
    bool changed();
    /// The same, but for one file it is cheap to ask in every frame.
    bool poll(Instant now);

private:
    [[nodiscard]] std::size_t fingerprint() const;

    std::filesystem::path path_;
    std::size_t seen_;
    Instant polled_at_;
};

} // namespace wonderland
