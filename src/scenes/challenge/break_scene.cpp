#include "scenes/challenge/challenge_scene.hpp"
#include "scenes/challenge/scenes.hpp"

namespace wonderland {
namespace {

class ChallengeBreak final : public ChallengeScene {
public:
    explicit ChallengeBreak(std::shared_ptr<ChallengeVisit> opened)
        : ChallengeScene(std::move(opened)),
          news_(fmt::format("Level {} {}", visit().place(),
                            outcome_of(visit().result().plays.back()))) {}

    [[nodiscard]] std::string_view name() const override {
        return is_giving_up_ ? "Give up?" : "Next level";
    }

    Transition handle(const Input& input) override {
        return input.is(Action::back) && std::exchange(is_giving_up_, false)
                   ? Transition{}
                   : ChallengeScene::handle(input);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (is_giving_up_) {
            const auto answer = ask_giving_up(form, false);
            is_giving_up_ = !answer;
            if (answer != GivingUp::altogether) {
                return {};
            }
            visit().give_up();
            return move_on();
        }
        form.begin_dialog(news_);
        form.text(phrase("{} to go, {}.", count_of(challenge().levels) - visit().place(),
                         visit().result().player),
                  Tone::muted);
        const bool goes_on = form.button("Next level", Emphasis::primary);
        note_trouble(form);
        form.row({1, 1});
        if (form.button("Finish later")) {
            return step_aside();
        }
        is_giving_up_ = form.button("Give up");
        return goes_on ? open_level() : Transition{};
    }

private:
    std::string news_;
    bool is_giving_up_ = false;
};

} // namespace

ScenePtr challenge_break_scene(std::shared_ptr<ChallengeVisit> visit) {
    return std::make_unique<ChallengeBreak>(std::move(visit));
}

} // namespace wonderland
