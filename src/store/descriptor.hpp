#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>

namespace wonderland {

/// An open file or folder. Never the store's own file: closing that would drop SQLite's locks.
class Descriptor {
public:
    explicit Descriptor(const std::filesystem::path& path)
        : number_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) {
            close(number_);
        }
    }

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    /// Waits for the disk, and says whether it has it all.
    bool sync() const { return fsync(number_) == 0; } // NOLINT(modernize-use-nodiscard)
    /// Waits until nobody else has it locked, where the file system has locks.
    void lock() const { flock(number_, LOCK_EX); }

private:
    int number_;
};

} // namespace wonderland
