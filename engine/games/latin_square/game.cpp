#include "engine/games/fill/puzzle.hpp"
#include "engine/games/latin_square/cube.hpp"
#include "engine/games/latin_square/generator.hpp"
#include "engine/games/latin_square/lesson.hpp"
#include "engine/games/registry.hpp"
#include "engine/rules/filling.hpp"

namespace wonderland {
namespace {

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

FillBoard generate(Size size, Difficulty difficulty, Random& random);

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
    .generate = generate,
    .twin = latin_twin,
};

FillBoard generate(Size size, Difficulty difficulty, Random& random) {
    return latin_generate(FillRivals(rules, size), difficulty, random);
}

} // namespace

const Game latin_square{
    .id = "latin-square",
    .name = "Latin Square",
    .read = [](Settings& settings) { return read_fill_puzzle(rules, settings); },
};

} // namespace wonderland
