#include "games/search/board_editor.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/search/matcher.hpp"
#include "games/search/board_picture.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {

const std::optional<SearchPuzzle>& BoardEditor::sketch() {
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
        wide_cells = wide_cells || sketch_->alphabet == Alphabet::numbers;
        if (const Size size = sketch_->board.size(); size != frame_.size()) {
            selection_ = {};
            frame_ = BoardFrame(size, area_);
        }
    }
    return sketch_;
}

void BoardEditor::recut(const Mask& mask) {
    if (cut_revision_ != edited_.revision()) {
        uncut_ = sketch_;
    }
    edited_.change(with_board(edited_.text(), *sketch_, reshaped(*uncut_, mask)));
    cut_revision_ = edited_.revision();
    sketch();
}

void BoardEditor::arrange(Rect area) {
    area_ = area;
    if (sketch()) {
        frame_ = BoardFrame(sketch_->board.size(), area);
    }
}

Result<void> BoardEditor::handle(const Input& input) {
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
    } else if (paints) {
        paint(input);
    } else if (const auto line = selection_.handle(input, frame_); line && line->length > 1) {
        return with_target_toggled(edited_.text(), *sketch_, *line).map([&](std::string text) {
            edited_.change(std::move(text));
        });
    } else if (const auto* pointer = input.as<PointerInput>();
               pointer != nullptr && !pointer->held && !selection_.cursor().is_shown()) {
        selection_.cancel(); // Here a click only moves the cursor.
    }
    return {};
}

void BoardEditor::paint(const Input& input) {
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

void BoardEditor::set_solid(Cell cell, bool solid) {
    Mask mask = mask_of(sketch_->board);
    if (mask[cell] != solid) {
        mask[cell] = solid;
        edited_.change(with_board(edited_.text(), *sketch_, reshaped(*sketch_, mask)), "stroke");
        sketch();
    }
}

Result<void> BoardEditor::type(std::string_view character) {
    const bool letters = sketch_->alphabet == Alphabet::letters;
    if (character == " " || character == ",") {
        advance(entry_.empty() && character == "," ? 0 : 1);
    } else if (character == ".") {
        write(std::nullopt);
        advance(1);
    } else if (wide_cells && !letters &&
               (is_digits(character) || (character == "-" && entry_.empty()))) {
        entry_ += character;
        if (const auto number = parse_integer(entry_)) {
            write(number);
        }
    } else if (const auto symbol = letters ? word_symbol(character) : parse_integer(character)) {
        write(symbol);
        advance(1);
    } else {
        return failure("This grid takes {}, and . for a hole.", letters ? "letters" : "digits");
    }
    return {};
}

void BoardEditor::write(std::optional<Symbol> symbol) {
    Board board = sketch_->board;
    board[selection_.cursor().cell()] = symbol;
    edited_.change(with_board(edited_.text(), *sketch_, board), "cells");
    sketch();
}

/// In reading order, and round from the last cell to the first.
void BoardEditor::advance(int by) {
    const Size size = frame_.size();
    const Cell cursor = selection_.cursor().cell();
    selection_.move_cursor(
        size.cell_at((cursor.row * size.cols + cursor.col + by + size.area()) % size.area()));
    entry_.clear();
}

void BoardEditor::draw(Canvas& canvas, bool has_keyboard, Instant now) const {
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
    selection_.draw(canvas, frame_, theme.accent(Accent::violet), now);
    picture.draw_symbols(canvas);
    if (has_keyboard) {
        draw_cursor(canvas, frame_.box_of(selection_.cursor().cell()));
    }
}

} // namespace wonderland
