#include "engine/games/fill/puzzle.hpp"
#include "engine/games/fill/rules.hpp"
#include "engine/games/latin_square/cube.hpp"
#include "engine/games/registry.hpp"
#include "engine/rules/filling.hpp"

#include <array>
#include <numeric>
#include <utility>

namespace wonderland {
namespace {

// The generator. What a seed gives here is a stored format.

/// An easy square keeps this share of its givens, so that many cells are open at once.
constexpr int easy_givens_percent = 50;
/// For each side from 4 up. Below 6, more attempts find nothing harder.
constexpr std::array most_attempts{20, 100, 500, 450, 160, 90};
constexpr int smallest_side = latin_largest_side + 1 - count_of(most_attempts);
constexpr int budget_per_square = 200'000;

std::vector<int> shuffled(int count, Random& random) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

FillBoard random_square(const FillRivals& rivals, Random& random) {
    const FillBoard empty(rivals.size());
    std::vector<FillBoard> found;
    while (found.empty()) {
        Budget budget(budget_per_square);
        found = fill_by_trial(rivals, empty, 1, budget, &random);
    }
    return std::move(found.front());
}

/// Whether the given that was just removed can be deduced. If so, the rest follows as it did
/// before.
bool is_deducible(const FillBoard& board, Cell taken, Difficulty hardest) {
    LatinCube cube(board);
    while (cube.options(taken).size() > 1) {
        const auto finding = cube.find(hardest);
        if (!finding) {
            return false;
        }
        cube.apply(finding->pattern);
    }
    return true;
}

FillBoard remove_givens(FillBoard board, Difficulty difficulty, Random& random) {
    int givens = board.size().area();
    const int fewest = difficulty == Difficulty::easy ? givens * easy_givens_percent / 100 : 0;
    for (const int index : shuffled(givens, random)) {
        const Cell cell = board.size().cell_at(index);
        const int value = std::exchange(board[cell], 0);
        if (givens > fewest && is_deducible(board, cell, difficulty)) {
            --givens;
        } else {
            board[cell] = value;
        }
    }
    return board;
}

/// Rows become columns, columns numbers and numbers rows. The answer is still forced, but a pair
/// may now be an X-wing, so each puzzle gives three chances at a difficulty.
FillBoard with_axes_rotated(const FillBoard& givens) {
    FillBoard turned(givens.size());
    for (const Cell cell : givens.cells()) {
        if (givens[cell] != 0) {
            turned[{givens[cell] - 1, cell.row}] = cell.col + 1;
        }
    }
    return turned;
}

/// Takes givens from random squares until what is left needs a technique of this difficulty.
FillBoard latin_generate(const FillRivals& rivals, Difficulty difficulty, Random& random) {
    FillBoard best;
    Rating hardest;
    for (int left = most_attempts.at(rivals.value_count() - smallest_side); left > 0; --left) {
        FillBoard square = random_square(rivals, random);
        FillBoard board = remove_givens(std::move(square), difficulty, random);
        for (int turn = 0; turn < 3; ++turn, board = with_axes_rotated(board)) {
            const Rating rating = latin_survey(board).rating;
            if (rating.difficulty == difficulty) {
                return board;
            }
            if (rating.difficulty < difficulty && std::pair(rating.difficulty, rating.par) >
                                                      std::pair(hardest.difficulty, hardest.par)) {
                hardest = rating;
                best = board;
            }
        }
    }
    return best;
}

/// Shuffles the rows, the columns and the numbers, which changes nothing that reasoning needs.
FillBoard latin_twin(const FillBoard& givens, Random& random) {
    const std::vector<int> rows = shuffled(givens.rows(), random);
    const std::vector<int> cols = shuffled(givens.rows(), random);
    const std::vector<int> numbers = shuffled(givens.rows(), random);
    const bool is_turned = random.chance(50);
    FillBoard twin(givens.size());
    for (const Cell cell : givens.cells()) {
        const Cell moved{rows[cell.row], cols[cell.col]};
        twin[is_turned ? transposed(moved) : moved] =
            givens[cell] == 0 ? 0 : numbers[givens[cell] - 1] + 1;
    }
    return twin;
}

std::string instructions(Size size) {
    return fmt::format("Fill the blanks so that every row and every column holds each number from "
                       "1 to {} once. There is one answer.",
                       size.rows);
}

/// The cell's row, and its column.
std::vector<std::vector<Cell>> lines_through(Size size, Cell cell) {
    std::vector<std::vector<Cell>> lines(2);
    for (int along = 0; along < size.rows; ++along) {
        lines[0].push_back({cell.row, along});
        lines[1].push_back({along, cell.col});
    }
    return lines;
}

std::vector<Cell> rivals_of(Size size, Cell cell) {
    std::vector<Cell> rivals;
    for (const auto& line : lines_through(size, cell)) {
        rivals.insert(rivals.end(), line.begin(), line.end());
    }
    std::erase(rivals, cell);
    return rivals;
}

constexpr FillRules rules{
    .noun = "number",
    .letters = "123456789",
    .sides = {4, latin_largest_side},
    .is_square = true,
    .usual_sides = {5, 6, 7, 9},
    .value_count = [](Size size) { return size.rows; },
    .name_of_value = [](int value) { return std::to_string(value); },
    .instructions = instructions,
    .rivals_of = rivals_of,
    .is_won = is_latin_square<int>,
    .groups_of = [](const FillBoard& givens,
                    Cell blank) { return lines_through(givens.size(), blank); },
    .survey = latin_survey,
    .lesson = latin_lesson,
    .generate = latin_generate,
    .twin = latin_twin,
};

} // namespace

const Game latin_square{
    .id = "latin-square",
    .name = "Latin Square",
    .read = [](Settings& settings) { return read_fill_puzzle(rules, settings); },
};

} // namespace wonderland
