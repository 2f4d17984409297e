#include "files/catalog.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

constexpr Millis longest_wait{8};
/// Watching a folder of thousands takes no more than this share of a core.
constexpr int rest_per_look = 50;

} // namespace

Catalog::Catalog(std::span<const std::filesystem::path> roots, Jobs& jobs) : jobs_(jobs) {
    for (const auto& root : roots) {
        open(root);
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
    do {
        if (!root.scan.is_pending() && std::exchange(root.wants_scan, false)) {
            root.scan = Task<LevelScanner::Scan>::in_steps(
                jobs_, [scanner = root.scanner] { return scanner->step(); });
        }
        if (auto scan = root.scan.take(); scan && scan->shelves) {
            root.shelves = std::move(scan->shelves);
            merge();
            changed = true;
        } else if (scan) {
            root.cost = scan->cost;
        }
    } while (root.wants_scan && !root.scan.is_pending());
    return changed;
}

bool Catalog::finish(Root& root, std::optional<std::chrono::steady_clock::time_point> deadline) {
    bool changed = advance(root);
    while (root.scan.is_pending() && (!deadline || std::chrono::steady_clock::now() < *deadline)) {
        root.scan.wait(deadline);
        changed = advance(root) || changed;
    }
    return changed;
}

bool Catalog::refresh() {
    const auto deadline = std::chrono::steady_clock::now() + longest_wait;
    for (Root& root : roots_) {
        root.wants_scan = true;
    }
    bool changed = catch_up();
    for (Root& root : roots_) {
        const bool is_needed = &root == &roots_.front() && !root.shelves;
        changed = finish(root, is_needed ? std::nullopt : std::optional(deadline)) || changed;
    }
    return changed;
}

bool Catalog::poll(Instant now) {
    for (Root& root : roots_) {
        if (now >= root.next_poll) {
            root.next_poll = now + std::max(FileWatch::interval, rest_per_look * root.cost);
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
    finish(opened, std::nullopt);
}

void Catalog::merge() {
    shelves_.clear();
    std::set<std::pair<const Game*, std::filesystem::path>> seen;
    for (const Root& root : roots_) {
        for (const Shelf& shelf : root.shelves ? *root.shelves : std::span<const Shelf>{}) {
            if (seen.emplace(shelf.game, shelf.folder).second) {
                shelves_.push_back(&shelf);
            }
        }
    }
}

std::vector<const Shelf*> Catalog::shelves_of(const Game& game) const {
    std::vector<const Shelf*> shelves;
    std::ranges::copy_if(shelves_, std::back_inserter(shelves),
                         [&](const Shelf* shelf) { return shelf->game == &game; });
    return shelves;
}

bool Catalog::is_shipped(const Shelf& shelf) const {
    return std::ranges::any_of(*roots_.front().shelves,
                               [&](const Shelf& shipped) { return &shipped == &shelf; });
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
