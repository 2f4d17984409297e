#include "scenes/workshop/level_tab.hpp"

#include "engine/format/text_edit.hpp"
#include "files/pack_names.hpp"
#include "files/scratch.hpp"
#include "platform/exchange.hpp"

namespace wonderland {

LevelTab::LevelTab(const Drafts& drafts, const std::filesystem::path& file)
    : drafts_(drafts), file_(file) {
    list_packs(file.empty() ? OwnPacks(drafts).last_chosen() : file.parent_path());
}

void LevelTab::list_packs(const std::filesystem::path& chosen) {
    packs_ = map_to_vector(OwnPacks(drafts_).list(),
                           [](const Pack& pack) { return Choice{pack.folder, pack.info.title}; });
    const auto place_of = [&](const std::filesystem::path& folder) {
        std::error_code error;
        const auto found = std::ranges::find_if(packs_, [&](const Choice& pack) {
            return std::filesystem::equivalent(pack.folder, folder, error);
        });
        return static_cast<int>(found - packs_.begin());
    };
    const int none = count_of(packs_);
    // A file's own folder may have gone since, and saving then makes it again.
    own_choice_ = place_of(file_.empty() ? my_levels_in(drafts_.levels()) : file_.parent_path());
    choice_ = place_of(chosen) != none ? place_of(chosen) : own_choice_;
    if (own_choice_ == none) {
        packs_.push_back({{}, file_.empty() ? "My Levels" : "Where it was"});
    }
}

Result<void> LevelTab::fill(Form& form, EditedLevel& edited,
                            const std::optional<Medals>& estimate) {
    title_.setting_field(form, edited, "title", "Title", "Untitled");
    tip_.setting_field(form, edited, "tip", "Tip", "What Wacky says");
    medals_.setting_field(form, edited, "medals", "Medals", "Gold, silver, bronze");
    if (estimate) {
        form.note(phrase("Leave the medals empty to use the model's estimate: {} {} {}",
                         format_short_time(estimate->gold), format_short_time(estimate->silver),
                         format_short_time(estimate->bronze)));
    }
    form.rule();
    if (form.cycle("Pack", packs_[choice_].title, choice_, count_of(packs_))) {
        OwnPacks(drafts_).remember_choice(packs_[choice_].folder);
    }
    form.row({3, 1});
    const bool entered = form.field("A new pack's name", new_pack_).entered;
    const bool makes = form.button("Make") || entered;
    if (file_.empty() || moves()) {
        form.note(file_.empty() ? "Saving puts it in that pack." : "Saving moves it to that pack.");
    } else if (can_reach_files()) {
        form.note(printable_phrase(file_.native()));
    }
    if (!can_reach_files() && form.button("Download the level")) {
        return write_scratch_file(edited.value("title"), ".txt", tidied(edited.text()))
            .map(hand_over);
    }
    if (!makes) {
        return {};
    }
    return OwnPacks(drafts_).make(new_pack_).map([&](const std::filesystem::path& folder) {
        new_pack_.clear();
        OwnPacks(drafts_).remember_choice(folder);
        list_packs(folder);
    });
}

Result<void> LevelTab::save(Work& work) {
    const std::filesystem::path folder = packs_[choice_].folder;
    const bool must_move = moves();
    Result<void> result = drafts_.save(work, folder);
    if (!result) {
        return result;
    }
    if (must_move) {
        result = OwnPacks(drafts_)
                     .move(work.file, folder)
                     .map([&](const std::filesystem::path& moved) { work.file = moved; })
                     .map_error(
                         [](const std::string& cause) { return "Saved, but not moved. " + cause; });
    }
    file_ = work.file;
    list_packs(file_.parent_path());
    return result;
}

} // namespace wonderland
