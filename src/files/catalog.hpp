#pragma once

#include "files/shelves.hpp"
#include "platform/jobs.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace wonderland {

/// Every level that the player can choose from: the packs in and under some folders. A folder that
/// isn't there has none.
///
/// The folders are read by jobs. No call waits for them longer than half a frame, but for the first
/// reading of the first folder, so that a menu is never empty.
class Catalog {
public:
    explicit Catalog(std::span<const std::filesystem::path> roots = {},
                     Jobs& jobs = jobs_at_once());
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog() = default;

    // These say whether the levels have changed, which ends the life of any shelf or listing that
    // was handed out.

    /// Looks at the folders again.
    bool refresh();
    /// The same now and then, and cheap to ask in every frame.
    bool poll(Instant now);
    /// Takes in what an earlier look has found since.
    bool catch_up();

    /// Adds a folder and waits for it. Levels that are here already aren't listed twice.
    void add(const std::filesystem::path& root);

    [[nodiscard]] std::vector<const Shelf*> shelves_of(const Game& game) const;

    /// Whether it is from the first of the folders.
    [[nodiscard]] bool is_shipped(const Shelf& shelf) const;

    /// The playable level that follows this one, in its pack or in the game's next.
    [[nodiscard]] const Listing* after(const Game& game, const std::filesystem::path& path) const;

private:
    struct Root {
        std::filesystem::path path;
        std::shared_ptr<LevelScanner> scanner;
        Task<LevelScanner::Scan> scan;
        bool wants_scan = true;
        std::optional<std::vector<Shelf>> shelves;
        Instant next_poll;
        Millis cost{0};
    };

    Root& open(const std::filesystem::path& path);
    /// Takes in a finished scan, and starts one that is wanted.
    bool advance(Root& root);
    /// The same until none is left, or the deadline.
    bool finish(Root& root, std::optional<std::chrono::steady_clock::time_point> deadline);
    void merge();

    Jobs& jobs_;
    std::vector<Root> roots_;
    std::vector<const Shelf*> shelves_;
};

} // namespace wonderland
