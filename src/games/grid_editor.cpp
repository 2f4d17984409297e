#include "engine/level/free_play.hpp"
#include "games/grid_board.hpp"
#include "games/grid_controls.hpp"

namespace wonderland {
namespace {

/// The tabs beside a `GridBoard`. A level that has no grid is previewed instead.
class GridEditor final : public GameEditor {
public:
    GridEditor(EditedLevel& edited, const GridDescription& description)
        : edited_(edited), description_(description),
          tool_names_(map_to_vector(description.tools, &GridTool::name)),
          choices_(edited.game()->deal_options.size()) {
        if (edited.level()) {
            difficulty_ = static_cast<int>(edited.level()->puzzle->rating().difficulty);
        }
        draft_.refresh();
    }

    void arrange(const Viewport& viewport, Rect area) override {
        viewport_ = viewport;
        area_ = area;
        lay_out();
    }

    Result<void> handle(const Input& input) override {
        if (!is_interactive()) {
            return preview_->handle(input);
        }
        if (input.press() || input.is(Action::confirm) ||
            (input.direction() && !board_.is_holding())) {
            edited_.pause();
        }
        return board_.handle(input);
    }

    void draw(Canvas& canvas, bool has_keyboard, Instant now) const override {
        is_interactive() ? board_.draw(canvas, has_keyboard)
                         : preview_->draw(canvas, has_keyboard, now);
    }

    Result<void> fill(Form& form, int tab) override {
        const int revision = edited_.revision();
        const int page = draft_.page();
        const Result<void> result = tab == 0 ? fill_board(form) : fill_new(form);
        if (revision != edited_.revision() || page != draft_.page()) {
            lay_out();
        }
        return result;
    }

    [[nodiscard]] std::vector<std::string_view> tabs() const override { return {"Board", "New"}; }
    [[nodiscard]] bool is_interactive() const override { return draft_.count() > 0; }
    /// That leaves a controller's first button free to confirm.
    [[nodiscard]] Typing typing() const override { return Typing::marks; }
    [[nodiscard]] std::string_view advice() const override {
        return is_interactive() ? board_.advice() : preview_->advice();
    }

private:
    void lay_out() {
        draft_.refresh();
        is_interactive() ? board_.arrange(viewport_, area_) : preview_->arrange(viewport_, area_);
    }

    Result<void> fill_board(Form& form) {
        if (!is_interactive()) {
            form.note("This level has no grid to edit. The Text tab has all of it.");
            return form.button("Give it a grid", Emphasis::primary)
                       ? draft_.deal({static_cast<Difficulty>(difficulty_),
                                      std::string(description_.first_grid), true})
                       : Result<void>{};
        }
        if (int tool = board_.tool_index();
            tool_names_.size() > 1 && form.tabs(tool_names_, tool)) {
            board_.take_tool(tool);
        }
        if (!description_.noun.empty()) {
            fill_stack(form);
        }
        fill_size(form);
        if (const auto& number = description_.number; number && draft_.number()) {
            const int stepped = step_number(form, number->label, *draft_.number(), number->range);
            if (stepped != draft_.number()) {
                draft_.set_number(stepped);
            }
        }
        if (form.button("Clear the cells")) {
            draft_.clear();
        }
        form.note("The New tab deals a board of any size and difficulty.");
        return {};
    }

    void fill_stack(Form& form) {
        if (int page = draft_.page();
            form.cycle(description_.noun, phrase("{} of {}", page + 1, draft_.count()), page,
                       draft_.count())) {
            draft_.turn_to(page);
        }
        form.row({1, 1});
        if (form.button("Add a copy")) {
            draft_.repeat_grid();
        }
        if (draft_.count() > 1 && form.button("Remove")) {
            draft_.remove_grid();
        }
        form.row({});
    }

    void fill_size(Form& form) {
        const Size size = draft_.cells().size();
        const Range sides = description_.sides;
        if (sides.low == sides.high && size.rows == sides.low && size.cols == sides.low) {
            return;
        }
        Size wanted = size;
        if (!description_.is_square) {
            wanted = step_size(form, size, sides);
        } else if (const int side = step_number(form, "Side", size.rows, sides);
                   side != size.rows) {
            wanted = {side, side};
        }
        if (wanted != size) {
            draft_.resize(wanted);
        }
    }

    Result<void> fill_new(Form& form) {
        const bool deals = form.button("New board", Emphasis::primary);
        is_choice_new_ |= form.cycle("Difficulty", difficulty_labels[difficulty_], difficulty_,
                                     count_of(difficulty_labels));
        const auto options = edited_.game()->deal_options;
        for (int index = 0; index < count_of(choices_); ++index) {
            const auto& [label, choices] = options[index];
            int& place = choices_[index];
            is_choice_new_ |= form.cycle(label, place > 0 ? choices[place - 1].name : "As it is",
                                         place, count_of(choices) + 1) &&
                              label != "Size";
        }
        form.note("It takes the place of this one. Undo brings that back.");
        if (!deals) {
            return {};
        }
        GridDraft::Order order{static_cast<Difficulty>(difficulty_), {}, is_choice_new_};
        for (int index = 0; index < count_of(choices_); ++index) {
            if (const int place = choices_[index]; place > 0) {
                const std::string_view settings = options[index].choices[place - 1].settings;
                order.settings += fmt::format("{}\n", settings);
                // A choice that needs no settings is the game's usual kind.
                order.keeps_kind = order.keeps_kind && !settings.empty();
            }
        }
        const int revision = edited_.revision();
        auto dealt = draft_.deal(order);
        is_choice_new_ = is_choice_new_ && revision == edited_.revision();
        return dealt;
    }

    EditedLevel& edited_;
    const GridDescription& description_;
    GridDraft draft_{edited_, description_};
    GridBoard board_{draft_, description_};
    std::unique_ptr<GameEditor> preview_ = make_preview(edited_);
    std::vector<std::string_view> tool_names_;
    Viewport viewport_;
    Rect area_;

    int difficulty_ = static_cast<int>(Difficulty::medium);
    /// For each of the game's options, the place of its choice from 1, or 0 for none.
    std::vector<int> choices_;
    bool is_choice_new_ = false;
};

} // namespace

std::unique_ptr<GameEditor> make_grid_editor(EditedLevel& edited,
                                             const GridDescription& description) {
    return std::make_unique<GridEditor>(edited, description);
}

} // namespace wonderland
