#include "files/catalog.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/registry.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

Listing list(LevelFile file) {
    if (file.level) {
        Listing listing = list_level(std::move(*file.level));
        listing.path = file.path;
        return listing;
    }
    const Diagnostic& first = file.diagnostics.first_error();
    const auto lines = split_lines(file.source);
    return {.path = file.path,
            .title = printable(file.path.filename().string()),
            .error = printable(fmt::format("Line {}, column {}: {}", first.at.line, first.at.column,
                                           first.message)),
            .faulty_line =
                first.at.line <= count_of(lines) ? printable(lines[first.at.line - 1]) : ""};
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

Listing list_level(const std::filesystem::path& path) {
    return list(load_level(path, Strictness::playable));
}

Listing list_level(Level level) {
    level.written_medals = level.medals();
    return {.title = level.title, .level = level, .content_id = content_id(level)};
}

Catalog::Catalog(std::span<const std::filesystem::path> roots)
    : roots_(roots.begin(), roots.end()), watch_(roots_) {
    read();
}

void Catalog::read() {
    shelves_.clear();
    std::set<std::filesystem::path> seen;
    for (const auto& root : roots_) {
        for (const Pack& pack : find_packs(root)) {
            if (std::error_code error;
                seen.insert(std::filesystem::weakly_canonical(pack.folder, error)).second) {
                std::ranges::move(shelve(pack), std::back_inserter(shelves_));
            }
        }
    }
}

bool Catalog::refresh() {
    const bool changed = watch_.changed();
    if (changed) {
        read();
    }
    return changed;
}

bool Catalog::poll(Instant now) {
    const bool changed = watch_.poll(now);
    if (changed) {
        read();
    }
    return changed;
}

void Catalog::add(const std::filesystem::path& root) {
    roots_.push_back(root);
    watch_ = FileWatch(roots_);
    read();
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
