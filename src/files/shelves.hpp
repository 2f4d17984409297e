#pragma once

#include "engine/level/pack_info.hpp"
#include "engine/speedrun/category.hpp"
#include "files/file_watch.hpp"
#include "files/listing.hpp"
#include "files/pack.hpp"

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
class LevelScanner {
public:
    struct Scan {
        std::optional<std::vector<Shelf>> shelves; ///< Nothing if they are as they were.
        Millis cost{0};                            ///< Of finding that out.
    };

    explicit LevelScanner(std::filesystem::path root) : root_(std::move(root)) {}

    /// Reads one more level, and gives the scan once it is complete. The next call starts another.
    [[nodiscard]] std::optional<Scan> step();

private:
    struct Known {
        FileStamp stamp;
        const Game* game = nullptr; ///< Null if the file is too broken to tell.
        Listing listing;
    };
    using KnownLevels = std::map<std::filesystem::path::string_type, Known>;

    const Known& know(const std::filesystem::path& path);

    std::filesystem::path root_;
    std::optional<FileWatch> watch_;
    KnownLevels known_;

    // The scan in hand.
    KnownLevels earlier_;
    std::optional<std::vector<Pack>> packs_;
    std::size_t pack_ = 0;
    std::vector<const Known*> files_; ///< Of that pack.
    std::vector<Shelf> shelves_;
};

} // namespace wonderland
