// Every POSIX call of the program.

#include "engine/base/unicode.hpp"
#include "platform/clock.hpp"
#include "platform/disk.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <ctime>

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
    if (is_store_file(path)) {
        return failure("can't write {}: it is the game's own saved data", printable(path.string()));
    }
    // Renaming over a link, a device or a pipe would destroy it.
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (fs::is_other(old)) {
        return failure("can't write {}: it is not an ordinary file", printable(path.string()));
    }
    const fs::path real = fs::weakly_canonical(path, error);
    if (!error && real.has_parent_path()) {
        fs::create_directories(real.parent_path(), error);
    }
    // Beside the file, because a rename is only atomic within one file system.
    const fs::path draft = real.parent_path() / fmt::format(".wonderland-{}.tmp", getpid());
    if (!error) {
        const File file = open_file(draft, "wbe");
        if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
            std::fflush(file.get()) != 0 ||
            (wait == Wait::for_disk && fsync(fileno(file.get())) != 0)) {
            error.assign(errno, std::generic_category());
        }
    }
    if (!error) {
        if (fs::is_regular_file(old)) {
            fs::permissions(draft, old.permissions(), error); // Not every file system has them.
        }
        fs::rename(draft, real, error);
    }
    if (error) {
        const std::string cause = error.message();
        fs::remove(draft, error);
        return failure("can't write {}: {}", printable(path.string()), cause);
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

Instant clock_now() {
#ifdef CLOCK_BOOTTIME
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    const auto elapsed = std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
#else
    const auto elapsed = std::chrono::steady_clock::now().time_since_epoch();
#endif
    return Instant{std::chrono::floor<Millis>(elapsed)};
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
