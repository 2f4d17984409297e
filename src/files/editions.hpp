#pragma once

#include "files/catalog.hpp"
#include "files/edition_list.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace wonderland {

/// The Grand Tour, a game's "All levels" or a shipped pack, with its editions.
struct EditionSeries {
    std::string title;
    const Game* game = nullptr;  ///< Null for the tour.
    const Shelf* pack = nullptr; ///< Null unless it is one.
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

} // namespace wonderland
