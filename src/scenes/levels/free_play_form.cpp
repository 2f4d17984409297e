#include "engine/sums/choices.hpp"
#include "scenes/levels/code_field.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/overlay.hpp"

namespace wonderland {
namespace {

constexpr float form_width = 560;
constexpr float topics_width = 720;

class FreePlayForm final : public Overlay {
public:
    FreePlayForm(const Game& game, const Progress& progress, std::string& chosen)
        : progress_(progress), chosen_(chosen), kind_{&game} {
        if (const auto last = BoardKind::parse(chosen); last && last->game == &game) {
            kind_ = *last;
        }
        shows_more_ = std::ranges::any_of(kind_.choices, [](int place) { return place > 0; });
        read_best();
    }

    [[nodiscard]] std::string_view name() const override { return "Free play"; }
    [[nodiscard]] bool takes_paste() const override { return shows_more_ && !shows_topics_; }

    Transition handle(const Input& input) override {
        if (input.as<Pasted>() != nullptr) {
            return code_.handle(input);
        }
        if (shows_topics_ && input.is(Action::back)) {
            shows_topics_ = false;
            return {};
        }
        return input.is(Action::new_board) && !shows_more_ ? deal() : Overlay::handle(input);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        const auto sums = sums_option_of(*kind_.game);
        if (sums && shows_topics_) {
            return fill_topics(form, *sums);
        }
        form.begin_dialog(name(), form_width);
        if (form.button("Deal a new board", Emphasis::primary)) {
            return deal();
        }
        if (int difficulty = static_cast<int>(kind_.difficulty);
            form.tabs(difficulty_labels, difficulty)) {
            kind_.difficulty = static_cast<Difficulty>(difficulty);
            read_best();
        }
        form.note(best_);
        shows_topics_ = sums && form.button("Sums…");
        if (shows_more_) {
            if (Transition chosen = fill_more(form); !chosen.stays()) {
                return chosen;
            }
        } else {
            shows_more_ = form.button("More…");
        }
        return form.button("Cancel") ? pop() : Transition{};
    }

private:
    Transition deal() {
        chosen_ = kind_.text();
        return replace(go::free_play(kind_));
    }

    void read_best() {
        const Record record = progress_.record(kind_.id());
        if (record.best_score > 0) {
            best_ = fmt::format("Your best score of this kind is {}.", *record.best_score);
        } else if (record.best_time) {
            best_ =
                fmt::format("Your best time of this kind is {}.", format_time(*record.best_time));
        } else {
            best_ = "Every board is new, and each kind has its own best.";
        }
    }

    /// Each topic deals its board at once, without other choices that might not suit it.
    Transition fill_topics(Form& form, int option) {
        const auto deal_topic = [&](int place) {
            kind_ = {kind_.game, kind_.difficulty};
            kind_.choices[option] = place;
            return deal();
        };
        constexpr int columns = 3;
        form.begin_dialog("Sums", topics_width);
        for (int index = 0; index < count_of(sum_choices); ++index) {
            if (index % columns == 0) {
                form.row({1, 1, 1});
            }
            if (form.button(sum_choices[index].name, index + 1 == kind_.choices[option]
                                                         ? Emphasis::primary
                                                         : Emphasis::plain)) {
                return deal_topic(index + 1);
            }
        }
        form.row({1, 1});
        if (form.button("No sums")) {
            return deal_topic(0);
        }
        shows_topics_ = !form.button("Back");
        return {};
    }

    Transition fill_more(Form& form) {
        const auto sums = sums_option_of(*kind_.game);
        const bool has_topic = sums && kind_.choices[*sums] > 0;
        for (int index = 0; const auto& [label, choices] : kind_.game->deal_options) {
            // A topic goes with no other choice, and has a page of its own.
            const bool is_offered = (sums == index) == has_topic;
            if (int& place = kind_.choices[index++];
                is_offered &&
                form.cycle(label, place > 0 ? choices[place - 1].name : "By difficulty", place,
                           count_of(choices) + 1)) {
                read_best();
            }
        }
        const auto board = code_.fill(form);
        return board ? replace(go::free_play(board->kind, board->seed)) : Transition{};
    }

    Progress progress_;
    std::string& chosen_;
    BoardKind kind_;
    bool shows_more_ = false;
    bool shows_topics_ = false;
    std::string best_;
    CodeField code_{false};
};

} // namespace

ScenePtr free_play_form(const Game& game, const Progress& progress, std::string& chosen) {
    return std::make_unique<FreePlayForm>(game, progress, chosen);
}

} // namespace wonderland
