#include "engine/base/unicode.hpp"
#include "platform/exchange.hpp"
#include "scenes/entrance/entrance_layout.hpp"
#include "scenes/entrance/scenes.hpp"
#include "store/saves.hpp"
#include "store/store.hpp"

namespace wonderland {
namespace {

using Kind = StoreError::Kind;

class RestoreScene final : public Scene {
public:
    RestoreScene(Saves& saves, Accounts& accounts, Transition onward)
        : saves_(saves), accounts_(accounts), onward_(std::move(onward)),
          is_damaged_(saves.trouble().value().kind() == Kind::damaged),
          is_booth_open_(accounts.is_booth_open() || !can_reach_files()),
          backup_(is_damaged_ ? latest_good_backup(saves.home()) : std::nullopt),
          place_(printable(store_file(saves.home()).string())) {
        if (!is_damaged_) {
            explanation_ = fmt::format("It was left as it is, because {}.",
                                       printable(saves.trouble().value().what()));
        } else if (backup_) {
            explanation_ =
                fmt::format("The latest sound backup was made on {}. The damaged file will be "
                            "set aside, not deleted.",
                            backup_->when());
        } else {
            explanation_ =
                "There is no sound backup. The damaged file will be set aside, not deleted.";
        }
    }

    [[nodiscard]] std::string_view name() const override {
        if (is_restored_) {
            return "Ready to play";
        }
        return is_damaged_ ? "Saved data is damaged" : "Can't use the saved data";
    }

    void arrange(const Viewport& viewport) override { layout_ = EntranceLayout::of(viewport); }

    Transition fill(Form& form, Instant now) override {
        form.begin(name(), layout_.form);
        form.heading(name());
        form.text(explanation_);
        if (can_reach_files()) {
            form.note(place_);
        }
        if (is_restored_) {
            if (!complaint_.empty()) {
                form.text(complaint_, Tone::warning);
            }
            return form.button("Continue", Emphasis::primary) ? start_over(go::Login{})
                                                              : Transition{};
        }
        if (is_damaged_) {
            fill_choices(form, now);
        }
        if (form.button("Not now")) {
            return onward_;
        }
        return can_quit() && form.button("Quit") ? quit() : Transition{};
    }

    void draw(Canvas& canvas, Instant now) const override {
        if (is_restored_) {
            layout_.draw(canvas, Mood::cheer, "Phew! On with the show.", now);
        } else {
            layout_.draw(canvas, Mood::oops,
                         is_damaged_ ? "Oh dear. Something has chewed my books."
                                     : "Hmm. I can't read these books, so I won't write in them.",
                         now);
        }
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::next, "Next"}, {Action::confirm, "Choose"}};
    }

private:
    void fill_choices(Form& form, Instant now) {
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::bad);
        }
        if (backup_ && form.button("Restore the backup", Emphasis::primary)) {
            replace_with(backup_);
        }
        if (!is_booth_open_) {
            form.note(
                "The booth is closed, so only whoever runs this machine can start afresh, with "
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

    void replace_with(const std::optional<Backup>& backup) {
        try {
            const auto aside = saves_.replace_damaged(backup);
            const std::string start =
                backup ? fmt::format("The records are as they were on {}.", backup->when())
                       : "The park starts afresh.";
            explanation_ =
                aside ? start + (can_reach_files() ? " The damaged data is kept here:" : "")
                      : "The saved data has been put right meanwhile.";
            place_ = aside ? printable(aside->string()) : place_;
            complaint_ = accounts_.lockout_advice();
            if (!can_reach_files()) {
                accounts_.set_booth_open(true); // With no command line, nobody else could.
                complaint_ = complaint_.empty() ? ""
                                                : "No ticket works now. Each player can take a new "
                                                  "one, or import a profile.";
            }
            is_restored_ = true;
        } catch (const StoreError& error) {
            complaint_ = fmt::format("That didn't work: {}.", printable(error.what()));
        }
    }

    Saves& saves_;
    Accounts& accounts_;
    Transition onward_;
    bool is_damaged_;
    bool is_booth_open_;
    std::optional<Backup> backup_;
    std::string explanation_;
    std::string place_; ///< Where the files are.
    std::string complaint_;
    std::optional<Instant> asked_at_; ///< When "Start afresh" was first pressed.
    bool is_restored_ = false;
    EntranceLayout layout_;
};

} // namespace

ScenePtr restore_scene(Saves& saves, Accounts& accounts, Transition onward) {
    return std::make_unique<RestoreScene>(saves, accounts, std::move(onward));
}

} // namespace wonderland
