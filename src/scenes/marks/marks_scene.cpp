#include "engine/marks/report.hpp"
#include "platform/exchange.hpp"
#include "scenes/marks/marking_queue.hpp"
#include "scenes/marks/marks_cells.hpp"
#include "scenes/marks/scenes.hpp"
#include "scenes/menu_scene.hpp"
#include "ui/render/text.hpp"
#include "ui/text/description.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

constexpr float title_height = 38;
constexpr float actions_share = 0.48F;
constexpr Point welcome_size{640, 360};
constexpr std::string_view welcome =
    "Drop the result files here, or copy the messages that have their links, all at once, and "
    "paste them. Each result is played again through the rules, and goes into one table.";

class MarksScene final : public MenuScene {
public:
    MarksScene(go::Marks request, Jobs& jobs) : queue_(jobs), book_(std::move(request.book)) {
        for (auto& path : request.files) {
            queue_.add_path(std::move(path));
        }
        if (!request.pasted.empty()) {
            queue_.add_pasted(std::move(request.pasted));
        }
        retabulate();
        keep_marking();
    }

    [[nodiscard]] std::string_view name() const override { return "Results table"; }
    [[nodiscard]] bool takes_files() const override { return true; }
    [[nodiscard]] bool takes_paste() const override { return true; }
    [[nodiscard]] bool is_running() const override { return queue_.is_busy(); }
    void reveal() override { retabulate(); } // A table above it may have had the same book.

    Transition update(Instant /*now*/) override {
        keep_marking();
        return {};
    }

    void draw(Canvas& canvas, Instant now) const override {
        const Theme& theme = canvas.theme();
        Rect heading = heading_;
        draw_text(canvas, title_, heading.cut_top(canvas.viewport().roomy(title_height)),
                  {type::heading, theme.brand, Align::left});
        draw_paragraph(canvas,
                       is_running() ? phrase("Marking… {} so far", queue_.marked_count())
                                    : Phrase(summary_),
                       heading, {type::caption, theme.muted, Align::left});
        if (!message_.empty()) {
            draw_paragraph(
                canvas, message_, message_box_,
                {table_view_.places().empty() ? type::label : type::caption, theme.text});
        }
        table_view_.draw(canvas);
        draw_menu(canvas, now);
    }

    void describe(Description& words, Instant now) const override {
        MenuScene::describe(words, now);
        if (const auto cell = focused_cell_; cell && cell->row > 0 && cell->col > 0) {
            words.focus.words =
                fmt::format("{}, {}: {}", table_.rows[cell->row - 1].result->player,
                            table_.heading(columns_[cell->col - 1]), words.focus.words);
        }
        if (is_running()) {
            words.hush(heading_); // Its count changes with every frame.
        }
    }

private:
    enum class View { levels, questions, hardest, refused };
    using Buttons = std::vector<std::pair<std::string, Choose>>;

    void keep_marking() {
        if (queue_.catch_up(*book_)) {
            retabulate();
        }
    }

    void retabulate() {
        const bool had_rows = !table_.rows.empty();
        table_ = book_->table();
        table_.sort(order_);
        title_ = title_of(table_);
        summary_ = is_blank() ? "Mark a challenge" : summary_of(table_);
        if (!had_rows) {
            show(table_.rows.empty() && !table_.refused.empty() ? View::refused : View::levels);
            wanted_focus_ = Cell{1, 1};
        }
        rearrange();
    }

    [[nodiscard]] bool is_blank() const { return !table_.challenge && table_.refused.empty(); }

    Transition show(View view, int first_column = 0) {
        view_ = view;
        table_view_.scroll_to({0, first_column});
        return {};
    }

    void follow_focus(const Input& input) override {
        if (const auto* dropped = input.as<FileDropped>()) {
            queue_.add_path(dropped->path);
        } else if (const auto* pasted = input.as<Pasted>()) {
            queue_.add_pasted(pasted->text);
        } else if (const auto way = input.direction(); way && focused_cell_) {
            wanted_focus_ = table_view_.go_from(*focused_cell_, *way);
        }
        table_view_.handle(input);
        keep_marking();
    }

