#include "games/search/search_editor.hpp"

#include "engine/base/text.hpp"
#include "engine/import/bare_list.hpp"
#include "engine/sums/sums.hpp"
#include "games/bound_text.hpp"
#include "games/search/board_editor.hpp"
#include "platform/entropy.hpp"
#include "platform/exchange.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

/// How many rows of controls the list leaves room for: the List tab's, and the workshop's own.
constexpr int rows_below_list = 3;

class SearchEditor final : public BoardEditor {
public:
    using BoardEditor::BoardEditor;

    // A board of winding targets is only previewed.
    void arrange(const Viewport& viewport, Rect area) override {
        BoardEditor::arrange(viewport, area);
        if (winds()) {
            preview_->arrange(viewport, area);
        }
    }
    void draw(Canvas& canvas, bool has_keyboard, Instant now) const override {
        winds() ? preview_->draw(canvas, has_keyboard, now)
                : BoardEditor::draw(canvas, has_keyboard, now);
    }
    [[nodiscard]] bool is_interactive() const override { return !winds(); }

    [[nodiscard]] std::vector<std::string_view> tabs() const override {
        return {"List", "Board", "Twists"};
    }
    [[nodiscard]] std::string_view next_step() const override {
        if (edited_.value("find").empty()) {
            return "Type or paste your list, then Generate. With no list, Generate invents one.";
        }
        return list_is_new_ && !edited_.level()
                   ? "When the list is complete, Generate hides it in the grid."
                   : "";
    }
    [[nodiscard]] std::string_view advice() const override {
        if (winds()) {
            return preview_->advice();
        }
        if (wide_cells_ && !paints_) {
            return "Type a cell, and Space to move on. Drag over cells to mark or unmark a target.";
        }
        return paints_
                   ? "Drag to cut holes. Drag from a hole to fill them in."
                   : "Type into the grid. Drag over cells to mark a target, or again to unmark it.";
    }

    Result<void> handle(const Input& input) override {
        const auto* pasted = input.as<Pasted>();
        if (pasted == nullptr) {
            return BoardEditor::handle(input);
        }
        if (split_pasted_list(pasted->text).empty()) {
            return failure("There is no list on the clipboard.");
        }
        edited_.change(with_list(pasted->text));
        return generate(edited_.text());
    }

    Result<void> fill(Form& form, int tab) override {
        paints_ = paints_ && tab == 1;
        if (tab == 0) {
            return fill_list(form);
        }
        if (winds()) {
            form.note("Generate in the List tab lays winding targets out. The Text tab has their "
                      "grid.");
        } else if (!sketch()) {
            form.text("Mend the grid in the Text tab first.", Tone::muted);
        } else if (tab == 1) {
            fill_board(form);
        } else {
            fill_twists(form);
        }
        if (tab == 2) {
            fill_winding(form);
        }
        return {};
    }

private:
    [[nodiscard]] bool is_on(std::string_view key) const {
        return ascii_lower(edited_.value(key)) == "yes";
    }
    [[nodiscard]] bool winds() const { return is_on("winding"); }

    void fill_winding(Form& form) {
        if (bool on = winds(); form.checkbox("Winding", on)) {
            edited_.change(with_setting(with_setting(edited_.text(), "tiled", ""), "winding",
                                        on ? "yes" : ""));
        }
    }

    [[nodiscard]] std::string with_list(std::string_view list) const {
        return with_block(edited_.text(), "find", split_pasted_list(list));
    }

