#include "scenes/speedrun/replay_door.hpp"

#include "engine/base/unicode.hpp"

namespace wonderland {

Transition ReplayDoor::fill(Form& form, Instant /*now*/) {
    form.begin_dialog(name());
    if (!file_.replay) {
        const Diagnostic& fault = file_.diagnostics.first_error();
        form.text(printable(fmt::format("Line {}: {}", fault.at.line, fault.message)), Tone::bad);
        return form.button("Close", Emphasis::primary) ? pop() : Transition{};
    }
    const Replay& replay = *file_.replay;
    form.text(fmt::format("{} in {}", replay.player.empty() ? "Cleared" : replay.player,
                          format_time(replay.attempt.total().game)));
    form.note(replay.course.category.name());
    if (replay.attempt.marks.any()) {
        form.note("Marked: " + replay.attempt.marks.text(), Tone::warning);
    }
    if (form.button("Watch it", Emphasis::primary)) {
        return replace(go::Watch{std::make_shared<const Replay>(replay)});
    }
    if (!can_race_) {
        form.note("Sign in to race it.");
    } else if (form.button("Race it")) {
        return replace(go::Race{.category = replay.course.category,
                                .seed = replay.course.seed,
                                .practice_from = replay.attempt.marks.practice
                                                     ? std::optional(replay.attempt.first_level)
                                                     : std::nullopt,
                                .compare = Compare::rival,
                                .rival = {std::make_shared<const Replay>(replay)}});
    }
    return form.button("Cancel") ? pop() : Transition{};
}

} // namespace wonderland
