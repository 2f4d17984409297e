#pragma once

#include "engine/level/pack_info.hpp"
#include "engine/speedrun/category.hpp"
#include "files/listing.hpp"
#include "platform/jobs.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace wonderland {

/// One game's levels from one pack.
struct PackListing {
    const Game* game = nullptr;
    std::filesystem::path folder; ///< The pack's, with no links in it.
    PackInfo info;
    std::vector<Listing> levels;
    /// The pack and then each of its levels, less those that are broken or endless.
    std::vector<Category> categories;
};

class LevelScanner;

/// Every level that the player can choose from: the packs in and under some folders. A folder that
/// isn't there has none.
///
/// The folders are read by jobs, and no call waits for them.
class Catalog {
public:
    explicit Catalog(std::span<const std::filesystem::path> roots = {},
                     Jobs& jobs = jobs_at_once());
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;

    // These say whether the levels have changed, which invalidates any pack or listing that was
    // handed out.

    /// Scans the folders again.
    bool refresh();
    /// The same now and then, and cheap to ask in every frame.
    bool poll(Instant now);
    /// Collects what an earlier scan has found since.
    bool catch_up();

    /// Adds a folder, or scans it again. Levels that are here already aren't listed twice.
    void add(const std::filesystem::path& root);
    /// Whether the first folder, or one that was added, has yet to be read.
    [[nodiscard]] bool is_loading() const;

    [[nodiscard]] std::vector<const PackListing*> packs_of(const Game& game) const;

    /// Whether it is from the first of the folders.
    [[nodiscard]] bool is_shipped(const PackListing& pack) const;

    /// The playable level that follows this one, in its pack or in the game's next.
    [[nodiscard]] const Listing* after(const Game& game, const std::filesystem::path& path) const;

    /// What one pass over a folder found.
    struct Scan {
        std::optional<std::vector<PackListing>> packs; ///< Nothing if they are as they were.
        Millis cost{0};                                ///< Of finding that out.
    };

private:
    struct Root {
        std::filesystem::path path;
        std::shared_ptr<LevelScanner> scanner;
        Task<Scan> scan;
        bool wants_scan = true;
        bool is_awaited = false;
        std::optional<std::vector<PackListing>> packs;
        Instant next_poll;
        Millis cost{0};
    };

    Root& open(const std::filesystem::path& path);
    /// Starts a scan that is wanted, and collects one that has ended.
    bool advance(Root& root);

    Jobs& jobs_;
    std::vector<Root> roots_;
};

} // namespace wonderland
