#include "games/search/search_editor.hpp"

#include "engine/base/text.hpp"
#include "engine/import/bare_list.hpp"
#include "games/bound_text.hpp"
#include "games/search/board_editor.hpp"
#include "platform/clipboard.hpp"
#include "platform/entropy.hpp"
#include "ui/text/phrase.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

/// Those of the List tab, and the workshop's own.
constexpr int rows_below_list = 3;

class SearchEditor final : public GameEditor {
public:
    explicit SearchEditor(EditedLevel& edited) : edited_(edited), bench_(edited) {}

    void arrange(const Viewport& /*viewport*/, Rect area) override { bench_.arrange(area); }
    Result<void> handle(const Input& input) override { return bench_.handle(input); }
    void draw(Canvas& canvas, bool has_keyboard, Instant now) const override {
        bench_.draw(canvas, has_keyboard, now);
    }

    [[nodiscard]] std::vector<std::string_view> tabs() const override {
        return {"List", "Board", "Twists"};
    }
    [[nodiscard]] bool is_interactive() const override { return true; }
    [[nodiscard]] std::string_view next_step() const override {
        if (edited_.value("find").empty()) {
            return "Type or paste your list, then Generate. With no list, Generate invents one.";
        }
        return list_is_new_ && !edited_.level()
                   ? "When the list is complete, Generate hides it in the grid."
                   : "";
    }
    [[nodiscard]] std::string_view advice() const override {
        if (bench_.wide_cells && !bench_.paints) {
            return "Type a cell, and Space to move on. Drag over cells to mark or unmark a target.";
        }
        return bench_.paints
                   ? "Drag to cut holes. Drag from a hole to fill them in."
                   : "Type into the grid. Drag over cells to mark a target, or again to unmark it.";
    }

    Result<void> fill(Form& form, int tab) override {
        bench_.paints = bench_.paints && tab == 1;
        if (tab == 0) {
            return fill_list(form);
        }
        if (!bench_.sketch()) {
            form.text("Mend the grid in the Text tab first.", Tone::muted);
        } else if (tab == 1) {
            fill_board(form);
        } else {
            fill_twists(form);
        }
        return {};
    }

private:
    [[nodiscard]] std::string with_list(std::string_view list) const {
        return with_block(edited_.text(), "find", split_pasted_list(list));
    }

    Result<void> fill_list(Form& form) {
        const bool letters = bench_.sketch() && bench_.sketch()->alphabet == Alphabet::letters;
        form.note(phrase("One target to a line. {} shows a clue.",
                         letters ? "cat = It purrs" : "144 = 12 × 12"));
        list_.refresh(edited_, [&] { return join(lines_of(edited_.text(), "find"), "\n"); });
        if (form.editor(list_.typed, rows_below_list)) {
            list_.commit(edited_, with_list(list_.typed), "list");
            list_is_new_ = true;
        }
        if (form.cycle("Difficulty", difficulty_names[difficulty_], difficulty_,
                       count_of(difficulty_names))) {
            difficulty_chosen_ = true;
        }
        form.row({1, 1});
        if (form.button("Paste a list")) {
            const std::string pasted = clipboard_text();
            if (split_pasted_list(pasted).empty()) {
                return failure("There is no list on the clipboard.");
            }
            edited_.change(with_list(pasted));
            return generate();
        }
        return form.button("Generate", Emphasis::primary) ? generate() : Result<void>{};
    }

    Result<void> generate() {
        constexpr Size usual_size{10, 10};
        const Mask mask =
            bench_.sketch() ? mask_of(bench_.sketch()->board) : Mask(usual_size, true);
        list_is_new_ = false;
        // The level keeps its directions, unless a newly chosen difficulty brings its own.
        const std::string_view own = edited_.value("directions");
        const std::string_view kept = own.empty() && !edited_.value("grid").empty() ? "all" : own;
        const std::string text =
            with_setting(edited_.text(), "directions", difficulty_chosen_ ? "" : kept);
        return regenerated(text, mask, static_cast<Difficulty>(difficulty_), fresh_seed())
            .map([&](std::string generated) {
                edited_.change(std::move(generated));
                difficulty_chosen_ = false;
            })
            .map_error([](const std::string& cause) { return "Can't generate: " + cause; });
    }

