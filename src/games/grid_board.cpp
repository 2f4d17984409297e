#include "games/grid_board.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "games/grid_controls.hpp"
#include "ui/board/drawing.hpp"
#include "ui/board/paint_tile.hpp"

#include <cmath>

namespace wonderland {
namespace {

constexpr std::size_t longest_entry = 7;
constexpr float tile_share = 0.92F;
constexpr float grid_line_opacity = 0.1F;

} // namespace

std::vector<std::string> keys_in(std::string_view characters) {
    return map_to_vector(characters, [](char character) { return std::string(1, character); });
}

bool draw_paint_cell(Canvas& canvas, Rect box, std::string_view value) {
    for (const auto& [paint, name] : {std::pair{'R', std::string_view("red")},
                                      {'G', "green"},
                                      {'B', "blue"},
                                      {'Y', "yellow"}}) {
        const auto lower = [](char letter) { return letter | ' '; };
        if (std::ranges::equal(value, value.size() == 1 ? name.substr(0, 1) : name, {}, lower)) {
            draw_paint_tile(canvas, box, paint);
            return true;
        }
    }
    return false;
}

void GridBoard::take_tool(int index) {
    tool_ = index;
    hold_ = Hold::nothing;
    entry_.clear();
}

std::string_view GridBoard::advice() const {
    if (hold_ == Hold::keys) {
        return "Left and Right choose a key, and Confirm presses it. Up goes back to the board.";
    }
    return hold_ == Hold::nothing ? tool().advice
                                  : "Move to a neighbor to drag there. Confirm lets go.";
}

void GridBoard::arrange(const Viewport& viewport, Rect area) {
    const Size size = draft_.cells().size();
    keys_ = tool().keys != nullptr ? tool().keys(size) : std::vector<std::string>{};
    keys_.emplace_back(".");
    key_ = std::min(key_, count_of(keys_) - 1);
    const float side = viewport.control();
    const int most =
        viewport.is_upright() ? static_cast<int>(area.w / (side + space::xs)) : count_of(keys_);
    key_lines_ = (count_of(keys_) + most - 1) / std::max(most, 1);
    const float lines = to_float(key_lines_);
    const float columns = std::ceil(to_float(keys_.size()) / lines);
    key_row_ = area.cut_bottom((side + space::xs) * lines - space::xs, space::s);
    const float pitch = std::min(side + space::xs, key_row_.w / columns);
    key_row_ = key_row_.at_most(pitch * columns - space::xs, pitch * lines - space::xs);
    frame_ = BoardFrame(size, area);
    cursor_ = {std::min(cursor_.row, size.rows - 1), std::min(cursor_.col, size.cols - 1)};
}

Rect GridBoard::key_box(int index) const {
    const int columns = (count_of(keys_) + key_lines_ - 1) / key_lines_;
    return key_row_.row(index / columns, key_lines_, space::xs)
        .column(index % columns, columns, space::xs);
}

Result<void> GridBoard::handle(const Input& input) {
    if (const auto* pointer = input.as<PointerInput>()) {
        return point(*pointer, input.press().has_value());
    }
    if (const auto* typed = input.as<TextInput>()) {
        Result<void> result;
        for (const std::string_view character : split_characters(typed->text)) {
            result = result ? type(character) : result;
        }
        return result;
    }
    if (const auto direction = input.direction()) {
        return steer(*direction);
    }
    if (input.is(Action::confirm)) {
        return confirm();
    }
    if (input.repeats(Action::erase_back) && entry_.size() > 1) {
        entry_.pop_back();
        return draft_.write(tool(), cursor_, entry_);
    }
    if (input.repeats(Action::erase_back) || input.is(Action::erase_ahead)) {
        return press_key(count_of(keys_) - 1);
    }
    if (input.is(Action::undo) || input.is(Action::redo) || input.is(Action::switch_pane)) {
        take_tool(tool_);
    }
    return {};
}

Result<void> GridBoard::point(const PointerInput& pointer, bool is_press) {
    const auto cell = frame_.cell_at(pointer.at);
    if (!is_press) {
        if (pointer.phase == PointerInput::Phase::release) {
            hold_ = Hold::nothing;
        }
        return cell && pointer.held && hold_ != Hold::nothing ? drag_to(*cell) : Result<void>{};
    }
    hold_ = cell && tool().link != nullptr ? Hold::cell : Hold::nothing;
    if (cell) {
        move_to(*cell);
    }
    for (int index = 0; index < count_of(keys_); ++index) {
        if (key_box(index).contains(pointer.at)) {
            return press_key(index);
        }
    }
    return {};
}

/// By sides, since a fast drag skips cells between two reports of the pointer.
Result<void> GridBoard::drag_to(Cell cell) {
    while (cursor_ != cell) {
        const Cell from = cursor_;
        if (std::abs(cell.row - from.row) > std::abs(cell.col - from.col)) {
            cursor_.row += cell.row > from.row ? 1 : -1;
        } else {
            cursor_.col += cell.col > from.col ? 1 : -1;
        }
        hold_ = Hold::dragged_cell;
        if (auto linked = draft_.link(tool(), from, cursor_); !linked) {
            hold_ = Hold::nothing;
            return linked;
        }
    }
    return {};
}

Result<void> GridBoard::steer(Direction direction) {
    const Cell next = step_within(frame_.size(), cursor_, direction);
    if (hold_ == Hold::nothing) {
        move_to(next);
    } else if (hold_ != Hold::keys) {
        return drag_to(next);
    } else if (direction == Direction::left || direction == Direction::right) {
        const int count = count_of(keys_);
        key_ = (key_ + (direction == Direction::left ? count - 1 : 1)) % count;
    } else {
        hold_ = Hold::nothing;
    }
    return {};
}

/// It takes hold of a cell that can be dragged, and otherwise, or if that doesn't move, of the
/// keys.
Result<void> GridBoard::confirm() {
    if (hold_ == Hold::keys) {
        hold_ = tool().is_wide && keys_[key_] != "." ? Hold::keys : Hold::nothing;
        return press_key(key_);
    }
    entry_.clear();
    if (hold_ == Hold::nothing && tool().link != nullptr) {
        hold_ = Hold::cell;
    } else {
        hold_ = hold_ == Hold::dragged_cell ? Hold::nothing : Hold::keys;
    }
    return {};
}

Result<void> GridBoard::type(std::string_view character) {
    const bool is_on_cells = tool_ == 0;
    if (character == " " || character == ",") {
        // After a cell that moved on by itself, it only parts that one from the next.
        if (is_on_cells && !entry_.empty()) {
            move_to(cell_after(frame_.size(), cursor_, 1));
        }
        return {};
    }
    std::string wanted = character == "*" || character == "×" ? "x" : ascii_lower(character);
    if (character == description_.blank && !tool().is_wide) {
        wanted = ".";
    }
    const auto key = std::ranges::find(keys_, wanted, ascii_lower);
    if (key == keys_.end()) {
        // A letter may be one that moves the cursor.
        return is_letter(take_code_point(character))
                   ? Result<void>{}
                   : failure("The keys for this are {}", join(keys_, " "));
    }
    hold_ = Hold::nothing;
    return press_key(static_cast<int>(key - keys_.begin())).map([&] {
        if (is_on_cells && entry_.empty()) {
            move_to(cell_after(frame_.size(), cursor_, 1));
        }
    });
}

Result<void> GridBoard::press_key(int index) {
    const std::string& key = keys_[index];
    if (key == "." || !tool().is_wide) {
        entry_.clear();
        return draft_.write(tool(), cursor_, key == "." && tool_ == 0 ? description_.blank : key);
    }
    // A minus begins a number, and any other sign ends it.
    const bool goes_on = key != "-" && entry_.size() < longest_entry && entry_ != "0" &&
                         (entry_ == "-" || (!entry_.empty() && is_digit(entry_.back())));
    entry_ = goes_on ? entry_ + key : key;
    return draft_.write(tool(), cursor_, entry_);
}

void GridBoard::move_to(Cell cell) {
    cursor_ = cell;
    entry_.clear();
}

void GridBoard::draw_value(Canvas& canvas, Rect box, std::string_view value) const {
    if (description_.draw_cell == nullptr || !description_.draw_cell(canvas, box, value)) {
        draw_symbol(canvas, printable_phrase(value), box, canvas.theme().ink);
    }
}

void GridBoard::draw_marks(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const auto& [parts, labels, signs] = draft_.marks();
    const float size = frame_.cell_size();
    const float weight = std::min(stroke::thin, size / 16);
    for (const Cell cell : parts.cells()) {
        for (const Direction side : side_directions) {
            const Cell next = step(cell, side);
            if (parts[cell] != (parts.contains(next) ? std::string_view(parts[next]) : ".")) {
                const Point out = (frame_.center_of(next) - frame_.center_of(cell)) * 0.5F;
                const Point middle = frame_.center_of(cell) + out;
                canvas.capsule(middle - out.turned(), middle + out.turned(), weight, theme.ink);
            }
        }
    }
    for (const auto& [cell, label] : labels) {
        const Rect corner = frame_.box_of(cell).scaled(0.86F).cut_top(size / 4);
        draw_text(canvas, label, corner, {type::body, theme.ink, Align::left});
    }
    for (const auto& [lesser, greater] : signs) {
        const Point along = (frame_.center_of(greater) - frame_.center_of(lesser)) * 0.07F;
        const Point middle = mix(frame_.center_of(lesser), frame_.center_of(greater), 0.5F);
        for (const float side : {-1.6F, 1.6F}) {
            canvas.capsule(middle - along, middle + along + along.turned() * side, weight,
                           theme.ink);
        }
    }
}

void GridBoard::draw(Canvas& canvas, bool has_keyboard) const {
    const Theme& theme = canvas.theme();
    const float corner = frame_.cell_size() / 8;
    canvas.box(frame_.sheet(), std::min(radius::panel, frame_.cell_size() / 4), theme.paper);
    for (const Cell cell : draft_.cells().cells()) {
        const Rect box = frame_.box_of(cell).scaled(tile_share);
        const bool is_held = cell == cursor_ && hold_ != Hold::nothing;
        canvas.box(box, corner, is_held ? theme.highlight() : theme.ink.faded(grid_line_opacity));
        if (const std::string& value = draft_.cells()[cell]; value != ".") {
            draw_value(canvas, box, value);
        }
    }
    if (has_keyboard) {
        draw_cursor(canvas, frame_.box_of(cursor_));
    }
    draw_marks(canvas);
    for (const Cell cell : draft_.faults()) {
        const Rect box = frame_.box_of(cell);
        canvas.disc(box.at(0.8F, 0.8F), box.w * 0.15F, theme.bad);
        draw_cross(canvas, box.at(0.8F, 0.8F), box.w * 0.2F, theme.on(theme.bad));
    }
    for (int index = 0; index < count_of(keys_); ++index) {
        const Rect box = key_box(index);
        draw_edged_box(canvas, box, radius::key, theme.paper);
        draw_value(canvas, box.scaled(tile_share),
                   keys_[index] == "x" ? "×" : std::string_view(keys_[index]));
        if (has_keyboard && hold_ == Hold::keys && index == key_) {
            draw_cursor(canvas, box);
        }
    }
}

} // namespace wonderland
