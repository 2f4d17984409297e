#include "scenes/overlay.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/speedrun/timed_daily.hpp"

namespace wonderland {
namespace {

/// Only a replay of one level can be of a level that isn't timed.
const Level& first_level(const Replay& replay) {
    return replay.course.legs.front().level;
}

std::string result_of(const Replay& replay) {
    if (const auto score = replay.score()) {
        return fmt::format("{}{}{}: {}", replay.player, replay.player.empty() ? "" : " · ",
                           first_level(replay).game->score_name, *score);
    }
    return fmt::format("{} in {}", replay.player.empty() ? "Cleared" : replay.player,
                       format_time(replay.attempt.total().game));
}

Transition race(const Replay& replay) {
    return replace(go::Race{.category = replay.course.category,
                            .seed = replay.course.seed,
                            .practice_from = replay.attempt.marks.practice
                                                 ? std::optional(replay.attempt.first_level)
                                                 : std::nullopt,
                            .compare = Compare::rival,
                            .rival = {std::make_shared<const Replay>(replay)}});
}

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
        if (const bool is_timed = first_level(*replay).puzzle->is_timed();
            is_timed && !is_signed_in) {
            form.note("Sign in to race it.");
        } else if (is_timed && form.button("Race it")) {
            return race(*replay);
        }
        return form.button("Cancel") ? pop() : Transition{};
    });
}

} // namespace wonderland
