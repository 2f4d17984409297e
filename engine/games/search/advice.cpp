#include "engine/games/search/advice.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/riddles/answers.hpp"
#include "engine/games/search/riddles/riddle_advice.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// 300 for 347.
std::int64_t round_part(std::int64_t number) {
    std::int64_t unit = 1;
    while (unit <= number / 10) {
        unit *= 10;
    }
    return number - number % unit;
}

/// An easier way to do a sum of two numbers, which stops short of its answer.
std::optional<std::string> easier_way(std::string_view sum) {
    constexpr Range modest{1, 999'999'999};
    const auto left_end = sum.find_first_not_of("0123456789");
    const auto right_start = sum.find_last_not_of("0123456789") + 1;
    if (left_end == std::string_view::npos) {
        return std::nullopt;
    }
    const auto left = parse_within(sum.substr(0, left_end), modest);
    const auto right = parse_within(sum.substr(right_start), modest);
    const std::string_view sign = trim(sum.substr(left_end, right_start - left_end));
    // Which sign it is, in any of its spellings, shows in what it does.
    const auto probe = work_out(fmt::format("6 {} 2", sign));
    if (!left || !right || !probe || count_code_points(sign) != 1) {
        return std::nullopt;
    }
    const std::int64_t part = round_part(*right);
    if (*probe == Fraction{3}) {
        return fmt::format("ask what times {} makes {}.", *right, *left);
    }
    if (*probe == Fraction{12}) {
        const std::int64_t first = part < *right ? part : *right - round_part(*right / 2);
        return first < *right ? std::optional(fmt::format("add {0} × {1} to {0} × {2}.", *left,
                                                          first, *right - first))
                              : std::nullopt;
    }
    const std::string_view verb = *probe == Fraction{8} ? "add" : "take away";
    const std::int64_t first = part < *right ? part : *right / 2;
    return first > 0 ? std::optional(fmt::format("from {0}, {1} {2} first, and then {1} {3}.",
                                                 *left, verb, first, *right - first))
                     : std::nullopt;
}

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
    const std::string sum(trim(target.clue.substr(0, target.clue.find_last_not_of("=?_ ") + 1)));
    const std::string shape = fmt::format(
        "answer has {} and starts with {}.",
        plural(count_of(target.series), alphabet == Alphabet::letters ? "letter" : "cell"),
        spell(opening, alphabet));
    if (alphabet != Alphabet::letters && is_sum(sum)) {
        advice.technique = search_technique::split_the_sum;
        advice.how = fmt::format(
            "{} The {}", easier_way(sum).value_or("do brackets, then × and ÷, then + and −."),
            shape);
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
