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
    return fmt::format("its plus numbers make {}, and its minus numbers {}", above_zero,
                       zero_number_text(-above_zero));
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

std::optional<ZeroLead> lead_by_sign(const ZeroBoard& board, SubRect rect) {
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
                number, sign < 0 ? "minus" : "plus", zero_number_text(-board[alike.front()])),
            alike};
    }
    return std::nullopt;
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
ZeroLead lead_by_totals(SubRect rect, SubRect area) {
    const auto [rows, cols] = rect.size();
    const SubRect across{{rect.first.row, area.first.col}, {rect.last.row, area.last.col}};
    const SubRect down{{area.first.row, rect.first.col}, {area.last.row, rect.last.col}};
    const bool is_across = cols >= rows;
    const SubRect band = is_across ? across : down;
    std::vector<Cell> cells = cells_in(band == rect ? area : band);
    if (std::min(rows, cols) == 1) {
        return {
            ZeroTechnique::running_total,
            fmt::format(
                "add up {}, from 0. When a total comes round again, the cells since then make 0.",
                is_across ? "along a marked row" : "down a marked column"),
            std::move(cells)};
    }
    return {ZeroTechnique::line_totals,
            fmt::format("add {} marked cells of each {} into one number. Then find {} such totals "
                        "together that make 0.",
                        std::min(rows, cols), is_across ? "column" : "row", std::max(rows, cols)),
            std::move(cells)};
}

ZeroLead lead_to(const ZeroPuzzle& puzzle, SubRect rect, SubRect area) {
    if (rect.size().area() == 1) {
        return {ZeroTechnique::lone_zero,
                "one cell is a rectangle too, if it needs nothing added.",
                {}};
    }
    const ZeroBoard& board = puzzle.board();
    for (const auto& lead :
         {lead_by_sign(board, rect), lead_by_find(puzzle, rect), lead_by_pair(board, rect)}) {
        if (lead) {
            return *lead;
        }
    }
    return lead_by_totals(rect, area);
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
    if (rect.size().area() == 1) {
        return "A lone 0 is a rectangle too. Pick the dotted cell twice.";
    }
    const std::string working = zero_working(board, rect);
    return fmt::format("Drag over the dotted rectangle: {}.",
                       working.empty() ? balance_of(board, rect) : working);
}

} // namespace wonderland
