#include "files/scratch.hpp"

#include "files/file_name.hpp"
#include "platform/disk.hpp"
#include "platform/entropy.hpp"
#include "platform/exchange.hpp"

namespace wonderland {
namespace {

namespace fs = std::filesystem;

/// A new folder that only this user can read.
class ScratchRoot {
public:
    ScratchRoot() {
        std::error_code error;
        path_ = fs::temp_directory_path(error) / ("wonderland-" + fresh_seed() + fresh_seed());
        fs::create_directory(path_, error);
        fs::permissions(path_, fs::perms::owner_all, error);
    }
    ScratchRoot(const ScratchRoot&) = delete;
    ScratchRoot& operator=(const ScratchRoot&) = delete;
    ~ScratchRoot() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    fs::path next() { return path_ / std::to_string(++count_); }

private:
    fs::path path_;
    int count_ = 0;
};

} // namespace

fs::path scratch_folder() {
    static ScratchRoot root;
    return root.next();
}

Result<fs::path> write_scratch_file(std::string_view title, std::string_view extension,
                                    std::string_view bytes) {
    const fs::path path = unused_path(scratch_folder(), title, extension);
    return write_file_atomically(path, bytes, Wait::no).map([&] { return fs::path(path); });
}

fs::path exports_root(const fs::path& home) {
    return can_reach_files() ? home : scratch_folder();
}

} // namespace wonderland
