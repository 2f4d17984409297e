#pragma once

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/editing.hpp"
#include "engine/search/matcher.hpp"
#include "games/game_editor.hpp"
#include "games/grid_controls.hpp"
#include "games/search/board_picture.hpp"
#include "ui/board/drag_selection.hpp"
#include "ui/board/drawing.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// The board in the workshop: typed into, dragged over to mark targets, or painted into shape.
/// `SearchEditor` adds the tabs beside it.
class BoardEditor : public GameEditor {
public:
    explicit BoardEditor(EditedLevel& edited) : edited_(edited) {}

    void arrange(const Viewport& /*viewport*/, Rect area) override {
        area_ = area;
        if (sketch()) {
            frame_ = BoardFrame(sketch_->board.size(), area);
        }
    }

    Result<void> handle(const Input& input) override {
        if (!sketch()) {
            return {};
        }
        if (const auto* typed = input.as<TextInput>()) {
            selection_.cancel();
            for (const std::string_view character : split_characters(typed->text)) {
                if (auto written = type(character); !written) {
                    return written;
                }
            }
            return {};
        }
        if (input.direction() || input.press()) {
            entry_.clear();
            edited_.pause();
        }
        if (input.repeats(Action::erase_back)) {
            advance(-1);
        } else if (input.is(Action::erase_ahead)) {
            set_solid(selection_.cursor().cell(), false);
        } else if (paints_) {
            paint(input);
        } else if (const auto span = selection_.handle(input, frame_);
                   span && span->from != span->to) {
            return with_target_toggled(edited_.text(), *sketch_, *span->line())
                .map([&](std::string text) { edited_.change(std::move(text)); });
        } else if (const auto* pointer = input.as<PointerInput>();
                   pointer != nullptr && !pointer->held && !selection_.cursor().is_shown()) {
            selection_.cancel(); // Here a click only moves the cursor.
        }
        return {};
    }

    void draw(Canvas& canvas, bool has_keyboard, Instant now) const override {
        const Theme& theme = canvas.theme();
        if (!sketch_) {
            draw_panel(canvas, area_);
            draw_paragraph(canvas,
                           phrase("The board appears here when its grid can be read, up to "
                                  "{0}×{0}. Until then, use the Text tab.",
                                  BoardFrame::largest_side),
                           area_.inset(space::xl), {type::body, theme.muted});
            return;
        }
        const BoardPicture picture{sketch_->board, sketch_->alphabet, frame_};
        canvas.box(frame_.sheet(), std::min(radius::panel, frame_.cell_size() / 2), theme.panel);
        for (const Cell cell : sketch_->board.cells()) {
            if (!sketch_->board[cell]) {
                canvas.disc(frame_.center_of(cell), frame_.cell_size() / 12, theme.lit);
            }
        }
        picture.draw_paper(canvas);
        for (int target = 0; target < count_of(places_); ++target) {
            for (const Line line : places_[target]) {
                picture.draw_capsule(canvas, line, theme.accent_at(target));
            }
        }
        selection_.draw_capsule(canvas, frame_, now);
        picture.draw_symbols(canvas);
        if (has_keyboard) {
            draw_cursor(canvas, frame_.box_of(selection_.cursor().cell()));
        }
    }

    [[nodiscard]] bool is_interactive() const override { return true; }

protected:
    /// What can be read of the level as it now stands.
    const std::optional<SearchPuzzle>& sketch() {
        if (std::exchange(revision_, edited_.revision()) == edited_.revision()) {
            return sketch_;
        }
        sketch_ = sketch_of(edited_.text());
        if (sketch_ && !BoardFrame::can_show(sketch_->board.size())) {
            sketch_.reset();
        }
        if (sketch_) {
            places_ = find_all(sketch_->board, series_of(sketch_->targets));
            shape_ = shape_of(mask_of(sketch_->board));
            wide_cells_ = wide_cells_ || sketch_->alphabet == Alphabet::numbers;
            if (const Size size = sketch_->board.size(); size != frame_.size()) {
                selection_ = DragSelection(snap_to_line);
                frame_ = BoardFrame(size, area_);
            }
        }
        return sketch_;
    }

    /// Of the sketch. Nothing if it was painted.
    [[nodiscard]] std::optional<Shape> shape() const { return shape_; }

    /// Changes the size or shape. Cells that one change removes, the next can bring back.
    void reshape(const Mask& mask) {
        if (reshaped_revision_ != edited_.revision()) {
            unshaped_ = sketch_;
        }
        edited_.change(with_board(edited_.text(), *sketch_, reshaped(*unshaped_, mask)));
        reshaped_revision_ = edited_.revision();
        sketch();
    }

