#include "engine/games/zero_hunt/sums.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int most_terms = 12;

std::int64_t value_within(const ZeroBoard& board, SubRect rect, Cell offset) {
    return board[{rect.first.row + offset.row, rect.first.col + offset.col}];
}

/// Not by negating, which the lowest number doesn't survive.
std::string magnitude_of(std::int64_t number) {
    return std::to_string(number).substr(number < 0 ? 1 : 0);
}

} // namespace

std::int64_t zero_sum_of(const ZeroBoard& board, SubRect rect) {
    std::int64_t sum = 0;
    for (const Cell offset : CellsOf{rect.size()}) {
        sum += value_within(board, rect, offset);
    }
    return sum;
}

std::int64_t zero_largest_of(const ZeroBoard& board) {
    const auto lowest = *std::ranges::min_element(board);
    const auto highest = *std::ranges::max_element(board);
    return std::max(-lowest, highest);
}

std::string zero_number_text(std::int64_t number) {
    return (number < 0 ? "−" : "") + magnitude_of(number);
}

std::string zero_size_text(Size size) {
    return fmt::format("{}×{}", size.rows, size.cols);
}

std::string zero_working(const ZeroBoard& board, SubRect rect, int total) {
    if (rect.size().area() > most_terms) {
        return {};
    }
    std::string text;
    for (const Cell offset : CellsOf{rect.size()}) {
        const std::int64_t value = value_within(board, rect, offset);
        text += text.empty() ? zero_number_text(value)
                             : fmt::format(" {} {}", value < 0 ? "−" : "+", magnitude_of(value));
    }
    return rect.size().area() > 1 ? text + " = " + zero_number_text(total) : text;
}

} // namespace wonderland
