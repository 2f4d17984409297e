#include "engine/search/riddle.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>

namespace wonderland {
namespace {

using Symbols = std::span<const Symbol>;

std::optional<std::int64_t> number_spelled_by(Symbols cells) {
    std::int64_t number = 0;
    for (const Symbol cell : cells) {
        if (cell < 0 || cell > 9) {
            return std::nullopt;
        }
        number = 10 * number + cell;
    }
    return cells.front() != 0 ? std::optional(number) : std::nullopt;
}

bool is_prime(std::int64_t number) {
    for (std::int64_t factor = 2; factor * factor <= number; ++factor) {
        if (number % factor == 0) {
            return false;
        }
    }
    return number > 1;
}

bool holds_of_number(Clause clause, std::int64_t number) {
    // With nine digits at most, a rounded root is exact on every platform.
    const auto real = static_cast<double>(number);
    switch (clause.kind) {
    case Clause::Kind::square: {
        const std::int64_t root = std::llround(std::sqrt(real));
        return root * root == number;
    }
    case Clause::Kind::cube: {
        const std::int64_t root = std::llround(std::cbrt(real));
        return root * root * root == number;
    }
    case Clause::Kind::multiple:
        return clause.operand != 0 && number % clause.operand == 0;
    case Clause::Kind::power:
        while (clause.operand > 1 && number % clause.operand == 0) {
            number /= clause.operand;
        }
        return number == 1;
    default:
        return is_prime(number);
    }
}

/// Adds sixteens and what is left over apart, so that no cells can overflow it.
bool sums_to(Symbols cells, std::int64_t total) {
    std::int64_t sixteens = 0;
    for (const Symbol cell : cells) {
        sixteens += cell / 16;
        total -= cell % 16;
    }
    return total % 16 == 0 && total / 16 == sixteens;
}

/// Divides instead, for the same reason.
bool multiplies_to(Symbols cells, std::int64_t product) {
    if (const bool has_zero = std::ranges::count(cells, 0) > 0; has_zero || product == 0) {
        return has_zero && product == 0;
    }
    for (const Symbol cell : cells) {
        if (product % cell != 0) {
            return false;
        }
        product /= cell;
    }
    return product == 1;
}

bool each_follows(Symbols cells, auto follows) {
    return std::ranges::adjacent_find(cells, std::not_fn(follows)) == cells.end();
}

bool clause_holds(Clause clause, Symbols cells) {
    const auto is_even = [](Symbol cell) { return cell % 2 == 0; };
    switch (clause.kind) {
    case Clause::Kind::sum:
        return sums_to(cells, clause.operand);
    case Clause::Kind::product:
        return multiplies_to(cells, clause.operand);
    case Clause::Kind::rise:
        return each_follows(cells, std::less{});
    case Clause::Kind::fall:
        return each_follows(cells, std::greater{});
    case Clause::Kind::steps:
        return each_follows(cells, [&](Symbol one, Symbol next) {
            return one < next &&
                   static_cast<std::uint64_t>(next) - static_cast<std::uint64_t>(one) ==
                       static_cast<std::uint64_t>(clause.operand);
        });
    case Clause::Kind::even:
        return std::ranges::all_of(cells, is_even);
    case Clause::Kind::odd:
        return std::ranges::none_of(cells, is_even);
    case Clause::Kind::same:
        return each_follows(cells, std::equal_to{});
    case Clause::Kind::mirror:
        return std::equal(cells.begin(), cells.end(), cells.rbegin());
    default: {
        const auto number = number_spelled_by(cells);
        return number && holds_of_number(clause, *number);
    }
    }
}

/// Visits the answers that lie along a forward direction from a cell, and have `least` cells or
/// more.
void visit_answers(const Board& board, Cell from, Direction way, int least, const Riddle& riddle,
                   auto visit) {
    std::array<Symbol, Riddle::most_cells> forward{};
    std::array<Symbol, Riddle::most_cells> backward{};
    for (int length = 1; length <= std::min(riddle.longest, Riddle::most_cells); ++length) {
        const Line line{from, way, length};
        if (!board.contains(line.last()) || !board[line.last()]) {
            return;
        }
        forward[length - 1] = backward[Riddle::most_cells - length] = *board[line.last()];
        // A single cell lies along all four directions, and is still one place.
        if (length < std::max(least, riddle.shortest) || (length == 1 && way != Direction::right)) {
            continue;
        }
        if (riddle.fits(Symbols(forward).first(length))) {
            visit(line);
        } else if (riddle.fits(Symbols(backward).last(length))) {
            visit(line.reversed());
        }
    }
}

} // namespace

bool Riddle::fits(std::span<const Symbol> cells) const {
    const auto length = std::ssize(cells);
    return length >= std::max(shortest, 1) && length <= std::min(longest, most_cells) &&
           std::ranges::all_of(clauses, [&](Clause clause) { return clause_holds(clause, cells); });
}

std::vector<Line> find_answers(const Board& board, const Riddle& riddle) {
    std::vector<Line> answers;
    for (const Cell cell : board.cells()) {
        for (const Direction way : forward_directions) {
            visit_answers(board, cell, way, 1, riddle, [&](Line line) { answers.push_back(line); });
        }
    }
    return answers;
}

int count_answers_through(const Board& board, Cell cell, const Riddle& riddle) {
    int count = 0;
    for (const Direction way : forward_directions) {
        for (int behind = 0; behind < riddle.longest; ++behind) {
            visit_answers(board, step(cell, way, -behind), way, behind + 1, riddle,
                          [&](Line) { ++count; });
        }
    }
    return count;
}

} // namespace wonderland
