#pragma once

#include "engine/level/level.hpp"
#include "engine/level/pack_info.hpp"
#include "files/file_watch.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wonderland {

/// A level as a menu lists it. A broken one is listed too, with its error.
struct Listing {
    std::filesystem::path path;
    std::string title;
    /// Has `written_medals` even if its file doesn't, so that menus never run the model.
    std::optional<Level> level;
    std::string content_id;
    std::string error;
    std::string faulty_line; ///< The line of the file that the error is in.
};

[[nodiscard]] Listing list_level(const std::filesystem::path& path);
/// For a level that is in no file.
[[nodiscard]] Listing list_level(Level level);

/// One game's levels from one pack.
struct Shelf {
    const Game* game = nullptr;
    PackInfo info;
    std::vector<Listing> levels;
};

/// Every level that the player can choose from.
class Catalog {
public:
    Catalog() = default;
    /// Reads the packs in and under each folder. A folder that isn't there has none.
    explicit Catalog(std::span<const std::filesystem::path> roots);

    /// Reads the folders again if anything in them has changed, and says whether it had. That
    /// ends the life of any shelf or listing that was handed out.
    bool refresh();
    /// The same, but cheap to ask every frame.
    bool poll(Instant now);
    /// Adds a folder, unless its levels are here already.
    void add(const std::filesystem::path& root);

    [[nodiscard]] std::vector<const Shelf*> shelves_of(const Game& game) const;

    /// The playable level that follows this one, in its pack or in the game's next.
    [[nodiscard]] const Listing* after(const Game& game, const std::filesystem::path& path) const;

private:
    void read();

    std::vector<std::filesystem::path> roots_;
    FileWatch watch_;
    std::vector<Shelf> shelves_;
};

} // namespace wonderland
