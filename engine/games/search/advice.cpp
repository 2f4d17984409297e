#include "engine/games/search/advice.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/games/search/riddles/answers.hpp"
#include "engine/games/search/riddles/riddle_advice.hpp"
#include "engine/sums/sums.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Whether the cell is the middle of three that read the same both ways, or is one of a pair.
bool is_middle(const Board& board, Cell cell, bool of_three) {
    return board[cell] && std::ranges::any_of(all_directions, [&](Direction way) {
               const Cell ahead = step(cell, way);
               const Cell behind = step(cell, way, of_three ? -1 : 0);
               return board.contains(ahead) && board.contains(behind) && board[ahead] &&
                      board[ahead] == board[behind];
           });
}

void advise_on_series(Advice& advice, const Board& board, const Series& series, Alphabet alphabet,
                      Cell start) {
    if (const auto twice = std::ranges::adjacent_find(series); twice != series.end()) {
        advice.technique = search_technique::twin_cells;
        advice.how = fmt::format("it has two {}s in a row, and pairs catch the eye. Read on from "
                                 "each marked pair.",
                                 spell(*twice, alphabet));
        advice.cells = filter_to_vector(cells_holding(board, *twice, start),
                                        [&](Cell cell) { return is_middle(board, cell, false); });
        return;
    }
    // The first few are enough, however long it is.
    constexpr std::size_t most_counted = 12;
    const Symbol rarest =
        std::ranges::min(std::span(series).first(std::min(series.size(), most_counted)), {},
                         [&](Symbol symbol) { return std::ranges::count(board, symbol); });
    advice.technique = search_technique::rare_symbol;
    advice.how = fmt::format("of its cells, {0} is the rarest on the board. Look around each "
                             "marked {0} for the rest.",
                             spell(rarest, alphabet));
    advice.cells = cells_holding(board, rarest, start);
}

} // namespace

std::pair<Cell, Cell> area_around(Cell cell, Size board) {
    // The board is cut into blocks of about four cells a side, so the area's middle tells nothing.
    const auto block = [](int position, int extent) {
        const int blocks = std::clamp(extent / 4, 2, 8);
        const int side = (extent + blocks - 1) / blocks;
        const int first = std::min(position / side * side, extent - side);
        return std::pair(first, first + side - 1);
    };
    const auto [top, bottom] = block(cell.row, board.rows);
    const auto [left, right] = block(cell.col, board.cols);
    return {{top, left}, {bottom, right}};
}

std::vector<Cell> cells_holding(const Board& board, Symbol symbol, Cell near) {
    constexpr int reach = 8;
    const auto [first, last] = area_around(near, board.size());
    const Range rows{first.row - reach, last.row + reach};
    const Range cols{first.col - reach, last.col + reach};
    return filter_to_vector(board.cells(), [&](Cell cell) {
        return board[cell] == symbol && rows.contains(cell.row) && cols.contains(cell.col);
    });
}

Advice advise_area(const Board& board, const Target& target, Cell start, bool may_name) {
    constexpr int longest_name = 60;
    const auto [first, last] = area_around(start, board.size());
    const Range rows{first.row, last.row};
    const Range cols{first.col, last.col};
    const std::string name = shortened(target.label(), longest_name);
    const std::string subject =
        target.clue.empty() ? name : fmt::format("The answer to “{}”", name);
    return {.where = fmt::format("{} starts in the marked area.", may_name ? subject : "It"),
            .area = filter_to_vector(board.cells(), [&](Cell cell) {
                return board[cell] && rows.contains(cell.row) && cols.contains(cell.col);
            })};
}

void advise_on_clue(Advice& advice, const Board& board, const Target& target, Alphabet alphabet) {
    const Symbol opening = target.series.front();
    const std::string_view sum = sum_in(target.clue);
    if (alphabet == Alphabet::numbers && is_sum(sum)) {
        // To name or mark its first cell could be to give the answer.
        advice.technique = search_technique::split_the_sum;
        advice.how = easier_way(sum);
        advice.cells = advice.area;
        return;
    }
    const std::string shape = fmt::format(
        "answer has {} and starts with {}.",
        plural(count_of(target.series), alphabet == Alphabet::letters ? "letter" : "cell"),
        spell(opening, alphabet));
    if (alphabet != Alphabet::letters && is_sum(sum)) {
        advice.technique = search_technique::split_the_sum;
        advice.how = fmt::format("{} The {}", easier_way(sum), shape);
    } else {
        advice.technique = search_technique::first_symbol;
        advice.how = fmt::format("the {} Read out from each marked cell.", shape);
    }
    advice.cells = filter_to_vector(advice.area, [&](Cell cell) { return board[cell] == opening; });
}

Advice advise(const Board& board, const SearchPuzzle& puzzle, const Target& target, Line place) {
    Advice advice = advise_area(board, target, place.start, !puzzle.twists.flash);
    if (target.riddle) {
        advise_on_riddle(advice, *target.riddle, count_of(target.series));
        const auto is_candidate = [&](Cell cell) {
            return puzzle.alphabet != Alphabet::digits ||
                   may_open_with(*target.riddle, *board[cell]);
        };
        const auto is_a_middle = [&](Cell cell) {
            return is_middle(board, cell, place.length % 2 == 1);
        };
        advice.cells = advice.technique == search_technique::middle_out
                           ? filter_to_vector(board.cells(), is_a_middle)
                           : filter_to_vector(advice.area, is_candidate);
    } else if (!target.clue.empty()) {
        advise_on_clue(advice, board, target, puzzle.alphabet);
    } else {
        advise_on_series(advice, board, target.series, puzzle.alphabet, place.start);
    }
    return advice;
}

} // namespace wonderland
