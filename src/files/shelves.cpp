#include "files/shelves.hpp"

#include "engine/games/registry.hpp"
#include "files/level_file.hpp"
#include "platform/clock.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

std::vector<Category> categories_of(const Shelf& shelf) {
    std::vector<Level> levels;
    std::vector<Category> categories;
    for (const Listing& listing : shelf.levels) {
        if (listing.level && listing.level->puzzle->is_timed()) {
            levels.push_back(*listing.level);
            categories.emplace_back(Category::Kind::level, listing.title,
                                    std::vector{levels.back()});
        }
    }
    if (!levels.empty()) {
        categories.emplace(categories.begin(), Category::Kind::pack, shelf.info.title,
                           std::move(levels));
    }
    return categories;
}

/// A pack has a shelf for each game in it. A file too broken to name its game goes with the rest.
std::vector<Shelf> shelve(const Pack& pack, const auto& files) {
    const auto named =
        std::ranges::find_if(files, [](const auto* file) { return file->game != nullptr; });
    const Game* usual = named != files.end() ? (*named)->game : all_games().front();
    std::error_code error;
    const auto folder = std::filesystem::weakly_canonical(pack.folder, error);

    std::vector<Shelf> shelves;
    for (const auto* file : files) {
        const Game* owner = file->game != nullptr ? file->game : usual;
        auto shelf = std::ranges::find(shelves, owner, &Shelf::game);
        if (shelf == shelves.end()) {
            shelf = shelves.insert(shelf, {owner, folder, pack.info});
        }
        shelf->levels.emplace_back(file->listing).written = file->stamp.written;
    }
    for (Shelf& shelf : shelves) {
        shelf.categories = categories_of(shelf);
    }
    return shelves;
}

} // namespace

std::optional<LevelScanner::Scan> LevelScanner::step() {
    if (!packs_) {
        const Instant began = clock_now();
        if (!watch_) {
            watch_.emplace(root_);
        } else if (!watch_->changed()) {
            return Scan{.cost = clock_now() - began};
        }
        earlier_ = std::exchange(known_, {});
        packs_ = find_packs(root_);
        pack_ = 0;
    }
    if (pack_ == packs_->size()) {
        packs_.reset();
        earlier_.clear();
        return Scan{std::exchange(shelves_, {})};
    }
    if (const Pack& pack = (*packs_)[pack_]; files_.size() < pack.level_paths.size()) {
        files_.push_back(&know(pack.level_paths[files_.size()]));
    } else {
        std::ranges::move(shelve(pack, std::exchange(files_, {})), std::back_inserter(shelves_));
        ++pack_;
    }
    return std::nullopt;
}

const LevelScanner::Known& LevelScanner::know(const std::filesystem::path& path) {
    const FileStamp stamp = stamp_of(path);
    // A broken one is read again, since its fault may be one that no stamp shows: its permissions.
    if (auto known = earlier_.extract(path.native());
        known && known.mapped().stamp == stamp && known.mapped().listing.level) {
        return known_.insert(std::move(known)).position->second;
    }
    LevelFile file = load_level(path, Strictness::playable);
    const Game* game = file.level ? file.level->game : guess_game(file.source);
    return known_[path.native()] = {stamp, game, list_level(std::move(file))};
}

} // namespace wonderland
