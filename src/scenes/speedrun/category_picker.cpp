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
    : installed_(std::move(installed)), daily_(daily_category(today)) {
    for (const Category& category : installed_) {
        if (category.kind() == Kind::pack && std::ranges::count(games_, category.game()) == 0) {
            games_.push_back(category.game());
        }
    }
    if (!games_.empty()) {
        open_game(0);
    }
}

Category::Kind CategoryPicker::kind() const {
    return games_.empty() ? Kind::daily : kinds[tab_];
}

void CategoryPicker::open_game(int game) {
    game_ = game;
    packs_.clear();
    for (int index = 0; index < count_of(installed_); ++index) {
        if (installed_[index].kind() == Kind::pack && installed_[index].game() == games_[game]) {
            packs_.push_back(index);
        }
    }
    open_pack(0);
}

void CategoryPicker::open_pack(int pack) {
    pack_ = pack;
    level_ = 0;
    levels_.clear();
    for (int index = packs_[pack] + 1;
         index < count_of(installed_) && installed_[index].kind() == Kind::level; ++index) {
        levels_.push_back(index);
    }
    if (levels_.empty()) {
        levels_.push_back(packs_[pack]);
    }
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
            open_game(category.kind() == Kind::tour ? 0 : index_of(games_, category.game()));
            open_pack(in_pack ? index_of(packs_, pack) : 0);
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
               (wanted == Kind::tour || (wanted == Kind::game && category.game() == games_[game_]));
    });
    const Category& category =
        whole != installed_.end()
            ? *whole
            : installed_[wanted == Kind::level ? levels_[level_] : packs_[pack_]];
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
    if (wanted != Kind::tour && form.cycle("Game", games_[game_]->name, game_, count_of(games_))) {
        changed = true;
        open_game(game_);
    }
    if ((wanted == Kind::pack || wanted == Kind::level) &&
        form.cycle("Pack", installed_[packs_[pack_]].title(), pack_, count_of(packs_))) {
        changed = true;
        open_pack(pack_);
    }
    return (wanted == Kind::level &&
            form.cycle("Level", installed_[levels_[level_]].title(), level_, count_of(levels_))) ||
           changed;
}

} // namespace wonderland
