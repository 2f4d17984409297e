#include "scenes/overlay.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/speedrun/sharing.hpp"
#include "scenes/speedrun/timed_daily.hpp"

namespace wonderland {
namespace {

ScenePtr refusal_for(const Diagnostic& fault) {
    return dialog("A refused replay", [fault](Form& form) {
        form.text(printable_phrase(phrase("Line {}: {}", fault.at.line, fault.message)), Tone::bad);
        return form.button("Close", Emphasis::primary) ? pop() : Transition{};
    });
}

} // namespace

ScenePtr replay_prompt(const ReplayFile& file, bool is_signed_in) {
    if (!file.replay) {
        return refusal_for(file.diagnostics.first_error());
    }
    const auto replay = std::make_shared<const Replay>(*file.replay);
    const std::string result = result_of(*replay);
    const std::string category = shown_name(replay->course.category);
    const std::string marks = "Marked: " + replay->attempt.marks.text();
    return dialog("A verified replay", [=](Form& form) {
        form.text(result);
        form.note(category);
        if (replay->attempt.marks.any()) {
            form.note(marks, Tone::warning);
        }
        if (form.button("Watch it", Emphasis::primary)) {
            return replace(go::Watch{replay});
        }
        if (const bool is_timed = replay->course.legs.front().level.puzzle->is_timed();
            is_timed && !is_signed_in) {
            form.note("Sign in to race it.");
        } else if (is_timed && form.button("Race it")) {
            return replace(go::race_against(replay));
        }
        return form.button("Cancel") ? pop() : Transition{};
    });
}

} // namespace wonderland
