#include "engine/games/color_drop/advice.hpp"

#include "engine/base/text.hpp"
#include "engine/games/color_drop/preview.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace wonderland {
namespace {

std::vector<Cell> cells_where(const DropBoard& board, const auto& passes) {
    return filter_to_vector(board.cells(), passes);
}

/// The left of two columns side by side that hold the swap.
int left_column_of(DropSwap swap, const DropBoard& board) {
    return std::max(std::min({swap.from.col, swap.to.col, board.cols() - 2}), 0);
}

std::vector<Cell> tiles_in_columns(const DropBoard& board, int left) {
    return cells_where(board, [&](Cell cell) {
        return board[cell] != drop_blank && (cell.col == left || cell.col == left + 1);
    });
}

std::pair<DropTechnique, std::string> technique_of(const DropPreview& preview, DropBoard board) {
    const auto [from, to] = preview.swap;
    std::swap(board[from], board[to]);
    std::set<std::pair<int, char>> runs;
    for (const Cell cell : board.cells()) {
        if (preview.links[cell] == 1) {
            runs.emplace(cell.col, board[cell]);
        }
    }
    const std::string_view color = drop_color_name(runs.begin()->second);
    if (preview.chain > 1) {
        return {DropTechnique::chain,
                fmt::format(
                    "clear a {} run first, and the other marked tiles fall together and clear too.",
                    color)};
    }
    if (runs.size() > 1) {
        return {DropTechnique::double_run,
                "one swap can finish two runs among the marked tiles at once."};
    }
    if (board[from] == drop_blank || board[to] == drop_blank) {
        return {DropTechnique::slide, fmt::format("a tile can move into an empty cell, and then "
                                                  "tiles fall. That can finish the marked {} run.",
                                                  color)};
    }
    if (preview.tiles > shortest_vertical_run) {
        return {DropTechnique::long_run,
                fmt::format("join the marked {} tiles, and one swap clears {} of them.", color,
                            preview.tiles)};
    }
    return {DropTechnique::third_tile,
            fmt::format("the marked {} tiles share a column, and need just one more to make a run.",
                        color)};
}

Advice advise_swap(DropSwap swap, const DropBoard& board) {
    const DropPreview preview = DropPreview::of(board, swap);
    auto [technique, how] = technique_of(preview, board);
    const int left = left_column_of(swap, board);
    return {"Look at the marked columns. Only tiles that are stacked in a column clear.",
            tiles_in_columns(board, left), drop_techniques[static_cast<std::size_t>(technique)],
            std::move(how), cells_where(board, [&](Cell cell) {
                return preview.links[cell] > 0 && cell != swap.from && cell != swap.to;
            })};
}

Advice advise_undoing(const DropHint& hint, const DropTask& task) {
    const DropBoard& board = task.board;
    Advice advice{hint.verdict == DropVerdict::Kind::lost ? "It can't be won from here."
                                                          : "I can't find a way to win from here."};
    advice.how = task.points ? "Chains score the most. Undo, and look for a swap that sets one off."
                             : "Every tile needs a run before the moves are spent. Undo, and see "
                               "which tiles lost theirs.";
    if (hint.undo > 0) {
        const int left = left_column_of(hint.swap, board);
        advice.where += " Think back to your swaps in the marked columns.";
        advice.area =
            cells_where(board, [&](Cell cell) { return cell.col == left || cell.col == left + 1; });
    }
    for (const char color : drop_colors) {
        if (const int count = count_drop_tiles(board, color);
            !task.points && are_stranded_tiles(count)) {
            advice.how = fmt::format(
                "A run takes {}, and you left just {}. Count each color before you clear it.",
                shortest_vertical_run,
                plural(count, fmt::format("{} tile", drop_color_name(color))));
            advice.cells = cells_where(board, [&](Cell cell) { return board[cell] == color; });
        }
    }
    return advice;
}

} // namespace

Advice drop_advice_for(const DropHint& hint, const DropTask& task) {
    return hint.verdict == DropVerdict::Kind::winnable ? advise_swap(hint.swap, task.board)
                                                       : advise_undoing(hint, task);
}

std::string drop_hint_words(const DropHint& hint, const DropBoard& board) {
    if (hint.verdict == DropVerdict::Kind::winnable) {
        return fmt::format(
            "Move the marked {} tile {}. {}", drop_color_name(board[hint.swap.from]),
            name_of(*hint.swap.direction()),
            hint.chain > 1
                ? fmt::format("It sets off a chain of {}, and leaves a way to win.", hint.chain)
                : "It makes a run, and leaves a way to win.");
    }
    const std::string_view finding =
        hint.verdict == DropVerdict::Kind::lost
            ? "It can't be won from here."
            : "My search reached its bound: I can't tell if this can still be won.";
    return hint.undo == 0
               ? std::string(finding)
               : fmt::format("{} Undo {}, and there is a way.", finding, plural(hint.undo, "move"));
}

} // namespace wonderland
