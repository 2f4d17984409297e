#include "engine/games/fifteen/position.hpp"

#include <algorithm>

namespace wonderland {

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

} // namespace wonderland