    Result<void> fill_list(Form& form) {
        const bool letters = sketch() && sketch()->alphabet == Alphabet::letters;
        const bool offers_sums = !letters && !winds();
        form.note(phrase("One target to a line. {} shows a clue.",
                         letters ? "cat = It purrs" : "144 = 12 × 12"));
        list_.refresh(edited_, [&] { return join(lines_of(edited_.text(), "find"), "\n"); });
        if (form.editor(list_.typed, rows_below_list + (offers_sums ? 2 : 0))) {
            list_.commit(edited_, with_list(list_.typed), "list");
            list_is_new_ = true;
        }
        if (form.cycle("Difficulty", difficulty_names[difficulty_], difficulty_,
                       count_of(difficulty_names))) {
            difficulty_chosen_ = true;
        }
        form.row({1, 1});
        if (form.button("Paste a list")) {
            request_paste();
        }
        const bool generates = form.button("Generate", Emphasis::primary);
        if (offers_sums && fill_topic(form)) {
            return generate(with_setting(with_block(edited_.text(), "find", {}), "sums",
                                         ready_topics()[topic_].line));
        }
        return generates ? generate(edited_.text()) : Result<void>{};
    }

    /// Says whether the topic's sums are to take the list's place.
    bool fill_topic(Form& form) {
        form.cycle("", ready_topics()[topic_].label, topic_, count_of(ready_topics()));
        return form.button("Generate those sums");
    }

    [[nodiscard]] std::optional<Size> size_written() const {
        return edited_.level() && winds() ? std::optional(edited_.level()->puzzle->screen_size())
                                          : std::nullopt;
    }

    Result<void> generate(std::string_view source) {
        constexpr Size usual_size{10, 10};
        const Mask mask =
            sketch() ? mask_of(sketch()->board) : Mask(size_written().value_or(usual_size), true);
        list_is_new_ = false;
        // The level keeps its directions, unless a newly chosen difficulty brings its own.
        const std::string_view own = edited_.value("directions");
        const std::string_view kept = own.empty() && !edited_.value("grid").empty() ? "all" : own;
        const std::string text =
            with_setting(source, "directions", difficulty_chosen_ || winds() ? "" : kept);
        return regenerated(text, mask, static_cast<Difficulty>(difficulty_), fresh_seed())
            .map([&](std::string generated) {
                edited_.change(std::move(generated));
                difficulty_chosen_ = false;
            })
            .map_error([](const std::string& cause) { return "Can't generate: " + cause; });
    }

    void fill_board(Form& form) {
        constexpr std::array<std::string_view, 2> tools{"Type and mark", "Paint the shape"};
        int tool = paints_ ? 1 : 0;
        form.tabs(tools, tool);
        paints_ = tool == 1;

        const Board& board = sketch()->board;
        const auto current = shape();
        const Size size = step_size(form, board.size(), {1, BoardFrame::largest_side});
        const bool turned = form.cycle(
            "Shape", current ? shape_names[static_cast<std::size_t>(*current)] : "painted",
            shape_choice_, count_of(shape_names));
        if (sketch()->alphabet != Alphabet::letters) {
            form.checkbox("Many digits to a cell", wide_cells_);
        }
        form.note("After changing the size or shape, Generate in the List tab lays the targets out "
                  "again.");

        if (turned) {
            reshape(mask_of(static_cast<Shape>(shape_choice_), size));
        } else if (size != board.size()) {
            Mask resized = mask_of(current.value_or(Shape::rectangle), size);
            for (const Cell cell : resized.cells()) {
                resized[cell] =
                    !current && board.contains(cell) ? board[cell].has_value() : resized[cell];
            }
            reshape(resized);
        }
    }

    void fill_twists(Form& form) {
        fill_directions(form);
        form.rule();
        form.row({3, 2});
        for (const auto& [key, label] :
             {std::pair{"swap-around", "Swap Around"}, {"spot", "Spot"}}) {
            if (bool on = is_on(key); form.checkbox(label, on)) {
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
        const std::vector<Direction>& allowed = sketch()->twists.directions;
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

    std::unique_ptr<GameEditor> preview_ = make_preview(edited_);
    BoundText list_;
    BoundText secret_;
    int difficulty_ = static_cast<int>(Difficulty::medium);
    bool difficulty_chosen_ = false;
    bool list_is_new_ = false;
    int topic_ = 0;
    int shape_choice_ = 0;
};

} // namespace

std::unique_ptr<GameEditor> make_search_editor(EditedLevel& edited) {
    return std::make_unique<SearchEditor>(edited);
}

} // namespace wonderland
