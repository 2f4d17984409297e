#include "engine/games/zero_hunt/advice.hpp"

#include "engine/base/random.hpp"
#include "engine/games/zero_hunt/state.hpp"
#include "engine/games/zero_hunt/sums.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

/// Along one side of the board, a stretch that holds `first` to `last` with room to spare.
std::pair<int, int> widened(int first, int last, int side, Random& random) {
    constexpr int longest_small_side = 5;
    const int length = std::min(last - first + 1 + (side > longest_small_side ? 2 : 1), side);
    const auto start = static_cast<int>(
        random.within({std::max(last - length + 1, 0), std::min(first, side - length)}));
    return {start, start + length - 1};
}

SubRect area_around(SubRect rect, Size board) {
    Random random(zero_drag_move(rect));
    const auto [top, bottom] = widened(rect.first.row, rect.last.row, board.rows, random);
    const auto [left, right] = widened(rect.first.col, rect.last.col, board.cols, random);
    return {{top, left}, {bottom, right}};
}

/// The reason for a rectangle too large to add up term by term.
std::string balance_of(const ZeroBoard& board, SubRect rect) {
    std::int64_t above_zero = 0;
    for (const Cell cell : board.cells()) {
        above_zero += rect.contains(cell) ? std::max<std::int64_t>(board[cell], 0) : 0;
    }
    const std::int64_t below_zero = zero_sum_of(board, rect) - above_zero;
    return below_zero == 0 ? fmt::format("its numbers make {}", above_zero)
                           : fmt::format("its plus numbers make {}, and its minus numbers {}",
                                         above_zero, zero_number_text(below_zero));
}

std::vector<Cell> cells_in(SubRect rect) {
    std::vector<Cell> cells;
    cells.reserve(rect.size().area());
    for (const Cell offset : CellsOf{rect.size()}) {
        cells.push_back({rect.first.row + offset.row, rect.first.col + offset.col});
    }
    return cells;
}

/// The second step of a hint.
struct ZeroLead {
    ZeroTechnique technique;
    std::string how;
    std::vector<Cell> cells;
};

std::optional<ZeroLead> lead_by_sign(const ZeroBoard& board, SubRect rect, int total) {
    for (const int sign : {-1, 1}) {
        const auto alike =
            filter_to_vector(cells_in(rect), [&](Cell cell) { return board[cell] * sign > 0; });
        if (alike.size() != 1) {
            continue;
        }
        const std::string number = zero_number_text(board[alike.front()]);
        if (rect.size().area() == 2) {
            return ZeroLead{
                ZeroTechnique::opposites,
                fmt::format("a number and its minus make 0. Look next to the marked {}.", number),
                alike};
        }
        return ZeroLead{
            ZeroTechnique::odd_sign,
            fmt::format(
                "the marked {} is its only {} number, so look around it for others that make {}.",
                number, sign < 0 ? "minus" : "plus",
                zero_number_text(total - board[alike.front()])),
            alike};
    }
    return std::nullopt;
}

/// For a total other than 0: what the largest number leaves to be made.
std::optional<ZeroLead> lead_by_bond(const ZeroBoard& board, SubRect rect, int total) {
    const Cell largest = std::ranges::max(cells_in(rect), {}, [&](Cell at) { return board[at]; });
    const std::string number = zero_number_text(board[largest]);
    if (rect.size().area() == 2) {
        return ZeroLead{ZeroTechnique::number_bond,
                        fmt::format("{} and what make {}? Look next to the marked {}.", number,
                                    zero_number_text(total), number),
                        {largest}};
    }
    if (board[largest] >= total || 2 * board[largest] < total) {
        return std::nullopt;
    }
    return ZeroLead{ZeroTechnique::largest_first,
                    fmt::format("the marked {} is its largest number, so look around it for "
                                "others that make {}.",
                                number, total - board[largest]),
                    {largest}};
}

