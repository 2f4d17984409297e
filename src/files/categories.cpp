#include "files/categories.hpp"

#include "engine/games/registry.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Kind = Category::Kind;

bool is_under(const Shelf& shelf, const std::filesystem::path& folder) {
    const auto relative = shelf.levels.front().path.lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

/// The game's first level, and those a third and two thirds of the way through.
void add_tour_stops(std::vector<Level>& tour, const std::vector<Level>& levels) {
    const int stops = std::min(count_of(levels), 3);
    for (int stop = 0; stop < stops; ++stop) {
        tour.push_back(levels[stop * count_of(levels) / stops]);
    }
}

} // namespace

std::vector<Category> list_categories(const Catalog& catalog,
                                      const std::filesystem::path& shipped) {
    std::vector<Category> categories;
    std::vector<Level> tour;
    for (const Game* game : all_games()) {
        const int game_place = count_of(categories);
        std::vector<Level> whole_game;
        for (const Shelf* shelf : catalog.shelves_of(*game)) {
            categories.insert(categories.end(), shelf->categories.begin(), shelf->categories.end());
            if (!shelf->categories.empty() && is_under(*shelf, shipped)) {
                const std::vector<Level>& levels = shelf->categories.front().levels();
                whole_game.insert(whole_game.end(), levels.begin(), levels.end());
            }
        }
        add_tour_stops(tour, whole_game);
        if (!whole_game.empty()) {
            categories.emplace(categories.begin() + game_place, Kind::game, "All levels",
                               std::move(whole_game));
        }
    }
    if (!tour.empty()) {
        categories.emplace(categories.begin(), Kind::tour, "Grand Tour", std::move(tour));
    }
    return categories;
}

} // namespace wonderland
