#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/games/difficulty.hpp"
#include "engine/import/bare_list.hpp"
#include "platform/entropy.hpp"
#include "scenes/overlay.hpp"
#include "scenes/workshop/scenes.hpp"

namespace wonderland {
namespace {

constexpr int longest_title = 40;
constexpr int longest_sample = 100;

class ListPrompt final : public Overlay {
public:
    explicit ListPrompt(const go::Play& request)
        : list_{request.listing.title, request.listing.bare_list},
          is_signed_in_(is_saved(request.mode)),
          summary_(fmt::format("{} has {} and no grid.", shortened(list_.title, longest_title),
                               plural(count_of(list_.targets), "target"))),
          sample_(shortened(printable(join(list_.targets, ", ")), longest_sample)) {}

    [[nodiscard]] std::string_view name() const override { return "Make a puzzle of this list?"; }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(name());
        form.text(summary_);
        form.note(sample_);
        if (form.button("Make it and play", Emphasis::primary)) {
            return play();
        }
        if (!is_signed_in_) {
            form.note(
                "To edit, save or print it, give the game this list again once you are signed in.");
        } else if (form.button("Edit, save or print it")) {
            return edit();
        }
        form.cycle("Difficulty", difficulty_names[difficulty_], difficulty_,
                   count_of(difficulty_names));
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::bad);
        }
        return form.button("Cancel") ? pop() : Transition{};
    }

private:
    /// The text of a level with a fresh grid, which is yet to be generated.
    [[nodiscard]] std::string level_text() const {
        return with_setting(with_setting(with_setting(list_.as_level(), "generator",
                                                      std::to_string(generator_version)),
                                         "difficulty", difficulty_names[difficulty_]),
                            "seed", fresh_seed());
    }

    Transition play() {
        Diagnostics diagnostics;
        auto level = read_level(level_text(), diagnostics, Strictness::playable);
        if (!level) {
            complaint_ = printable(diagnostics.first_error().message);
            return {};
        }
        return replace(go::Play{list_level(std::move(*level)),
                                is_signed_in_ ? PlayMode::drill : PlayMode::trial});
    }

    [[nodiscard]] Transition edit() const {
        // With a fault in the list there is no grid to write out, and the workshop shows the fault.
        Diagnostics ignored;
        const std::string text = level_text();
        const auto level = read_level(text, ignored);
        return replace(go::Workshop{Work{level ? write_level(*level) : text}});
    }

    BareList list_;
    bool is_signed_in_;
    std::string summary_;
    std::string sample_; ///< The first few targets.
    std::string complaint_;
    int difficulty_ = static_cast<int>(Difficulty::medium);
};

} // namespace

ScenePtr list_prompt(const go::Play& request) {
    return std::make_unique<ListPrompt>(request);
}

} // namespace wonderland
