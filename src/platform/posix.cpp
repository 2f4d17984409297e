// Files and the process, by POSIX calls, which a browser's build answers from memory.

#include "engine/base/unicode.hpp"
#include "platform/disk.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <deque>
#include <functional>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace wonderland {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const fs::path& path, const char* mode) {
    return {std::fopen(path.c_str(), mode), std::fclose};
}

/// New bytes for a file, which wait beside it, because a rename is only atomic within one file
/// system. It leaves nothing of its own behind.
class Replacement {
public:
    Replacement(fs::path path, std::size_t number) : path_(std::move(path)), number_(number) {}
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        for (const fs::path& spare : {draft_, kept_}) {
            fs::remove(spare, error_);
        }
    }

    Result<void> prepare(std::string_view bytes, Wait wait) {
        if (is_store_file(path_)) {
            return refusal("it is the game's own saved data");
        }
        // Renaming over a link, a device or a pipe would destroy it.
        old_ = fs::status(path_, error_);
        if (fs::is_other(old_)) {
            return refusal("it is not an ordinary file");
        }
        real_ = fs::weakly_canonical(path_, error_);
        if (!error_ && real_.has_parent_path()) {
            fs::create_directories(real_.parent_path(), error_);
        }
        if (error_) {
            return refusal(error_.message());
        }
        draft_ = spare_path("tmp");
        const File file = open_file(draft_, "wbe");
        if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
            std::fflush(file.get()) != 0 ||
            (wait == Wait::for_disk && fsync(fileno(file.get())) != 0)) {
            return refusal(std::generic_category().message(errno));
        }
        if (fs::is_regular_file(old_)) {
            fs::permissions(draft_, old_.permissions(), error_); // Not every file system has them.
        }
        return {};
    }

    /// For `undo`, where the file system has hard links.
    void keep_the_old() {
        kept_ = spare_path("old");
        fs::create_hard_link(real_, kept_, error_);
    }

    Result<void> commit() {
        fs::rename(draft_, real_, error_);
        if (error_) {
            return refusal(error_.message());
        }
        draft_.clear();
        return {};
    }

    void undo() {
        if (fs::exists(old_)) {
            fs::rename(kept_, real_, error_);
        } else {
            fs::remove(real_, error_);
        }
    }

private:
    [[nodiscard]] fs::path spare_path(std::string_view extension) const {
        return real_.parent_path() /
               fmt::format(".wonderland-{}-{}.{}", getpid(), number_, extension);
    }
    [[nodiscard]] Result<void> refusal(std::string_view cause) const {
        return failure("can't write {}: {}", printable(path_.string()), cause);
    }

    fs::path path_;
    std::size_t number_;
    fs::file_status old_;
    fs::path real_; ///< With links followed.
    fs::path draft_;
    fs::path kept_;
    std::error_code error_;
};

} // namespace

Result<std::string> read_file(const fs::path& path, std::size_t most_bytes) {
    if (is_store_file(path)) {
        return failure("it is the game's own saved data");
    }
    const File file = open_file(path, "rbe");
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (file && bytes.size() < most_bytes && std::feof(file.get()) == 0 &&
           std::ferror(file.get()) == 0) {
        const std::size_t wanted = std::min(block.size(), most_bytes - bytes.size());
        bytes.append(block.data(), std::fread(block.data(), 1, wanted, file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        return failure("can't read the file: {}", std::strerror(errno));
    }
    return bytes;
}

Result<void> write_file_atomically(const fs::path& path, std::string_view bytes, Wait wait) {
    Replacement replacement(path, 0);
    return replacement.prepare(bytes, wait).and_then([&] { return replacement.commit(); });
}

Result<void> write_files_together(std::span<const FileBytes> files) {
    std::deque<Replacement> replacements;
    for (const auto& [path, bytes] : files) {
        Replacement& next = replacements.emplace_back(path, replacements.size());
        if (auto ready = next.prepare(bytes, Wait::for_disk); !ready) {
            return ready;
        }
        next.keep_the_old();
    }
    for (auto next = replacements.begin(); next != replacements.end(); ++next) {
        if (auto done = next->commit(); !done) {
            std::for_each(replacements.begin(), next, std::mem_fn(&Replacement::undo));
            return done;
        }
    }
    return {};
}

bool sync_to_disk(const fs::path& path) {
    const File file = open_file(path, "rbe");
    return file && fsync(fileno(file.get())) == 0;
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

std::string computer_name() {
    std::array<char, 256> name{};
    gethostname(name.data(), name.size() - 1);
    return name.data();
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void release_spare_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

FileLock::FileLock(const fs::path& file, Mode mode) {
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    // A network folder gives a shared lock only to a reader, and an exclusive one to a writer.
    file_ = open_file(file, "a+e");
    constexpr std::array operations{LOCK_SH, LOCK_EX, LOCK_EX | LOCK_NB};
    is_refused_ = file_ &&
                  flock(fileno(file_.get()), operations[static_cast<std::size_t>(mode)]) != 0 &&
                  errno == EWOULDBLOCK;
}

} // namespace wonderland
