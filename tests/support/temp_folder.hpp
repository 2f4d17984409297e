#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland::test {

/// The checkout, for shipped levels, docs and fixtures.
inline std::filesystem::path source_path(const std::filesystem::path& relative) {
    return std::filesystem::path(WONDERLAND_SOURCE_DIR) / relative;
}

inline std::string read_bytes(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// All that is directly in a folder, by name. One that isn't there has nothing.
inline std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
    std::error_code absent;
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder, absent),
                                             {});
    std::ranges::sort(files);
    return files;
}

/// An empty folder that goes away with all that is in it.
class TempFolder {
public:
    TempFolder() {
        std::string pattern =
            (std::filesystem::temp_directory_path() / "wonderland-XXXXXX").string();
        if (mkdtemp(pattern.data()) == nullptr) {
            throw std::runtime_error("can't make a temporary folder");
        }
        path_ = pattern;
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Writes a file, with any folders it needs, and gives its path.
    std::string write(const std::filesystem::path& name, std::string_view bytes) const {
        const auto file = path_ / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return file.string();
    }

private:
    std::filesystem::path path_;
};

} // namespace wonderland::test
