#include "engine/night/level.hpp"
#include "engine/night/night.hpp"
#include "files/bookmark.hpp"
#include "games/registry.hpp"
#include "scenes/levels/code_field.hpp"
#include "scenes/night/scenes.hpp"
#include "scenes/night/status.hpp"
#include "scenes/overlay.hpp"

namespace wonderland {
namespace {

constexpr float night_form_width = 600;

class NightForm final : public Overlay {
public:
    NightForm(const Progress& progress, std::filesystem::path bookmarks, std::string& chosen,
              bool is_relaxed)
        : progress_(progress), bookmarks_(std::move(bookmarks)), chosen_(chosen),
          under_way_(night_under_way(bookmarks_)), won_(night_status(progress, bookmarks_).won),
          night_(open_nights() - 1), is_untimed_(is_relaxed) {
        if (const auto last = BoardKind::parse(chosen); last && last->game == &night_game) {
            is_untimed_ = is_relaxed || *last == night_kind(last->difficulty, true);
        }
        describe_choice();
    }

    [[nodiscard]] std::string_view name() const override { return night_game.name; }
    [[nodiscard]] bool takes_paste() const override { return !under_way_; }

    Transition handle(const Input& input) override {
        return input.as<Pasted>() != nullptr ? code_.handle(input) : Overlay::handle(input);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        form.begin_dialog(name(), night_form_width);
        if (under_way_) {
            return fill_under_way(form);
        }
        form.text(attraction_of(night_game).how_to_play);
        if (form.button(phrase("Start the {}", terms().name), Emphasis::primary)) {
            chosen_ = kind().text();
            return start(night_play(kind()));
        }
        if (open_nights() > 1 && form.cycle("Night", terms().name, night_, open_nights())) {
            describe_choice();
        }
        if (form.checkbox("Untimed: each booth takes a fixed fee of time", is_untimed_)) {
            describe_choice();
        }
        form.note(description_);
        if (const auto night = code_.fill(form)) {
            return start(night_play(night->kind, night->seed));
        }
        return form.button("Cancel") ? pop() : Transition{};
    }

private:
    [[nodiscard]] int open_nights() const { return std::min(won_ + 1, count_of(difficulty_names)); }
    [[nodiscard]] BoardKind kind() const {
        return night_kind(static_cast<Difficulty>(night_), is_untimed_);
    }
    [[nodiscard]] const NightTerms& terms() const {
        return terms_of(static_cast<Difficulty>(night_));
    }

    void describe_choice() {
        description_ = "It takes about 15 minutes. You can leave and come back, but then it sets "
                       "no high score.";
        if (const auto best = progress_.record(content_id(night_level(kind()))).best_score) {
            description_ = fmt::format("Your best score is {}.", *best);
        }
        if (night_ == won_ && won_ + 1 < count_of(difficulty_names)) {
            description_ += " A win opens a harder Night.";
        }
    }

    Transition fill_under_way(Form& form) {
        form.text(
            phrase("The {} is waiting where you left it.", terms_of(under_way_->difficulty).name));
        if (form.button("Carry on", Emphasis::primary)) {
            return replace(night_play(*under_way_));
        }
        if (form.button("Start another instead")) {
            under_way_.reset();
            description_ = "Starting another gives up the Night that is waiting.";
        }
        return form.button("Cancel") ? pop() : Transition{};
    }

    /// Only one Night is kept at a time.
    [[nodiscard]] Transition start(go::Play play) const {
        if (const auto left = night_under_way(bookmarks_)) {
            Bookmark(bookmarks_, content_id(night_level(*left))).discard();
        }
        return replace(std::move(play));
    }

    Progress progress_;
    std::filesystem::path bookmarks_;
    std::string& chosen_;
    std::optional<BoardKind> under_way_;
    int won_;
    int night_;
    bool is_untimed_;
    std::string description_;
    CodeField code_{true};
};

} // namespace

go::Play night_play(const BoardKind& kind, std::string seed) {
    return {.listing = list_level(night_level(kind)),
            .mode = PlayMode::night,
            .board = seed.empty() ? go::Play::Board::unseen : go::Play::Board::repeated,
            .seed = std::move(seed)};
}

ScenePtr night_form(const Progress& progress, std::filesystem::path bookmarks, std::string& chosen,
                    bool is_relaxed) {
    return std::make_unique<NightForm>(progress, std::move(bookmarks), chosen, is_relaxed);
}

} // namespace wonderland
