#include "files/zip_file.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/diagnostics.hpp"
#include "engine/format/limits.hpp"
#include "engine/format/zip.hpp"
#include "files/pack.hpp"
#include "files/scratch.hpp"
#include "platform/disk.hpp"

namespace wonderland {
namespace {

namespace fs = std::filesystem;

/// A path that stays inside its folder. Empty for what is hidden, which takes in `..`, or no level.
fs::path unzipped_path(std::string_view name) {
    fs::path path;
    for (const std::string_view part : split(name, "/\\")) {
        if (part == ".") {
            continue;
        }
        if (part.starts_with('.')) {
            return {};
        }
        path /= printable(part);
    }
    return ascii_lower(path.extension().string()) == ".txt" ? path : fs::path{};
}

Result<void> write_unzipped(std::span<const ZipEntry> entries, const fs::path& folder) {
    Result<void> written = failure("it has no levels, which are .txt files");
    for (const auto& [name, bytes] : entries) {
        if (const fs::path path = unzipped_path(name); !path.empty()) {
            written = write_file_atomically(folder / path, bytes, Wait::no);
            if (!written) {
                return failure("{} can't be unpacked", quote(name));
            }
        }
    }
    return written;
}

} // namespace

bool is_zip_file(const fs::path& path) {
    std::error_code error;
    return ascii_lower(path.extension().string()) == ".zip" && fs::is_regular_file(path, error);
}

Result<void> zip_folder(const fs::path& folder, const fs::path& zip) {
    std::vector<ZipEntry> entries;
    std::error_code error;
    for (const fs::path& file : list_folder(folder, error)) {
        if (!fs::is_regular_file(file, error)) {
            continue;
        }
        auto bytes = read_file(file, limits::file_bytes);
        if (!bytes) {
            return tl::unexpected(bytes.error());
        }
        entries.push_back({(zip.stem() / file.filename()).generic_string(), std::move(*bytes)});
    }
    return write_file_atomically(zip, write_zip(entries), Wait::no);
}

Result<fs::path> unzip_levels(const fs::path& zip) {
    const fs::path folder = scratch_folder() / unzipped_path(zip.stem().string() + ".txt").stem();
    return read_file(zip, limits::file_bytes + 1)
        .and_then([](const std::string& archive) -> Result<std::vector<ZipEntry>> {
            return archive.size() > limits::file_bytes ? failure("it holds too much")
                                                       : read_zip(archive, limits::file_bytes);
        })
        .and_then([&](const auto& entries) { return write_unzipped(entries, folder); })
        .map([&] { return fs::path(folder); })
        .map_error([&](const std::string& cause) {
            return fmt::format("Can't open {}: {}.", quote(zip.filename().string()), cause);
        });
}

} // namespace wonderland
