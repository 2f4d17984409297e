#include "files/categories.hpp"

#include "engine/games/registry.hpp"
#include "files/editions.hpp"

#include <algorithm>

namespace wonderland {

std::vector<Category> list_categories(const Catalog& catalog,
                                      const std::filesystem::path& shipped) {
    const std::vector<EditionSeries> all = load_series(catalog, shipped).all;
    std::vector<Category> categories;
    // Says whether there were any.
    const auto add_editions = [&](const Game* game, const Shelf* pack) {
        const auto series = std::ranges::find_if(all, [&](const EditionSeries& candidate) {
            return candidate.game == game && candidate.pack == pack;
        });
        if (series == all.end()) {
            return false;
        }
        categories.insert(categories.end(), series->editions.begin(), series->editions.end());
        return !series->editions.empty();
    };
    add_editions(nullptr, nullptr);
    for (const Game* game : all_games()) {
        add_editions(game, nullptr);
        for (const Shelf* shelf : catalog.shelves_of(*game)) {
            // Its editions take the place of the pack as it stands.
            const int replaced = add_editions(game, shelf) ? 1 : 0;
            categories.insert(categories.end(), shelf->categories.begin() + replaced,
                              shelf->categories.end());
        }
    }
    return categories;
}

} // namespace wonderland
