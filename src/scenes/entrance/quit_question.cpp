#include "engine/base/text.hpp"
#include "scenes/entrance/scenes.hpp"
#include "scenes/not_saving.hpp"
#include "scenes/overlay.hpp"
#include "store/saves.hpp"

namespace wonderland {
namespace {

class QuitQuestion final : public Overlay {
public:
    QuitQuestion(Saves& saves, Instant now)
        : saves_(saves), asked_at_(now),
          loss_(fmt::format(
              "{} can't be saved, because {}.", plural(saves.waiting().count_at_risk(), "result"),
              saves.trouble() ? reason_of(*saves.trouble()) : "a guest has no ticket")) {}

    [[nodiscard]] std::string_view name() const override { return "Quit without saving?"; }

    /// Closing the window again is an answer, but the second half of a double click is not.
    [[nodiscard]] Transition close(Instant now) const override {
        return now - asked_at_ > duration::double_click ? quit_anyway() : Transition{};
    }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(name());
        form.text(loss_);
        if (has_retried_) {
            form.note("That didn't work either.", Tone::bad);
        }
        if (form.button("Stay", Emphasis::primary)) {
            return pop();
        }
        if (!saves_.trouble() && form.button("Take a ticket")) {
            return start_over(go::Login{});
        }
        if (saves_.trouble() && form.button("Try to save and quit")) {
            has_retried_ = true;
            return saves_.count_unsaved() == 0 ? quit() : Transition{};
        }
        return form.button("Quit without saving") ? quit_anyway() : Transition{};
    }

private:
    Saves& saves_;
    Instant asked_at_;
    std::string loss_;
    bool has_retried_ = false;
};

} // namespace

ScenePtr quit_question(Saves& saves, Instant now) {
    return std::make_unique<QuitQuestion>(saves, now);
}

} // namespace wonderland
