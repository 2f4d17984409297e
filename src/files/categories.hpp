#pragma once

#include "files/catalog.hpp"

namespace wonderland {

/// An entry of `editions.list`, which fixes the shipped categories. See docs/speedrunning.md.
struct ListedEdition {
    Category::Kind kind = Category::Kind::tour;
    int number = 1;
    std::string of; ///< A pack's folder or a game's id. Empty for the tour.
    /// Each level in the order of the run, by a tag of its content, so that its file can be moved.
    std::vector<std::string> levels;
    int line = 1;
};

[[nodiscard]] std::string write_edition(const ListedEdition& edition);

/// The Grand Tour, a game's "All levels" or a shipped pack, with its editions.
struct EditionSeries {
    std::string title;
    const Game* game = nullptr;        ///< Null for the tour.
    const PackListing* pack = nullptr; ///< Null unless it is one.
    /// Those whose levels are all installed, newest first.
    std::vector<Category> editions;
    /// The edition that its levels would make as they stand.
    ListedEdition next;
    /// Whether no edition has those very levels yet.
    bool has_changed = true;
};

struct ShippedSeries {
    /// The tour, and then each game followed by its packs.
    std::vector<EditionSeries> all;
    /// What is wrong with the list of editions, for a terminal. Empty if nothing is.
    std::string report;
};

/// Reads the list of editions in `shipped`, and finds their levels under it. The result points
/// into the catalog.
[[nodiscard]] ShippedSeries load_series(const Catalog& catalog,
                                        const std::filesystem::path& shipped);

/// All that can be run but the Daily, each once and with set boards: the Grand Tour, then for each
/// game all of it, and each of its packs followed by that pack's levels.
///
/// What is under `shipped` comes as its editions, newest first, so that adding a level changes
/// none. A pack with no edition is as it stands, less its broken and endless levels.
[[nodiscard]] std::vector<Category> list_categories(const Catalog& catalog,
                                                    const std::filesystem::path& shipped);

} // namespace wonderland
