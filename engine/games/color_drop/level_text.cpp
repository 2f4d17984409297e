#include "engine/games/color_drop/level_text.hpp"

#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"

namespace wonderland {
namespace {

Result<char> read_tile(std::string_view text) {
    if (text == ".") {
        return drop_blank;
    }
    for (const char color : drop_colors) {
        if (ascii_lower(text) == ascii_lower({&color, 1})) {
            return color;
        }
    }
    return failure("{} is not a tile: write R, G or B, or . for an empty cell", quote(text));
}

void report_unrest(const DropBoard& board, const GridSource& source, Diagnostics& diagnostics) {
    DropBoard left = board;
    blank_vertical_sequences(left);
    for (const Cell cell : board.cells()) {
        const Cell above = step(cell, Direction::up);
        const Cell below = step(cell, Direction::down);
        if (board[cell] == drop_blank) {
            continue;
        }
        if (board.contains(below) && board[below] == drop_blank) {
            diagnostics.error(source.of(cell),
                              "this tile floats over an empty cell: move it down, or "
                              "put a tile under it");
        }
        if (left[cell] == drop_blank && (!board.contains(above) || board[above] != board[cell])) {
            diagnostics.error(source.of(cell),
                              "a {} run starts here, and would vanish before the first move: "
                              "change one of its tiles",
                              drop_color_name(board[cell]));
        }
    }
}

Result<DropSwap> read_swap(std::string_view text, Size board) {
    const auto words = split(text, " \t,;");
    if (words.size() == 3) {
        const auto row = parse_integer(words[0]);
        const auto col = parse_integer(words[1]);
        const auto* direction = std::ranges::find(side_directions, ascii_lower(words[2]),
                                                  [](Direction side) { return name_of(side); });
        if (row && col && direction != side_directions.end()) {
            if (Range{1, board.rows}.contains(*row) && Range{1, board.cols}.contains(*col)) {
                const Cell from{static_cast<int>(*row) - 1, static_cast<int>(*col) - 1};
                if (const Cell to = step(from, *direction); board.contains(to)) {
                    return DropSwap{from, to};
                }
            }
            return failure("this swap leaves the board: keep it within rows 1 to {} and columns 1 "
                           "to {}",
                           board.rows, board.cols);
        }
    }
    return failure("{} is not a swap: write a row, a column and up, down, left or right, such as "
                   "3 2 left",
                   quote(text));
}

} // namespace

std::optional<DropBoard> read_drop_board(const Entry& entry, Diagnostics& diagnostics) {
    auto board = read_grid<char>(entry, largest_drop_board, diagnostics, read_tile);
    if (board && !is_drop_board_still(*board)) {
        report_unrest(*board, source_of(entry), diagnostics);
        return std::nullopt;
    }
    return board;
}

std::vector<DropSwap> read_drop_swaps(const Entry& entry, Size board, Diagnostics& diagnostics) {
    std::vector<DropSwap> swaps;
    for (const Snippet& line : entry.lines) {
        if (const auto swap = read_swap(line.text, board)) {
            swaps.push_back(*swap);
        } else {
            diagnostics.error(line.at, "{}", swap.error());
        }
    }
    return swaps;
}

} // namespace wonderland
