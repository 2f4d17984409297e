#include "games/fill/spoken.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace wonderland {
namespace {

std::string spoken_value(const FillState& state, Cell cell) {
    const int value = state.board()[state.puzzle().clues().seat_of(cell)];
    return value == 0 ? "blank" : state.puzzle().rules().name_of_value(value);
}

/// What is printed around a cell: its signs, and its cage or region, which `parts` has the number
/// of.
std::vector<std::string> spoken_clues(const FillClues& clues, const Grid<int>& parts, Cell cell) {
    std::vector<std::string> all;
    for (const Direction side : side_directions) {
        const Cell other = step(cell, side);
        const bool is_less = std::ranges::count(clues.signs, FillSign{cell, other}) > 0;
        if (is_less || std::ranges::count(clues.signs, FillSign{other, cell}) > 0) {
            const std::string_view vertical = side == Direction::up ? "above" : "below";
            all.push_back(fmt::format("{} than {}", is_less ? "less" : "more",
                                      other.row == cell.row ? name_of(side) : vertical));
        }
    }
    if (const FillCage* cage = clues.cage_of(cell)) {
        all.push_back(fmt::format("cage {} {} {}", parts[cell],
                                  cage->kind == FillCage::Kind::sum ? "sum" : "product",
                                  cage->total));
    } else if (clues.is_map()) {
        all.push_back(fmt::format("region {}", parts[cell]));
    }
    return all;
}

/// What more there is to say of the cell that the cursor is on.
std::string spoken_details(const FillState& state, Cell cursor, bool are_marks_automatic) {
    const FillPuzzle& puzzle = state.puzzle();
    const Cell cell = puzzle.clues().seat_of(cursor);
    const FillSet marks = are_marks_automatic ? state.automatic_marks(cell) : state.marks(cell);
    std::string words;
    if (state.board()[cell] != 0) {
        words = state.is_given(cell) ? ", given" : ", yours";
    } else if (!marks.empty()) {
        words = ", marks " + join(map_to_vector(marks, puzzle.rules().name_of_value), " ");
    }
    if (const auto others = puzzle.rivals().clashes(state.board(), cell); !others.empty()) {
        words += ". Clashes with " + join(map_to_vector(others, cell_in_words), "; ");
    }
    if (const FillCage* cage = puzzle.clues().cage_of(cell)) {
        words += ". Its cage is " + cells_in_words(cage->cells);
    } else if (puzzle.clues().is_map()) {
        const auto value_of = [&](Cell other) { return spoken_value(state, other); };
        words += ". It touches " + join(map_to_vector(puzzle.rivals().of(cell), value_of), ", ");
    }
    return words;
}

std::string spoken_key(const FillState& state, int key) {
    if (key == FillPalette::eraser || key == FillPalette::pencil) {
        return key == FillPalette::eraser ? "Erase" : "Pencil";
    }
    return state.puzzle().rules().name_of_value(key);
}

std::string spoken_blanks(const FillState& state) {
    return plural(state.blanks_left(), "blank") + " left";
}

} // namespace

void describe_fill_board(Description& words, const FillState& state, std::optional<Cell> cursor,
                         const FillPalette::KeyState& keys, const FillStep* step) {
    const FillClues& clues = state.puzzle().clues();
    const Size size = state.board().size();
    const auto words_at = [&state, &clues, parts = clues.parts(size)](Cell cell) {
        auto notes = spoken_clues(clues, parts, cell);
        if (state.is_in_conflict(clues.seat_of(cell))) {
            notes.emplace_back("clash");
        }
        return spoken_value(state, cell) + (notes.empty() ? "" : " (" + join(notes, "; ") + ")");
    };
    words.show_board({size, cursor, words_at},
                     cursor ? spoken_details(state, *cursor, keys.are_marks_automatic) : "");
    words.hush();
    words.summary.push_back(
        fmt::format("{} by {}, {}", size.rows, size.cols, spoken_blanks(state)));
    if (!cursor) {
        return;
    }
    if (keys.focused) {
        words.focus = {spoken_key(state, *keys.focused) + ", button"};
    }
    if (step != nullptr && step->entry) {
        words.remarks.push_back({"The star is on " + clues.name_of(step->entry->cell)});
    }
    words.remarks.push_back({fmt::format("Pencil {}{}", keys.is_pencil_on ? "on" : "off",
                                         keys.are_marks_automatic ? ", automatic marks" : "")});
}

std::string spoken_fill_move(const FillState& state, std::string_view move) {
    const auto parsed = BoardMove::parse(move, state.board().size());
    if (!parsed || parsed->verb != "put") {
        return {};
    }
    const Cell cell = state.puzzle().clues().seat_of(parsed->cells.front());
    if (state.is_in_conflict(cell)) {
        return "Clash";
    }
    std::string words;
    for (const auto& group : state.finished_groups(cell)) {
        words += fmt::format("Complete: {}. ", cells_in_words(group));
    }
    return words + spoken_blanks(state);
}

} // namespace wonderland
