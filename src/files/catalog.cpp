#include "files/catalog.hpp"

#include "files/shelver.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

constexpr Millis longest_wait{8};
/// Watching a folder of thousands takes no more than this share of a core.
constexpr int rest_per_look = 50;

} // namespace

Catalog::Catalog() = default;
Catalog::~Catalog() = default;

Catalog::Catalog(std::span<const std::filesystem::path> roots, Pace pace) : pace_(pace) {
    for (const auto& root : roots) {
        open(root);
    }
    if (pace == Pace::patient) {
        refresh();
    }
}

Catalog::Root& Catalog::open(const std::filesystem::path& path) {
    const auto known = std::ranges::find(roots_, path, &Root::path);
    return known != roots_.end() ? *known
                                 : roots_.emplace_back(Root{path, std::make_unique<Shelver>(path)});
}

bool Catalog::refresh() {
    const auto deadline = std::chrono::steady_clock::now() + longest_wait;
    for (const Root& root : roots_) {
        root.shelver->look_again();
    }
    for (const Root& root : roots_) {
        const bool waits = pace_ == Pace::patient || (&root == &roots_.front() && !root.shelves);
        root.shelver->wait(waits ? std::nullopt : std::optional(deadline));
    }
    return catch_up();
}

bool Catalog::poll(Instant now) {
    for (Root& root : roots_) {
        const Millis rest =
            pace_ == Pace::prompt ? rest_per_look * root.shelver->cost_of_a_look() : Millis{0};
        if (now - root.polled_at >= std::max(FileWatch::interval, rest)) {
            root.polled_at = now;
            root.shelver->look_again();
        }
        if (pace_ == Pace::patient) {
            root.shelver->wait(std::nullopt);
        }
    }
    return catch_up();
}

bool Catalog::catch_up() {
    bool changed = false;
    for (Root& root : roots_) {
        if (auto news = root.shelver->take_news()) {
            root.shelves = std::move(news);
            merge();
            changed = true;
        }
    }
    return changed;
}

void Catalog::add(const std::filesystem::path& root) {
    Shelver& shelver = *open(root).shelver;
    shelver.look_again();
    shelver.wait(std::nullopt);
    catch_up();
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