std::optional<ZeroLead> lead_by_find(const ZeroPuzzle& puzzle, SubRect rect) {
    const auto inside = filter_to_vector(puzzle.rects(), [&](SubRect other) {
        return other != rect && rect.contains(other.first) && rect.contains(other.last);
    });
    if (inside.empty()) {
        return std::nullopt;
    }
    return ZeroLead{
        ZeroTechnique::zero_inside,
        "it holds the marked find, which adds nothing. Grow that, and add up only the new cells.",
        cells_in(inside.back())};
}

std::optional<ZeroLead> lead_by_pair(const ZeroBoard& board, SubRect rect) {
    const std::vector<Cell> cells = cells_in(rect);
    for (const Cell plus : cells) {
        for (const Cell minus : cells) {
            // A pair in opposite corners would give the rectangle away.
            if (board[plus] > 0 && board[plus] == -board[minus] &&
                SubRect::between(plus, minus) != rect) {
                return ZeroLead{ZeroTechnique::strike_pairs,
                                fmt::format("it holds the marked {0} and −{0}, which cancel. "
                                            "Strike them out, and add what is left.",
                                            board[plus]),
                                {plus, minus}};
            }
        }
    }
    return std::nullopt;
}

/// Marks the band of the area that the rectangle slides along, if it has room to slide.
ZeroLead lead_by_totals(SubRect rect, SubRect area, int total) {
    const auto [rows, cols] = rect.size();
    const SubRect across{{rect.first.row, area.first.col}, {rect.last.row, area.last.col}};
    const SubRect down{{area.first.row, rect.first.col}, {area.last.row, rect.last.col}};
    const bool is_across = cols >= rows;
    const SubRect band = is_across ? across : down;
    std::vector<Cell> cells = cells_in(band == rect ? area : band);
    if (std::min(rows, cols) == 1) {
        const std::string sign = total == 0
                                     ? "comes round again"
                                     : fmt::format("is {} {} than an earlier one", std::abs(total),
                                                   total > 0 ? "more" : "less");
        return {ZeroTechnique::running_total,
                fmt::format("add up {}, from 0. When a total {}, the cells since then make {}.",
                            is_across ? "along a marked row" : "down a marked column", sign,
                            zero_number_text(total)),
                std::move(cells)};
    }
    return {ZeroTechnique::line_totals,
            fmt::format("add {} marked cells of each {} into one number. Then find {} such totals "
                        "together that make {}.",
                        std::min(rows, cols), is_across ? "column" : "row", std::max(rows, cols),
                        zero_number_text(total)),
            std::move(cells)};
}

ZeroLead lead_to(const ZeroPuzzle& puzzle, SubRect rect, SubRect area) {
    const int total = puzzle.total();
    if (rect.size().area() == 1) {
        return {total == 0 ? ZeroTechnique::lone_zero : ZeroTechnique::lone_total,
                "one cell is a rectangle too, if it needs nothing added.",
                {}};
    }
    const ZeroBoard& board = puzzle.board();
    for (const auto& lead :
         {total != 0 ? lead_by_bond(board, rect, total) : std::nullopt,
          lead_by_sign(board, rect, total), total == 0 ? lead_by_find(puzzle, rect) : std::nullopt,
          lead_by_pair(board, rect)}) {
        if (lead) {
            return *lead;
        }
    }
    return lead_by_totals(rect, area, total);
}

} // namespace

Advice zero_advice_for(const ZeroPuzzle& puzzle, SubRect rect) {
    const SubRect area = area_around(rect, puzzle.board().size());
    ZeroLead lead = lead_to(puzzle, rect, area);
    return {fmt::format("A {} rectangle hides in the marked area.", zero_size_text(rect.size())),
            cells_in(area), zero_techniques[static_cast<std::size_t>(lead.technique)],
            std::move(lead.how), std::move(lead.cells)};
}

std::string zero_hint_words(const ZeroBoard& board, SubRect rect) {
    const auto total = static_cast<int>(zero_sum_of(board, rect));
    if (rect.size().area() == 1) {
        return fmt::format("A lone {} is a rectangle too. Pick the dotted cell twice.",
                           zero_number_text(total));
    }
    const std::string working = zero_working(board, rect, total);
    return fmt::format("Drag over the dotted rectangle: {}.",
                       working.empty() ? balance_of(board, rect) : working);
}

} // namespace wonderland
