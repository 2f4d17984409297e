#pragma once

#include "engine/base/time.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace wonderland {

/// Notices when files, or any files under folders, are saved, added or removed.
///
/// It compares times and sizes a few times a second. That works on every file system, and for
/// editors that save by replacing the file.
class FileWatch {
public:
    explicit FileWatch(std::vector<std::filesystem::path> paths = {})
        : paths_(std::move(paths)), seen_(look()) {}

    /// Whether anything has changed since the last time this said so.
    bool changed();
    /// The same, but cheap to ask every frame.
    bool poll(Instant now);

private:
    [[nodiscard]] std::string look() const;

    std::vector<std::filesystem::path> paths_;
    std::string seen_;
    Instant polled_at_;
};

} // namespace wonderland
