#include "scenes/entrance/quit_question.hpp"

#include "engine/base/text.hpp"
#include "scenes/not_saving.hpp"

namespace wonderland {

QuitQuestion::QuitQuestion(Saves& saves, Instant now)
    : saves_(saves), asked_at_(now),
      loss_(fmt::format("{} can't be saved, because {}.",
                        plural(saves.waiting().count_at_risk(), "result"),
                        saves.trouble() ? reason_of(*saves.trouble()) : "a guest has no ticket")) {}

Transition QuitQuestion::handle(const Input& input) {
    // Closing the window again is an answer, but the second half of a double click is not.
    if (input.is(WindowChange::close) && input.at - asked_at_ > duration::double_click) {
        return quit_anyway();
    }
    return Overlay::handle(input);
}

Transition QuitQuestion::fill(Form& form, Instant /*now*/) {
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

} // namespace wonderland