    void lay_out(const Viewport& viewport) override {
        Rect stage = viewport.stage();
        const float control = viewport.pressable(extent::control);
        heading_ =
            stage.cut_top(viewport.roomy(title_height) +
                              viewport.roomy(type::caption * (viewport.is_upright() ? 2.5F : 1.9F)),
                          space::xs);
        message_ = {};
        add_key(Action::confirm, "Choose");
        if (is_blank()) {
            lay_out_welcome(viewport, stage, control);
        } else {
            add_actions(viewport.is_upright()
                            ? stage.cut_top(control, space::s)
                            : heading_.cut_right(heading_.w * actions_share, space::m)
                                  .at_most(stage.w, control));
            add_views(stage.cut_top(control, space::s));
            lay_out_table(viewport, stage);
            add_key(Action::switch_pane, "Next view",
                    [this] { return show(static_cast<View>((static_cast<int>(view_) + 1) % 4)); });
            add_key(Action::new_board, "New table", [this] {
                *book_ = {};
                retabulate();
                return Transition{};
            });
        }
        add_key(Action::back, "Back", pop);
    }

    void lay_out_welcome(const Viewport& viewport, Rect stage, float control) {
        Rect middle = stage.at_most(viewport.roomy(welcome_size.x), viewport.roomy(welcome_size.y));
        add_buttons(middle.cut_bottom(control, space::m), ways_to_add("Paste links"));
        message_ = welcome;
        message_box_ = middle;
        table_view_ = {};
        focused_cell_.reset();
    }

    /// Where files can be reached there is no picker.
    [[nodiscard]] static Buttons ways_to_add(std::string paste_label) {
        const auto asks = [](void (*request)()) {
            return [request] {
                request();
                return Transition{};
            };
        };
        Buttons buttons{{std::move(paste_label), asks(request_paste)}};
        if (!can_reach_files()) {
            buttons.emplace_back("Add files", asks(request_files));
        }
        return buttons;
    }

    void add_actions(Rect row) {
        using File = go::ExportMarks::File;
        const auto saves = [this](File file) {
            return [this, file] {
                return push(go::ExportMarks{std::make_shared<const MarkTable>(table_), file});
            };
        };
        Buttons actions = ways_to_add("Paste");
        if (!table_.rows.empty()) {
            actions.insert(actions.end(), {{"CSV", saves(File::csv)},
                                           {"PDF", saves(File::pdf)},
                                           {"Practice", saves(File::practice)}});
        }
        for (int index = 0; auto& [label, choose] : actions) {
            add_button(row.column(index++, count_of(actions), space::s), std::move(label),
                       std::move(choose));
        }
    }

    void add_views(Rect row) {
        const std::array<std::string, 4> labels{"By level", "By question", "Hardest",
                                                fmt::format("Refused: {}", table_.refused.size())};
        for (int index = 0; index < count_of(labels); ++index) {
            const auto view = static_cast<View>(index);
            add_button(
                row.column(index, count_of(labels), space::s), labels[index],
                [this, view] { return show(view); },
                view == view_ ? Emphasis::primary : Emphasis::plain);
        }
    }

    /// What to say in place of a view that is empty, or above one that needs it.
    [[nodiscard]] std::string_view message_for(Size size) const {
        if (view_ == View::refused) {
            return size.rows == 0 ? "No result was refused." : "";
        }
        if (table_.rows.empty()) {
            return welcome;
        }
        if (view_ == View::hardest) {
            return hardest_rule;
        }
        return columns_.empty() ? "These levels have no list of questions. Searches and sums do."
                                : "";
    }

