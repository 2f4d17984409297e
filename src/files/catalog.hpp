#pragma once

#include "engine/level/level.hpp"
#include "engine/level/pack_info.hpp"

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
};

/// One game's levels from one pack.
struct Shelf {
    const Game* game = nullptr;
    PackInfo info;
    std::vector<Listing> levels;
};

/// Every level that the player can choose from, as it was on disk when this was made.
class Catalog {
public:
    Catalog() = default;
    /// Reads the packs in and under each folder. A folder that isn't there has none.
    explicit Catalog(std::span<const std::filesystem::path> roots);

    [[nodiscard]] std::vector<const Shelf*> shelves_of(const Game& game) const;

    /// The playable level that follows this one, in its pack or in the game's next.
    [[nodiscard]] const Listing* after(const Game& game, const std::filesystem::path& path) const;

private:
    std::vector<Shelf> shelves_;
};

} // namespace wonderland
