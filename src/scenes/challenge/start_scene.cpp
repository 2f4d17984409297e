#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "platform/exchange.hpp"
#include "scenes/challenge/challenge_scene.hpp"
#include "scenes/challenge/scenes.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Anyone else is found by typing their name.
constexpr std::size_t most_entrants_listed = 4;

class ChallengeStart final : public ChallengeScene {
public:
    explicit ChallengeStart(std::shared_ptr<ChallengeVisit> opened)
        : ChallengeScene(std::move(opened)), terms_(challenge().terms()),
          storage_trouble_(storage_trouble()) {
        for (ChallengeVisit::Entrant& entrant : visit().entrants()) {
            std::string label = entrant.has_ended ? fmt::format("I'm {} (finished)", entrant.name)
                                                  : fmt::format("I'm {} (level {})", entrant.name,
                                                                entrant.levels_done + 1);
            earlier_.push_back({std::move(entrant), std::move(label)});
        }
    }

    [[nodiscard]] std::string_view name() const override { return "Challenge"; }

    Transition handle(const Input& input) override {
        if (!input.is(Action::back)) {
            return {};
        }
        return std::exchange(namesakes_, {}).empty() ? pop() : Transition{};
    }

    Transition fill(Form& form, Instant /*now*/) override {
        return namesakes_.empty() ? fill_start(form) : fill_namesakes(form);
    }

private:
    struct Earlier {
        ChallengeVisit::Entrant entrant;
        std::string label;
    };

    Transition fill_start(Form& form) {
        form.begin_dialog(challenge().title);
        form.text(terms_, Tone::muted);
        const Form::Edit edit = form.field("Your name", name_);
        if (edit.changed) {
            complaint_.clear();
        }
        const bool starts = form.button("Start", Emphasis::primary) || edit.entered;
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::bad);
        }
        if (!storage_trouble_.empty()) {
            form.note(phrase("Finish in one go: nothing is kept while {}.", storage_trouble_),
                      Tone::warning);
        }
        if (!earlier_.empty()) {
            form.rule();
            form.note("Played here before?");
        }
        const Transition chosen =
            offer(form, std::span(earlier_).first(std::min(earlier_.size(), most_entrants_listed)));
        return starts ? start() : chosen;
    }

    Transition fill_namesakes(Form& form) {
        form.begin_dialog("Have you played here before?");
        const Transition chosen = offer(form, namesakes_);
        const bool is_new =
            form.button(phrase("No, I'm another {}", namesakes_.front().entrant.name));
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::bad);
        }
        return is_new ? enter() : chosen;
    }

    Transition offer(Form& form, std::span<const Earlier> earlier) {
        for (const auto& [entrant, label] : earlier) {
            if (!form.button(label)) {
                continue;
            }
            if (const auto taken = visit().take_up(entrant); !taken) {
                complaint_ =
                    fmt::format("That play is damaged: {}. Start a new one.", taken.error());
                return {};
            }
            return visit().has_ended() || (visit().place() > 0 && !visit().bookmark().place())
                       ? move_on()
                       : open_level();
        }
        return {};
    }

    Transition start() {
        name_ = std::string(trim(with_plain_spaces(name_)));
        const std::string typed = folded(name_);
        if (trim(typed).empty()) {
            complaint_ = "Type your name first.";
        } else if (count_of(split_characters(name_)) > longest_entrant_name) {
            complaint_ = "That name is too long.";
        } else {
            complaint_.clear();
            namesakes_ = filter_to_vector(
                earlier_, [&](const Earlier& each) { return folded(each.entrant.name) == typed; });
            return namesakes_.empty() ? enter() : Transition{};
        }
        return {};
    }

    Transition enter() {
        visit().enter(name_);
        return open_level();
    }

    std::string terms_;
    std::string storage_trouble_;
    std::vector<Earlier> earlier_;
    std::vector<Earlier> namesakes_; ///< Of the typed name, while the player is asked about them.
    std::string name_;
    std::string complaint_;
};

} // namespace

ScenePtr challenge_start_scene(std::shared_ptr<ChallengeVisit> visit) {
    return std::make_unique<ChallengeStart>(std::move(visit));
}

} // namespace wonderland