    EditedLevel& edited_;
    /// Painting adds and removes cells instead of marking targets.
    bool paints_ = false;
    /// Typed digits add to the cell instead of moving on.
    bool wide_cells_ = false;

private:
    void paint(const Input& input) {
        const Cell cursor = selection_.cursor().cell();
        if (const auto* pointer = input.as<PointerInput>()) {
            const auto cell = frame_.cell_at(pointer->at);
            if (!pointer->held) {
                stroke_.reset();
            } else if (cell && input.press()) {
                stroke_ = !sketch_->board[*cell];
            }
            if (cell && stroke_) {
                // A fast stroke skips cells between two reports of the pointer.
                const Point from = frame_.center_of(input.press() ? *cell : cursor);
                const Point to = frame_.center_of(*cell);
                const int steps = static_cast<int>((to - from).length() / frame_.cell_size()) + 1;
                for (int step = 1; step <= steps && sketch_; ++step) {
                    set_solid(*frame_.cell_at(mix(from, to, to_float(step) / to_float(steps))),
                              *stroke_);
                }
                selection_.move_cursor(*cell);
            }
        } else if (const auto direction = input.direction()) {
            selection_.move_cursor(step_within(frame_.size(), cursor, *direction));
        } else if (input.picks()) {
            set_solid(cursor, !sketch_->board[cursor]);
        }
    }

    void set_solid(Cell cell, bool solid) {
        Mask mask = mask_of(sketch_->board);
        if (mask[cell] != solid) {
            mask[cell] = solid;
            edited_.change(with_board(edited_.text(), *sketch_, reshaped(*sketch_, mask)),
                           "stroke");
            sketch();
        }
    }

    Result<void> type(std::string_view character) {
        const bool letters = sketch_->alphabet == Alphabet::letters;
        if (is_mark_key(character, *sketch_,
                        wide_cells_ ? std::optional<std::string_view>(entry_) : std::nullopt)) {
            if (wide_cells_) {
                entry_ += character; // The cell changes with the next digit.
            } else {
                write(marked_symbol(character));
                advance(1);
            }
        } else if (character == " " || character == ",") {
            advance(entry_.empty() && character == "," ? 0 : 1);
        } else if (character == ".") {
            write(std::nullopt);
            advance(1);
        } else if (wide_cells_ && !letters &&
                   (is_digits(character) || (character == "-" && entry_.empty()))) {
            entry_ += character;
            if (const auto number = parse_integer(entry_)) {
                write(number);
            } else if (entry_.find_first_of(".,/") != std::string::npos) {
                return write_amount();
            }
        } else if (const auto symbol =
                       letters ? word_symbol(character) : parse_integer(character)) {
            write(symbol);
            advance(1);
        } else {
            return failure("This grid takes {}, and . for a hole.", letters ? "letters" : "digits");
        }
        return {};
    }

    void write(std::optional<Symbol> symbol) {
        Board board = sketch_->board;
        board[selection_.cursor().cell()] = symbol;
        edited_.change(with_board(edited_.text(), *sketch_, board), "cells");
        sketch();
    }

    /// A level reads such cells only if its list has an amount too.
    Result<void> write_amount() {
        Board board = sketch_->board;
        board[selection_.cursor().cell()] = marked_symbol(entry_);
        if (!marked_symbol(entry_)) {
            return failure("That number is too long for a cell.");
        }
        if (!sketch_of(with_board(edited_.text(), *sketch_, board))) {
            return failure("First put a target such as {} in the list.", entry_);
        }
        write(marked_symbol(entry_));
        return {};
    }

    void advance(int by) {
        selection_.move_cursor(cell_after(frame_.size(), selection_.cursor().cell(), by));
        entry_.clear();
    }

    int revision_ = 0;
    std::optional<SearchPuzzle> sketch_;
    std::vector<std::vector<Line>> places_;
    std::optional<Shape> shape_;

    /// The board as it was before the latest run of reshapings, and the revision that they led to.
    std::optional<SearchPuzzle> unshaped_;
    int reshaped_revision_ = 0;

    Rect area_;
    BoardFrame frame_;
    DragSelection selection_{snap_to_line};
    /// Whether the stroke in progress makes cells or holes.
    std::optional<bool> stroke_;
    /// What has been typed into a wide cell since the cursor came to it.
    std::string entry_;
};

} // namespace wonderland
