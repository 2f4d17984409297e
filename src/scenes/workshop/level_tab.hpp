#pragma once

#include "files/own_packs.hpp"
#include "games/bound_text.hpp"

namespace wonderland {

/// What a level of any game has: its title, its tip, its medals, and the pack that it is saved to.
class LevelTab {
public:
    /// `file` is empty for a level that was never saved.
    LevelTab(const Drafts& drafts, const std::filesystem::path& file);

    /// It may give a complaint. `estimate` is of a timed level's medals.
    Result<void> fill(Form& form, EditedLevel& edited, const std::optional<Medals>& estimate);

    /// Saves the work into the chosen pack, moving its file there if it is in another.
    Result<void> save(Work& work);
    /// Whether saving would move a file.
    [[nodiscard]] bool moves() const { return !file_.empty() && choice_ != own_choice_; }

private:
    struct Choice {
        std::filesystem::path folder; ///< Empty for the usual place, if no pack is there.
        std::string title;
    };

    void list_packs(const std::filesystem::path& chosen);

    const Drafts& drafts_;
    std::filesystem::path file_;
    std::vector<Choice> packs_;
    int choice_ = 0;
    int own_choice_ = 0; ///< The pack that the file is in, or else My Levels.
    std::string new_pack_;
    BoundText title_;
    BoundText tip_;
    BoundText medals_;
};

} // namespace wonderland