    void fill_board(Form& form) {
        constexpr std::array<std::string_view, 2> tools{"Type and mark", "Paint the shape"};
        int tool = bench_.paints ? 1 : 0;
        form.tabs(tools, tool);
        bench_.paints = tool == 1;

        const Board& board = bench_.sketch()->board;
        const auto shape = bench_.shape();
        const Size size{
            std::clamp(board.rows() + form.stepper("Rows", std::to_string(board.rows())), 1,
                       BoardFrame::largest_side),
            std::clamp(board.cols() + form.stepper("Columns", std::to_string(board.cols())), 1,
                       BoardFrame::largest_side)};
        const bool turned =
            form.cycle("Shape", shape ? shape_names[static_cast<std::size_t>(*shape)] : "painted",
                       shape_, count_of(shape_names));
        if (bench_.sketch()->alphabet != Alphabet::letters) {
            form.checkbox("Many digits to a cell", bench_.wide_cells);
        }
        form.note("After changing the size or shape, Generate in the List tab lays the targets out "
                  "again.");

        if (turned) {
            bench_.recut(mask_of(static_cast<Shape>(shape_), size));
        } else if (size != board.size()) {
            Mask resized = mask_of(shape.value_or(Shape::rectangle), size);
            for (const Cell cell : resized.cells()) {
                resized[cell] =
                    !shape && board.contains(cell) ? board[cell].has_value() : resized[cell];
            }
            bench_.recut(resized);
        }
    }

    void fill_twists(Form& form) {
        fill_directions(form);
        form.rule();
        form.row({3, 2});
        for (const auto& [key, label] :
             {std::pair{"swap-around", "Swap Around"}, {"spot", "Spot"}}) {
            if (bool on = ascii_lower(edited_.value(key)) == "yes"; form.checkbox(label, on)) {
                edited_.set(key, on ? "yes" : "");
            }
        }
        const Millis flash = parse_time(edited_.value("flash")).value_or(0s);
        if (const int step =
                form.stepper("Flash", flash > 0s ? phrase("{} s", format_seconds(flash)) : "off");
            step != 0) {
            const Millis next = flash + step * 500ms;
            edited_.set("flash", next > 0s ? format_seconds(next) : "");
        }
        const Millis penalty =
            parse_time(edited_.value("penalty")).value_or(Twists::default_penalty);
        if (const int step = form.stepper("Penalty", phrase("{} s", format_seconds(penalty)));
            step != 0) {
            edited_.set("penalty", format_seconds(std::max<Millis>(penalty + step * 1s, 0s)));
        }
        secret_.setting_field(form, edited_, "secret", "Secret", "A message");
    }

    void fill_directions(Form& form) {
        constexpr std::array<std::string_view, 8> arrows{"↖", "↑", "↗", "←", "→", "↙", "↓", "↘"};
        constexpr std::size_t per_row = 4;
        form.note("Targets may run:");
        const std::vector<Direction>& allowed = bench_.sketch()->twists.directions;
        std::array<bool, arrows.size()> ticks{};
        bool changed = false;
        for (std::size_t index = 0; index < arrows.size(); ++index) {
            if (index % per_row == 0) {
                form.row({1, 1, 1, 1});
            }
            ticks[index] = std::ranges::count(allowed, all_directions[index]) > 0;
            changed = form.checkbox(arrows[index], ticks[index]) || changed;
        }
        if (changed) {
            allow(ticks);
        }
    }

    /// There is a tick for each of `all_directions`. The last one can't be taken away.
    void allow(std::span<const bool> ticks) {
        std::vector<std::string> names;
        for (std::size_t index = 0; index < ticks.size(); ++index) {
            if (ticks[index]) {
                names.emplace_back(name_of(all_directions[index]));
            }
        }
        if (!names.empty()) {
            edited_.set("directions", names.size() == ticks.size() ? "all" : join(names, " "));
        }
    }

    EditedLevel& edited_;
    BoardEditor bench_;
    BoundText list_;
    BoundText secret_;
    int difficulty_ = static_cast<int>(Difficulty::medium);
    bool difficulty_chosen_ = false;
    bool list_is_new_ = false;
    int shape_ = 0;
};

} // namespace

std::unique_ptr<GameEditor> make_search_editor(EditedLevel& edited) {
    return std::make_unique<SearchEditor>(edited);
}

} // namespace wonderland
