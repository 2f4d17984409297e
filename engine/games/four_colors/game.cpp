#include "engine/games/fill/puzzle.hpp"
#include "engine/games/four_colors/generator.hpp"
#include "engine/games/four_colors/night.hpp"
#include "engine/games/four_colors/solver.hpp"
#include "engine/games/four_colors/waves.hpp"
#include "engine/games/registry.hpp"
#include "engine/grid/direction.hpp"
#include "engine/rules/filling.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

bool is_won(const FillBoard& board) {
    return is_valid_four_neighbor_coloring(
        board.map([](int value) { return four_colors_letters[value - 1]; }));
}

/// The seats of the regions that share a side with the one whose seat this is.
std::vector<Cell> touching_regions(const FillClues& clues, Size size, Cell seat) {
    std::vector<Cell> touching;
    if (clues.seats[seat] != seat) {
        return touching;
    }
    for (const Cell cell : CellsOf{size}) {
        if (clues.seats[cell] != seat) {
            continue;
        }
        for (const Direction side : side_directions) {
            const Cell other =
                size.contains(step(cell, side)) ? clues.seats[step(cell, side)] : seat;
            if (other != seat && std::ranges::count(touching, other) == 0) {
                touching.push_back(other);
            }
        }
    }
    return touching;
}

constexpr FillRules grid_rules{
    .variant = "grid",
    .noun = "color",
    .letters = four_colors_letters,
    .sides = {3, 16},
    .usual_sizes = {{{5, 5}, {7, 7}, {9, 9}, {11, 11}}},
    .ladder = map_ladder,
    .rungs = FillSet::of(MapRung::three_neighbors),
    .value_count = [](Size) { return four_colors_count; },
    .name_of_value = four_colors_name,
    .paper_kind = "four-colors",
    .paper_example = "size: 4",
    .rivals_of = [](const FillClues&, Size size,
                    Cell cell) { return four_colors_neighbors(size, cell); },
    .is_won = is_won,
    .groups_of =
        [](const FillRivals&, const FillBoard& givens, Cell blank) {
            return std::vector<std::vector<Cell>>{four_colors_patch(givens, blank)};
        },
    .survey = four_colors_survey,
    .lesson = four_colors_lesson,
    .generate = four_colors_generate_grid,
    .twin = four_colors_twin,
};

constexpr FillRules map_rules = [] {
    FillRules rules = grid_rules;
    rules.variant = "map";
    rules.sides = {3, 20};
    rules.usual_sizes = {{{7, 9}, {8, 11}, {10, 13}, {11, 15}}};
    rules.rungs = rules.rungs | FillSet::up_to(MapRung::forcing_chain);
    rules.clue_key = "regions";
    rules.read_clues = read_fill_regions;
    rules.paper_kind = "four-colors-map";
    rules.paper_example = "size: 6";
    rules.rivals_of = touching_regions;
    rules.is_won = nullptr;
    rules.groups_of = [](const FillRivals& rivals, const FillBoard&, Cell blank) {
        std::vector<std::vector<Cell>> surrounded{rivals.of(blank)};
        surrounded.front().push_back(blank);
        return surrounded;
    };
    rules.survey = map_survey;
    rules.generate = four_colors_generate_map;
    rules.twin = nullptr;
    return rules;
}();

constexpr std::array variants{&grid_rules, &map_rules};
constexpr auto technique_names = fill_names(map_ladder);

std::string drill(std::string_view technique, std::string_view seed) {
    const bool is_known = std::ranges::count(technique_names, technique) > 0;
    return fill_drill(four_colors.id, map_rules, is_known ? technique : technique_names[0], seed);
}

constexpr std::array<DealChoice, 2> kinds{{{"Map", "variant: map"}, {"Grid", "variant: grid"}}};
constexpr std::array<DealChoice, 5> sizes{{
    {"7×9", "size: 7x9"},
    {"8×11", "size: 8x11"},
    {"10×13", "size: 10x13"},
    {"11×15", "size: 11x15"},
    {"16×16", "size: 16x16"},
}};
constexpr std::array<DealOption, 2> deal_options{{{"Kind", kinds}, {"Size", sizes}}};

} // namespace

const Game four_colors{
    .id = "four-colors",
    .name = "Four Colors",
    .read = [](Settings& settings) { return read_fill_puzzle(variants, map_rules, settings); },
    .drill = drill,
    .techniques = technique_names,
    .deal_options = deal_options,
    .night = &four_colors_night,
};

} // namespace wonderland
