#pragma once

#include "files/challenge_visit.hpp"
#include "scenes/scene.hpp"

#include <memory>
#include <optional>

namespace wonderland {

/// One of a challenge's screens. Each takes the place of the one before.
class ChallengeScene : public Scene {
public:
    explicit ChallengeScene(std::shared_ptr<ChallengeVisit> visit) : visit_(std::move(visit)) {}

    /// Back ends the player's turn.
    Transition handle(const Input& input) override {
        return input.is(Action::back) ? step_aside() : Transition{};
    }
    void draw(Canvas& /*canvas*/, Instant /*now*/) const override {}
    [[nodiscard]] std::vector<KeyHint> key_hints() const override {
        return {{Action::confirm, "Choose"}, {Action::back, "Back"}};
    }

protected:
    [[nodiscard]] ChallengeVisit& visit() const { return *visit_; }
    [[nodiscard]] const Challenge& challenge() const { return visit_->challenge(); }

    /// To the break, the result or the start, whichever the visit has come to.
    [[nodiscard]] Transition move_on() const { return replace(go::PlayChallenge{visit_}); }
    [[nodiscard]] Transition open_level() const {
        return replace(go::Play{.mode = PlayMode::challenge, .challenge = visit_});
    }
    [[nodiscard]] Transition step_aside() const;

    enum class GivingUp { not_now, this_level, altogether };
    /// Asks the question, and gives its answer once there is one.
    [[nodiscard]] static std::optional<GivingUp> ask_giving_up(Form& form, bool can_skip);
    void note_trouble(Form& form) const;
    /// "cleared in 0:25", or with no clock just "cleared".
    [[nodiscard]] std::string outcome_of(const Playthrough& play) const;

private:
    std::shared_ptr<ChallengeVisit> visit_;
};

/// "0:25", to the whole second below.
[[nodiscard]] std::string in_whole_seconds(Millis time);

} // namespace wonderland
