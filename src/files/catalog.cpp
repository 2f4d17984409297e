#include "files/catalog.hpp"

#include "engine/base/unicode.hpp"
#include "engine/games/registry.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"

#include <algorithm>

namespace wonderland {
namespace {

Listing list(LevelFile file) {
    if (!file.level) {
        const Diagnostic& first = file.diagnostics.first_error();
        return {.path = file.path,
                .title = printable(file.path.filename().string()),
                .error = printable(fmt::format("Line {}, column {}: {}", first.at.line,
                                               first.at.column, first.message))};
    }
    file.level->written_medals = file.level->medals();
    return {.path = file.path,
            .title = file.level->title,
            .level = file.level,
            .content_id = content_id(*file.level)};
}

/// A pack has a shelf for each game in it. A file too broken to name its game goes with the rest.
std::vector<Shelf> shelve(const Pack& pack) {
    std::vector<std::pair<const Game*, Listing>> listings;
    const Game* usual = nullptr;
    for (const auto& path : pack.level_paths) {
        LevelFile file = load_level(path, Strictness::playable);
        const Game* game = file.level ? file.level->game : guess_game(file.source);
        usual = usual != nullptr ? usual : game;
        listings.emplace_back(game, list(std::move(file)));
    }
    usual = usual != nullptr ? usual : all_games().front();

    std::vector<Shelf> shelves;
    for (auto& [game, listing] : listings) {
        const Game* owner = game != nullptr ? game : usual;
        auto shelf = std::ranges::find(shelves, owner, &Shelf::game);
        if (shelf == shelves.end()) {
            shelf = shelves.insert(shelf, {owner, pack.info});
        }
        shelf->levels.push_back(std::move(listing));
    }
    return shelves;
}

} // namespace

Catalog::Catalog(std::span<const std::filesystem::path> roots) {
    for (const auto& root : roots) {
        for (const Pack& pack : find_packs(root)) {
            std::ranges::move(shelve(pack), std::back_inserter(shelves_));
        }
    }
}

std::vector<const Shelf*> Catalog::shelves_of(const Game& game) const {
    std::vector<const Shelf*> shelves;
    for (const Shelf& shelf : shelves_) {
        if (shelf.game == &game) {
            shelves.push_back(&shelf);
        }
    }
    return shelves;
}

const Listing* Catalog::after(const Game& game, const std::filesystem::path& path) const {
    bool passed = false;
    for (const Shelf* shelf : shelves_of(game)) {
        for (const Listing& listing : shelf->levels) {
            if (passed && listing.level) {
                return &listing;
            }
            passed = passed || listing.path == path;
        }
    }
    return nullptr;
}

} // namespace wonderland
