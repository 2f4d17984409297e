#include "files/catalog.hpp"

#include "engine/games/registry.hpp"
#include "files/file_watch.hpp"
#include "files/level_file.hpp"
#include "files/pack.hpp"
#include "platform/clock.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace wonderland {
namespace {

/// In units of its cost, so that watching a folder of thousands takes 2% of a core at most.
constexpr int idle_time_per_scan = 50;

struct ScannedLevel {
    FileStamp stamp;
    const Game* game = nullptr; ///< Null if the file is too broken to tell.
    Listing listing;
};

std::vector<Category> categories_of(const PackListing& pack) {
    std::vector<Level> levels;
    std::vector<Category> categories;
    for (const Listing& listing : pack.levels) {
        if (listing.level && listing.level->puzzle->is_timed()) {
            levels.push_back(*listing.level);
            categories.emplace_back(Category::Kind::level, listing.title,
                                    std::vector{levels.back()});
        }
    }
    if (!levels.empty()) {
        categories.emplace(categories.begin(), Category::Kind::pack, pack.info.title,
                           std::move(levels));
    }
    return categories;
}

/// A pack is listed once for each game in it. A file too broken to name one joins the rest.
std::vector<PackListing> split_by_game(const Pack& pack,
                                       const std::vector<const ScannedLevel*>& files) {
    const auto named =
        std::ranges::find_if(files, [](const auto* file) { return file->game != nullptr; });
    const Game* usual = named != files.end() ? (*named)->game : all_games().front();
    std::error_code error;
    const auto folder = std::filesystem::weakly_canonical(pack.folder, error);

    std::vector<PackListing> groups;
    for (const auto* file : files) {
        const Game* owner = file->game != nullptr ? file->game : usual;
        auto group = std::ranges::find(groups, owner, &PackListing::game);
        if (group == groups.end()) {
            group = groups.insert(group, {owner, folder, pack.info});
        }
        group->levels.emplace_back(file->listing).written = file->stamp.written;
    }
    for (PackListing& group : groups) {
        group.categories = categories_of(group);
    }
    return groups;
}

} // namespace

/// Reads the packs in and under a folder, and after that only the levels that have changed.
class LevelScanner {
public:
    explicit LevelScanner(std::filesystem::path root) : root_(std::move(root)) {}

    /// Reads one more level, and gives the scan once it is complete. The next call starts another.
    std::optional<Catalog::Scan> step() {
        if (!packs_) {
            const Instant began = clock_now();
            if (!watch_) {
                watch_.emplace(root_);
            } else if (!watch_->changed()) {
                return Catalog::Scan{.cost = clock_now() - began};
            }
            earlier_ = std::exchange(known_, {});
            packs_ = find_packs(root_);
            pack_ = 0;
        }
        if (pack_ == packs_->size()) {
            packs_.reset();
            earlier_.clear();
            return Catalog::Scan{std::exchange(listed_, {})};
        }
        if (const Pack& pack = (*packs_)[pack_]; files_.size() < pack.level_paths.size()) {
            files_.push_back(&scan_level(pack.level_paths[files_.size()]));
        } else {
            std::ranges::move(split_by_game(pack, std::exchange(files_, {})),
                              std::back_inserter(listed_));
            ++pack_;
        }
        return std::nullopt;
    }

private:
    using ByPath = std::map<std::filesystem::path::string_type, ScannedLevel>;

    const ScannedLevel& scan_level(const std::filesystem::path& path) {
        const FileStamp stamp = stamp_of(path);
        // A broken one is read again, since no stamp shows a change of permissions.
        if (auto known = earlier_.extract(path.native());
            known && known.mapped().stamp == stamp && known.mapped().listing.level) {
            return known_.insert(std::move(known)).position->second;
        }
        LevelFile file = load_level(path, Strictness::playable);
        const Game* game = file.level ? file.level->game : guess_game(file.source);
        return known_[path.native()] = {stamp, game, list_level(std::move(file))};
    }

    std::filesystem::path root_;
    std::optional<FileWatch> watch_;
    ByPath known_;

    // The scan in progress.
    ByPath earlier_;
    std::optional<std::vector<Pack>> packs_;
    std::size_t pack_ = 0;
    std::vector<const ScannedLevel*> files_; ///< Of that pack.
    std::vector<PackListing> listed_;
};

Catalog::Catalog(std::span<const std::filesystem::path> roots, Jobs& jobs) : jobs_(jobs) {
    for (const auto& root : roots) {
        open(root).is_awaited = &root == &roots.front();
    }
    catch_up();
}

Catalog::Root& Catalog::open(const std::filesystem::path& path) {
    const auto known = std::ranges::find(roots_, path, &Root::path);
    return known != roots_.end()
               ? *known
               : roots_.emplace_back(Root{path, std::make_shared<LevelScanner>(path)});
}

bool Catalog::advance(Root& root) {
    bool changed = false;
    while (root.scan.is_pending() || std::exchange(root.wants_scan, false)) {
        if (!root.scan.is_pending()) {
            root.scan =
                Task<Scan>::in_steps(jobs_, [scanner = root.scanner] { return scanner->step(); });
        }
        auto scan = root.scan.take();
        if (!scan) {
            return changed;
        }
        if (scan->packs) {
            root.packs = std::move(scan->packs);
            changed = true;
        } else {
            root.cost = scan->cost;
        }
    }
    root.is_awaited = false;
    return changed;
}

bool Catalog::refresh() {
    for (Root& root : roots_) {
        root.wants_scan = true;
    }
    return catch_up();
}

bool Catalog::poll(Instant now) {
    for (Root& root : roots_) {
        if (now >= root.next_poll) {
            root.next_poll = now + std::max(FileWatch::interval, idle_time_per_scan * root.cost);
            root.wants_scan = true;
        }
    }
    return catch_up();
}

bool Catalog::catch_up() {
    bool changed = false;
    for (Root& root : roots_) {
        changed = advance(root) || changed;
    }
    return changed;
}

void Catalog::add(const std::filesystem::path& root) {
    Root& opened = open(root);
    opened.wants_scan = true;
    opened.is_awaited = true;
    advance(opened);
}

bool Catalog::is_loading() const {
    return std::ranges::any_of(roots_, &Root::is_awaited);
}

std::vector<const PackListing*> Catalog::packs_of(const Game& game) const {
    std::vector<const PackListing*> packs;
    std::set<std::basic_string_view<std::filesystem::path::value_type>> seen;
    for (const Root& root : roots_) {
        for (const PackListing& pack : root.packs ? *root.packs : std::span<const PackListing>{}) {
            if (pack.game == &game && seen.insert(pack.folder.native()).second) {
                packs.push_back(&pack);
            }
        }
    }
    return packs;
}

bool Catalog::is_shipped(const PackListing& pack) const {
    return roots_.front().packs &&
           std::ranges::any_of(*roots_.front().packs,
                               [&](const PackListing& shipped) { return &shipped == &pack; });
}

const Listing* Catalog::after(const Game& game, const std::filesystem::path& path) const {
    bool passed = false;
    for (const PackListing* pack : packs_of(game)) {
        for (const Listing& listing : pack->levels) {
            if (passed && listing.level) {
                return &listing;
            }
            passed = passed || listing.path == path;
        }
    }
    return nullptr;
}

} // namespace wonderland
