#include "files/file_watch.hpp"

#include <fmt/core.h>

#include <utility>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

std::string stamp_of(const fs::path& path) {
    std::error_code missing;
    return fmt::format("{} {} {}\n", path.string(),
                       fs::last_write_time(path, missing).time_since_epoch().count(),
                       fs::file_size(path, missing));
}

} // namespace

std::string FileWatch::look() const {
    std::string stamps;
    for (const fs::path& path : paths_) {
        stamps += stamp_of(path);
        std::error_code error;
        for (fs::recursive_directory_iterator entry(
                 path, fs::directory_options::skip_permission_denied, error);
             !error && entry != fs::recursive_directory_iterator{}; entry.increment(error)) {
            stamps += stamp_of(entry->path());
        }
    }
    return stamps;
}

bool FileWatch::changed() {
    const std::string now_seen = look();
    return std::exchange(seen_, now_seen) != now_seen;
}

bool FileWatch::poll(Instant now) {
    constexpr Millis interval{300};
    if (now - polled_at_ < interval) {
        return false;
    }
    polled_at_ = now;
    return changed();
}

} // namespace wonderland
