#include "scenes/speedrun/category_picker.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// In the order of the tabs.
constexpr std::array kinds{Category::Kind::pack, Category::Kind::level, Category::Kind::game,
                           Category::Kind::tour, Category::Kind::daily};

int index_of(const auto& items, const auto& item) {
    return static_cast<int>(std::ranges::find(items, item) - items.begin());
}

} // namespace

CategoryPicker::CategoryPicker(std::vector<Category> installed, std::chrono::sys_days today)
    : installed_(std::move(installed)), daily_(daily_category(today)) {}

Category::Kind CategoryPicker::kind() const {

    return games().empty() ? Kind::daily : kinds[tab_];
}

std::vector<const Game*> CategoryPicker::games() const {
    std::vector<const Game*> games;
    for (const Category& category : installed_) {
        if (category.kind() == Kind::pack && std::ranges::count(games, category.game()) == 0) {
            games.push_back(category.game());
        }
    }
    return games;
}

std::vector<int> CategoryPicker::packs() const {
    const Game* game = games()[game_];
    std::vector<int> packs;
    for (int index = 0; index < count_of(installed_); ++index) {
        if (installed_[index].kind() == Kind::pack && installed_[index].game() == game) {
            packs.push_back(index);
        }
    }
    return packs;
}

std::vector<int> CategoryPicker::levels() const {
    std::vector<int> levels;
    for (int index = packs()[pack_] + 1;
         index < count_of(installed_) && installed_[index].kind() == Kind::level; ++index) {
        levels.push_back(index);
    }
    return levels.empty() ? std::vector{packs()[pack_]} : levels;
}

void CategoryPicker::turn_to(std::string_view id) {
    if (id == daily_.id()) {
        tab_ = index_of(kinds, Kind::daily);
    }
    int pack = 0;
    for (int index = 0; index < count_of(installed_); ++index) {
        const Category& category = installed_[index];
        pack = category.kind() == Kind::pack ? index : pack;
        if (const bool is_set = category.id() == id;
            is_set || category.with(Boards::random).id() == id) {
            const bool in_pack = category.kind() == Kind::pack || category.kind() == Kind::level;
            boards_ = is_set ? 0 : 1;
            tab_ = index_of(kinds, category.kind());
            game_ = category.kind() == Kind::tour ? 0 : index_of(games(), category.game());
            pack_ = in_pack ? index_of(packs(), pack) : 0;
            level_ = category.kind() == Kind::level ? index - pack - 1 : 0;
            return;
        }
    }
}

Category CategoryPicker::chosen() const {
    const Kind wanted = kind();
    if (wanted == Kind::daily) {
        return daily_;
    }
    const auto whole = std::ranges::find_if(installed_, [&](const Category& category) {
        return category.kind() == wanted &&
               (wanted == Kind::tour ||
                (wanted == Kind::game && category.game() == games()[game_]));
    });
    const Category& category =
        whole != installed_.end()
            ? *whole
            : installed_[wanted == Kind::level ? levels()[level_] : packs()[pack_]];
    return category.with(boards_ == 0 ? Boards::set : Boards::random);
}

bool CategoryPicker::fill(Form& form) {
    constexpr std::array<std::string_view, 5> tabs{"Pack", "Level", "Game", "Tour", "Daily"};
    constexpr std::array<std::string_view, 2> boards{"Set boards", "Random seed"};
    bool changed = form.tabs(tabs, tab_);
    const Kind wanted = kind();
    if (wanted == Kind::daily) {
        form.note("Everyone gets the same boards today. Your first attempt is marked as such.");
        return changed;
    }
    changed = form.tabs(boards, boards_) || changed;
    if (wanted != Kind::tour &&
        form.cycle("Game", games()[game_]->name, game_, count_of(games()))) {
        changed = true;
        pack_ = level_ = 0;
    }
    if ((wanted == Kind::pack || wanted == Kind::level) &&
        form.cycle("Pack", installed_[packs()[pack_]].title(), pack_, count_of(packs()))) {
        changed = true;
        level_ = 0;
    }
    return (wanted == Kind::level && form.cycle("Level", installed_[levels()[level_]].title(),
                                                level_, count_of(levels()))) ||
           changed;
}

} // namespace wonderland
