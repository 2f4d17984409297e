#include "scenes/entrance/restore_scene.hpp"

#include "engine/base/unicode.hpp"
#include "store/store.hpp"

namespace wonderland {

using Kind = StoreError::Kind;

RestoreScene::RestoreScene(Saves& saves, Transition onward)
    : saves_(saves), onward_(std::move(onward)),
      is_damaged_(saves.trouble().value().kind() == Kind::damaged),
      is_booth_open_(Accounts(saves.database()).is_booth_open()),
      backup_(is_damaged_ ? latest_good_backup(saves.home()) : std::nullopt),
      place_(printable(store_file(saves.home()).string())) {
    if (!is_damaged_) {
        story_ = fmt::format("It was left as it is, because {}.",
                             printable(saves.trouble().value().what()));
    } else if (backup_) {
        story_ = fmt::format("The latest sound backup was made on {}. The damaged file will be "
                             "set aside, not deleted.",
                             backup_->when());
    } else {
        story_ = "There is no sound backup. The damaged file will be set aside, not deleted.";
    }
}

std::string_view RestoreScene::name() const {
    if (is_restored_) {
        return "Ready to play";
    }
    return is_damaged_ ? "Saved data is damaged" : "Can't use the saved data";
}

Transition RestoreScene::fill(Form& form, Instant now) {
    form.begin(name(), layout_.counter);
    form.heading(name());
    form.text(story_);
    form.note(place_);
    if (is_restored_) {
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::warning);
        }
        return form.button("Continue", Emphasis::primary) ? start_over(go::Login{}) : Transition{};
    }
    if (is_damaged_) {
        fill_choices(form, now);
    }
    if (form.button("Not now")) {
        return onward_;
    }
    return form.button("Quit") ? quit() : Transition{};
}

void RestoreScene::fill_choices(Form& form, Instant now) {
    if (!complaint_.empty()) {
        form.text(complaint_, Tone::bad);
    }
    if (backup_ && form.button("Restore the backup", Emphasis::primary)) {
        replace_with(backup_);
    }
    if (!is_booth_open_) {
        form.note("The booth is closed, so only whoever runs this machine can start afresh, with "
                  "'wonderland account restore --afresh'.");
    } else if (form.button(asked_at_ ? "Sure? Start with no players" : "Start afresh",
                           backup_ ? Emphasis::plain : Emphasis::primary)) {
        asked_at_ = asked_at_.value_or(now);
        if (now - *asked_at_ > duration::double_click) {
            replace_with(std::nullopt);
        }
    }
    form.rule();
}

void RestoreScene::replace_with(const std::optional<Backup>& backup) {
    try {
        const auto aside = saves_.replace_damaged(backup);
        const std::string start =
            backup ? fmt::format("The records are as they were on {}.", backup->when())
                   : "The park starts afresh.";
        story_ = aside ? start + " The damaged data is kept here:"
                       : "The saved data has been put right meanwhile.";
        place_ = aside ? printable(aside->string()) : place_;
        complaint_ = Accounts(saves_.database()).lockout_advice();
        is_restored_ = true;
    } catch (const StoreError& error) {
        complaint_ = fmt::format("That didn't work: {}.", printable(error.what()));
    }
}

void RestoreScene::draw(Canvas& canvas, Instant now) const {
    if (is_restored_) {
        layout_.draw(canvas, Mood::cheer, "Phew! On with the show.", now);
    } else {
        layout_.draw(canvas, Mood::oops,
                     is_damaged_ ? "Oh dear. Something has chewed my books."
                                 : "Hmm. I can't read these books, so I won't write in them.",
                     now);
    }
}

} // namespace wonderland
