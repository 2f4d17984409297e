#pragma once

#include "files/shelves.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace wonderland {

class Shelver;

/// Every level that the player can choose from: the packs in and under some folders. A folder that
/// isn't there has none.
class Catalog {
public:
    enum class Pace {
        patient, ///< Every call waits until the folders have been read.
        /// No call waits longer than half a frame, and what is read later is left for the next.
        /// Only the first reading of the first folder is waited out, so that a menu is never empty.
        prompt,
    };

    Catalog();
    explicit Catalog(std::span<const std::filesystem::path> roots, Pace pace = Pace::patient);
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog();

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
        std::unique_ptr<Shelver> shelver;
        std::optional<std::vector<Shelf>> shelves;
        Instant polled_at;
    };

    Root& open(const std::filesystem::path& path);
    void merge();

    Pace pace_ = Pace::patient;
    std::vector<Root> roots_;
    std::vector<const Shelf*> shelves_;
};

} // namespace wonderland