    void lay_out_table(const Viewport& viewport, Rect area) {
        columns_ = view_ == View::levels ? table_.level_columns() : table_.question_columns();
        Size size{count_of(table_.rows) + 1, count_of(columns_) + 1};
        if (view_ == View::hardest || view_ == View::refused) {
            size = {view_ == View::hardest ? count_of(table_.hardest) : count_of(table_.refused),
                    1};
        } else if (table_.rows.empty() || columns_.empty()) {
            size = {0, 1};
        }
        message_ = message_for(size);
        if (size.rows == 0) {
            message_box_ = area.at_most(viewport.roomy(welcome_size.x), area.h);
        } else if (!message_.empty()) {
            message_box_ = area.cut_top(
                viewport.roomy(type::caption * (viewport.is_upright() ? 3.8F : 2.5F)), space::xs);
        }
        table_view_.arrange(viewport, area, size);

        const auto wanted = std::exchange(wanted_focus_, std::nullopt);
        std::vector<std::pair<int, Cell>> entries;
        for (const auto& [cell, box] : table_view_.places()) {
            TableCell content = cell_at(cell);
            auto choose = [this, action = std::move(content.choose)] {
                return action && !table_view_.was_dragged() ? action() : Transition{};
            };
            auto draw = [content](Canvas& canvas, Rect at, bool focused, Instant) {
                draw_table_cell(canvas, at, content, focused);
            };
            entries.emplace_back(add(box, std::move(draw), std::move(choose)), cell);
            if (cell == wanted) {
                menu().set_focus(entries.back().first);
            }
        }
        const auto focused =
            std::ranges::find(entries, menu().focus(), &std::pair<int, Cell>::first);
        focused_cell_ = focused != entries.end() ? std::optional(focused->second) : std::nullopt;
    }

    [[nodiscard]] TableCell cell_at(Cell cell) {
        if (view_ == View::hardest) {
            return hardest_cell(table_.hardest[cell.row]);
        }
        if (view_ == View::refused) {
            return refused_cell(table_.refused[cell.row]);
        }
        if (cell.row == 0) {
            return cell.col == 0 ? sorting_cell() : heading_cell(columns_[cell.col - 1]);
        }
        const MarkRow& row = table_.rows[cell.row - 1];
        return cell.col == 0 ? player_cell(row) : mark_cell(row, columns_[cell.col - 1]);
    }

    [[nodiscard]] TableCell sorting_cell() {
        const bool is_ranked = order_ == MarkOrder::rank;
        return {TableCell::Look::heading, is_ranked ? "By rank" : "By name",
                is_ranked ? "Sort by name" : "Sort by rank", Tone::plain, [this, is_ranked] {
                    order_ = is_ranked ? MarkOrder::name : MarkOrder::rank;
                    table_.sort(order_);
                    return show(view_);
                }};
    }

    /// A level's leads to its questions, and a question's back to its level.
    [[nodiscard]] TableCell heading_cell(MarkColumn column) {
        TableCell cell{TableCell::Look::heading, table_.heading(column)};
        if (column.question) {
            cell.detail = fmt::format("Level {}", *column.level + 1);
            cell.choose = [this, column] { return show(View::levels, *column.level + 2); };
        } else if (column.level && !table_.questions[*column.level].empty()) {
            cell.choose = [this, column] {
                const auto all = table_.question_columns();
                return show(
                    View::questions,
                    1 + static_cast<int>(std::ranges::find(all, column.level, &MarkColumn::level) -
                                         all.begin()));
            };
        }
        return cell;
    }

    MarkingQueue queue_;
    std::shared_ptr<MarkBook> book_;

    MarkTable table_;
    MarkOrder order_ = MarkOrder::name;
    View view_ = View::levels;
    std::vector<MarkColumn> columns_;
    TableView table_view_;
    std::optional<Cell> focused_cell_;
    std::optional<Cell> wanted_focus_; ///< For the next layout.

    std::string title_;
    std::string summary_;
    std::string_view message_;
    Rect heading_;
    Rect message_box_;
};

} // namespace

ScenePtr marks_scene(go::Marks request, Jobs& jobs) {
    return std::make_unique<MarksScene>(std::move(request), jobs);
}

} // namespace wonderland
