#pragma once

#include "engine/speedrun/category.hpp"
#include "ui/imgui/form.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// The controls that narrow the categories down to one.
class CategoryPicker {
public:
    /// In the order of `list_categories`, in which each pack is followed by a level.
    CategoryPicker(std::vector<Category> installed, std::chrono::sys_days today);

    /// Says whether the choice changed.
    bool fill(Form& form);

    void set_today(std::chrono::sys_days today) { daily_ = daily_category(today); }
    /// Chooses the category with this id, if it is here.
    void turn_to(std::string_view id);

    [[nodiscard]] Category chosen() const;
    [[nodiscard]] const Category& daily() const { return daily_; }
    [[nodiscard]] const std::vector<Category>& installed() const { return installed_; }

private:
    using Kind = Category::Kind;

    /// Each turns to the first of what it holds.
    void open_game(int game);
    void open_pack(int pack);
    [[nodiscard]] Kind kind() const;
    /// Of the category that the other controls lead to, newest first.
    [[nodiscard]] std::span<const Category> editions() const;
    bool fill_series(Form& form);
    bool fill_edition(Form& form);

    std::vector<Category> installed_;
    Category daily_;
    std::vector<const Game*> games_;
    /// Of the chosen game and pack, as indices into the installed categories. A pack's is that of
    /// its newest edition.
    std::vector<int> packs_;
    std::vector<int> levels_;
    int tab_ = 0;
    int game_ = 0;
    int pack_ = 0;
    int level_ = 0;
    int edition_ = 0;
    int boards_ = 0;
};

} // namespace wonderland
