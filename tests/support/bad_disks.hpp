#pragma once

#include "store/store.hpp"
#include "support/temp_folder.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

/// Ways for saving to go wrong, which need no mounting and work for root too.

namespace wonderland::test {

/// While it lives, this process can write to no file beyond its first `room` bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 0) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit full{room, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// While it lives, the folder and all in it can only be read. Root, whom permissions don't bind,
/// is nobody meanwhile.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
        permit(std::filesystem::perms{0555});
        constexpr uid_t nobody = 65534;
        if (was_root_ && seteuid(nobody) != 0) {
            throw std::runtime_error("can't give up being root");
        }
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder() {
        if (was_root_ && seteuid(0) != 0) {
            std::abort();
        }
        permit(std::filesystem::perms::owner_all);
    }

private:
    void permit(std::filesystem::perms allowed) const {
        std::error_code ignored;
        std::filesystem::permissions(folder_, allowed, ignored);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_, ignored)) {
            std::filesystem::permissions(entry.path(), allowed, ignored);
        }
    }

    std::filesystem::path folder_;
    bool was_root_ = geteuid() == 0;
};

inline void scribble(const std::filesystem::path& file, std::streamoff at, std::size_t count) {
    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(at)
        << std::string(count, '\xA5');
}

/// Ruins the first page of a table. Nothing else may have the store open.
inline void ruin_table(const std::filesystem::path& file, std::string_view table) {
    constexpr std::int64_t page_bytes = 4096;
    const std::int64_t page =
        Database(file).integer("SELECT rootpage FROM sqlite_master WHERE name = ?", table);
    scribble(file, (page - 1) * page_bytes, page_bytes);
}

} // namespace wonderland::test
