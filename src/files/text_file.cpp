#include "files/text_file.hpp"

#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "files/encoding.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace wonderland {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const fs::path& path, const char* mode) {
    return {std::fopen(path.c_str(), mode), std::fclose};
}

Result<std::string> read_bytes(const fs::path& path) {
    const File file = open_file(path, "rb");
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (bytes.size() > limits::file_bytes) {
            return failure("the file is over {} MiB, which is the most that can be read",
                           limits::file_bytes >> 20U);
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        return failure("can't read the file: {}", std::strerror(errno));
    }
    return bytes;
}

} // namespace

Result<std::string> read_text_file(const fs::path& path) {
    return read_bytes(path).and_then(decode_text);
}

Result<void> write_file_atomically(const fs::path& path, std::string_view bytes, Wait wait) {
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
        const File file = open_file(draft, "wb");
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

} // namespace wonderland
