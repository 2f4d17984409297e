#include "engine/games/fill/puzzle.hpp"
#include "engine/games/four_colors/generator.hpp"
#include "engine/games/four_colors/waves.hpp"
#include "engine/games/registry.hpp"
#include "engine/rules/filling.hpp"

namespace wonderland {
namespace {

std::string instructions(Size /*size*/) {
    return "Fill each blank with R, G, B or Y (red, green, blue or yellow), so that no two cells "
           "that share a side match. There is one answer.";
}

bool is_won(const FillBoard& board) {
    return is_valid_four_neighbor_coloring(
        board.map([](int value) { return four_colors_letters[value - 1]; }));
}

std::vector<std::vector<Cell>> groups_of(const FillBoard& givens, Cell blank) {
    return {four_colors_patch(givens, blank)};
}

constexpr FillRules rules{
    .noun = "color",
    .letters = four_colors_letters,
    .sides = {3, 16},
    .usual_sides = {5, 7, 9, 11},
    .value_count = [](Size) { return four_colors_count; },
    .name_of_value = four_colors_name,
    .instructions = instructions,
    .rivals_of = four_colors_neighbors,
    .is_won = is_won,
    .groups_of = groups_of,
    .survey = four_colors_survey,
    .lesson = four_colors_lesson,
    .generate = four_colors_generate,
    .twin = four_colors_twin,
};

} // namespace

const Game four_colors{
    .id = "four-colors",
    .name = "Four Colors",
    .read = [](Settings& settings) { return read_fill_puzzle(rules, settings); },
};

} // namespace wonderland
