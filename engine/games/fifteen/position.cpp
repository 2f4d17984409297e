#include "engine/games/fifteen/position.hpp"

#include "engine/base/range.hpp"

#include <algorithm>

namespace wonderland {

std::vector<Cell> FifteenPosition::empty_cells() const {
    return filter_to_vector(CellsOf{size}, [&](Cell cell) { return is_empty(cell); });
}

int FifteenPosition::sum(Line line) const {
    return (*this)[line.at(0)] + (*this)[line.at(1)] + (*this)[line.at(2)];
}

FifteenPosition FifteenPosition::after(Cell cell) const {
    FifteenPosition next = *this;
    next.numbers_[cell.row][cell.col] = ++next.placed_;
    next.is_won_ = std::ranges::any_of(lines, [&](Line line) { return next.wins(line); });
    return next;
}

std::optional<FifteenChance> FifteenPosition::chance_for(int number) const {
    if (number > size.area()) {
        return std::nullopt;
    }
    for (const Line line : lines) {
        for (int index = 0; index < line.length; ++index) {
            if (is_empty(line.at(index)) && sum(line) + number == goal) {
                return FifteenChance{line.at(index), line};
            }
        }
    }
    return std::nullopt;
}

std::vector<Line> FifteenPosition::lines_open_to(int number) const {
    return filter_to_vector(lines, [&](Line line) {
        return number <= size.area() && sum(line) + number == goal &&
               (is_empty(line.at(0)) || is_empty(line.at(1)) || is_empty(line.at(2)));
    });
}

} // namespace wonderland
