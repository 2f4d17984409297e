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

/// Whether this is a pack's newest edition, or its only form. Its other editions follow it.
bool opens_pack(const std::vector<Category>& installed, int index) {
    return installed[index].kind() == Category::Kind::pack &&
           (index == 0 || installed[index - 1].kind() != Category::Kind::pack);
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
        if (opens_pack(installed_, index) && installed_[index].game() == games_[game]) {
            packs_.push_back(index);
        }
    }
    open_pack(0);
}

void CategoryPicker::open_pack(int pack) {
    pack_ = pack;
    level_ = 0;
    levels_.clear();
    int index = packs_[pack];
    while (installed_[index].kind() == Kind::pack) {
        ++index;
    }
    for (; index < count_of(installed_) && installed_[index].kind() == Kind::level; ++index) {
        levels_.push_back(index);
    }
}

void CategoryPicker::turn_to(std::string_view id) {
    if (id == daily_.id()) {
        tab_ = index_of(kinds, Kind::daily);
        edition_ = 0;
        return;
    }
    int pack = 0;
    for (int index = 0; index < count_of(installed_); ++index) {
        const Category& category = installed_[index];
        pack = opens_pack(installed_, index) ? index : pack;
        if (const bool is_set = category.id() == id;
            is_set || category.with(Boards::random).id() == id) {
            const bool in_pack = category.kind() == Kind::pack || category.kind() == Kind::level;
            boards_ = is_set ? 0 : 1;
            tab_ = index_of(kinds, category.kind());
            open_game(category.kind() == Kind::tour ? 0 : index_of(games_, category.game()));
            open_pack(in_pack ? index_of(packs_, pack) : 0);
            level_ = category.kind() == Kind::level ? index_of(levels_, index) : 0;
            edition_ = static_cast<int>(&category - editions().data());
            return;
        }
    }
}

std::span<const Category> CategoryPicker::editions() const {
    const Kind wanted = kind();
    if (wanted == Kind::daily) {
        return {&daily_, 1};
    }
    if (wanted == Kind::level) {
        return {&installed_[levels_[level_]], 1};
    }
    auto first = std::ranges::find_if(installed_, [&](const Category& category) {
        return category.kind() == wanted &&
               (wanted == Kind::tour || (wanted == Kind::game && category.game() == games_[game_]));
    });
    if (first == installed_.end()) {
        first = installed_.begin() + packs_[pack_];
    }
    return {first, std::find_if(first, installed_.end(), [&](const Category& category) {
                return category.kind() != first->kind();
            })};
}

Category CategoryPicker::chosen() const {
    return editions()[edition_].with(boards_ == 0 ? Boards::set : Boards::random);
}

bool CategoryPicker::fill(Form& form) {
    constexpr std::array<std::string_view, 5> tabs{"Pack", "Level", "Game", "Tour", "Daily"};
    constexpr std::array<std::string_view, 2> boards{"Set boards", "Random seed"};
    bool turned = form.tabs(tabs, tab_);
    bool changed = false;
    if (kind() == Kind::daily) {
        form.note("The Timed Daily has the same boards for everyone. First attempts are also "
                  "ranked alone.");
    } else {
        changed = form.tabs(boards, boards_);
        turned = fill_series(form) || turned;
    }
    edition_ = turned ? 0 : edition_;
    return fill_edition(form) || turned || changed;
}

bool CategoryPicker::fill_series(Form& form) {
    const Kind wanted = kind();
    bool changed = false;
    if (wanted != Kind::tour && form.cycle("Game", games_[game_]->name, game_, count_of(games_))) {
        changed = true;
        open_game(game_);
    }
    if ((wanted == Kind::pack || wanted == Kind::level) &&
        form.cycle("Pack", installed_[packs_[pack_]].series(), pack_, count_of(packs_))) {
        changed = true;
        open_pack(pack_);
    }
    return (wanted == Kind::level &&
            form.cycle("Level", installed_[levels_[level_]].title(), level_, count_of(levels_))) ||
           changed;
}

bool CategoryPicker::fill_edition(Form& form) {
    const auto all = editions();
    return all.size() > 1 &&
           form.cycle("Edition", edition_name(all[edition_].edition()), edition_, count_of(all));
}

} // namespace wonderland
