#include "scenes/challenge/challenge_scene.hpp"

#include "engine/base/text.hpp"

namespace wonderland {

Transition ChallengeScene::step_aside() const {
    visit_->step_aside();
    return move_on();
}

std::optional<ChallengeScene::GivingUp> ChallengeScene::ask_giving_up(Form& form, bool can_skip) {
    form.begin_dialog("Give up?");
    form.text("What you have done still counts.");
    if (form.button("Keep playing", Emphasis::primary)) {
        return GivingUp::not_now;
    }
    if (can_skip && form.button("Skip this level")) {
        return GivingUp::this_level;
    }
    return form.button("Stop and hand in") ? std::optional(GivingUp::altogether) : std::nullopt;
}

void ChallengeScene::note_trouble(Form& form) const {
    if (!visit_->trouble().empty()) {
        form.note(phrase("Keep this window open. Your play can't be saved: {}", visit_->trouble()),
                  Tone::warning);
    }
}

std::string ChallengeScene::outcome_of(const Playthrough& play) const {
    const auto finish = play.finish();
    if (play.level().puzzle->is_endless()) {
        return fmt::format("{} {}", ascii_lower(play.level().game->score_name),
                           play.state().score().value_or(0));
    }
    if (!finish || !finish->cleared) {
        return "not finished";
    }
    return challenge().is_timed ? "cleared in " + in_whole_seconds(finish->time) : "cleared";
}

std::string in_whole_seconds(Millis time) {
    return format_short_time(std::chrono::floor<std::chrono::seconds>(time));
}

} // namespace wonderland
