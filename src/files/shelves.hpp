#pragma once

#include "engine/level/pack_info.hpp"
#include "engine/speedrun/category.hpp"
#include "files/file_watch.hpp"
#include "files/listing.hpp"

#include <atomic>
#include <map>
#include <optional>
#include <vector>

namespace wonderland {

/// One game's levels from one pack.
struct Shelf {
    const Game* game = nullptr;
    std::filesystem::path folder; ///< The pack's, with no links in it.
    PackInfo info;
    std::vector<Listing> levels;
    /// The pack and then each of its levels, less those that are broken or endless.
    std::vector<Category> categories;
};

/// Reads the packs in and under a folder, and after that only the levels that have changed.
class ShelfReader {
public:
    explicit ShelfReader(std::filesystem::path root) : root_(std::move(root)) {}

    /// Nothing if they are as they were, or if `stop` was set meanwhile.
    [[nodiscard]] std::optional<std::vector<Shelf>> read(const std::atomic<bool>& stop);

private:
    struct Known {
        FileStamp stamp;
        const Game* game = nullptr; ///< Null if the file is too broken to tell.
        Listing listing;
    };
    using KnownLevels = std::map<std::filesystem::path::string_type, Known>;

    const Known& know(const std::filesystem::path& path, KnownLevels& earlier);

    std::filesystem::path root_;
    std::optional<FileWatch> watch_;
    KnownLevels known_;
};

} // namespace wonderland
