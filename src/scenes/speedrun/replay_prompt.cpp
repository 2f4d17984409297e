#include "scenes/speedrun/replay_prompt.hpp"

#include "ui/text/phrase.hpp"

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

} // namespace

ReplayPrompt::ReplayPrompt(ReplayFile file, bool can_race)
    : file_(std::move(file)), can_race_(can_race) {
    if (const auto& replay = file_.replay) {
        result_ = result_of(*replay);
        category_ = replay->course.category.name();
        marks_ = "Marked: " + replay->attempt.marks.text();
    }
}

Transition ReplayPrompt::fill(Form& form, Instant /*now*/) {
    form.begin_dialog(name());
    if (!file_.replay) {
        const Diagnostic& fault = file_.diagnostics.first_error();
        form.text(printable_phrase(phrase("Line {}: {}", fault.at.line, fault.message)), Tone::bad);
        return form.button("Close", Emphasis::primary) ? pop() : Transition{};
    }
    const Replay& replay = *file_.replay;
    form.text(result_);
    form.note(category_);
    if (replay.attempt.marks.any()) {
        form.note(marks_, Tone::warning);
    }
    if (form.button("Watch it", Emphasis::primary)) {
        return replace(go::Watch{std::make_shared<const Replay>(replay)});
    }
    if (first_level(replay).puzzle->is_timed()) {
        if (!can_race_) {
            form.note("Sign in to race it.");
        } else if (form.button("Race it")) {
            return race(replay);
        }
    }
    return form.button("Cancel") ? pop() : Transition{};
}

} // namespace wonderland
