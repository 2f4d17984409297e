#include "files/file_watch.hpp"

#include <utility>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

std::size_t hash_of(const fs::path& path) {
    constexpr std::size_t large_odd = 0x9e3779b1;
    const auto [written, size] = stamp_of(path);
    // The name multiplies, so that two files can't hide a change by trading their stamps.
    return (std::hash<fs::path::string_type>{}(path.native()) | 1U) *
           static_cast<std::size_t>(written.time_since_epoch().count() * large_odd + size);
}

} // namespace

FileStamp stamp_of(const fs::path& path) {
    std::error_code missing;
    return {fs::last_write_time(path, missing), fs::file_size(path, missing)};
}

std::size_t FileWatch::fingerprint() const {
    std::size_t sum = hash_of(path_);
    if (std::error_code error; fs::is_directory(path_, error)) {
        for (fs::recursive_directory_iterator entry(
                 path_, fs::directory_options::skip_permission_denied, error);
             !error && entry != fs::recursive_directory_iterator{}; entry.increment(error)) {
            sum += hash_of(entry->path());
        }
    }
    return sum;
}

bool FileWatch::changed() {
    const std::size_t now_seen = fingerprint();
    return std::exchange(seen_, now_seen) != now_seen;
}

bool FileWatch::poll(Instant now) {
    if (now - polled_at_ < interval) {
        return false;
    }
    polled_at_ = now;
    return changed();
}

} // namespace wonderland
