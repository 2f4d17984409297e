#include "engine/games/move.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <limits>

namespace wonderland {

std::optional<BoardMove> BoardMove::parse(std::string_view move, Size board) {
    const auto words = split(move, " ");
    if (words.empty()) {
        return std::nullopt;
    }
    constexpr Range ints{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    BoardMove parsed{words.front()};
    for (const std::string_view word : std::span(words).subspan(1)) {
        const auto number = parse_within(word, ints);
        if (!number) {
            return std::nullopt;
        }
        // A number is the value until another comes to make it a row.
        if (const auto row = std::exchange(parsed.value, *number)) {
            parsed.cells.push_back({*row, *number});
            parsed.value.reset();
            if (!board.contains(parsed.cells.back())) {
                return std::nullopt;
            }
        }
    }
    return parsed;
}

Move BoardMove::text() const {
    Move move(verb);
    for (const Cell cell : cells) {
        move += fmt::format(" {} {}", cell.row, cell.col);
    }
    return value ? fmt::format("{} {}", move, *value) : move;
}

} // namespace wonderland
