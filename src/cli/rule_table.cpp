#include "cli/rule_table.hpp"

#include "cli/rule_json.hpp"
#include "engine/base/unicode.hpp"
#include "engine/rules/account.hpp"
#include "engine/rules/filling.hpp"
#include "engine/rules/knight.hpp"
#include "engine/rules/memory.hpp"
#include "engine/rules/scattergories.hpp"
#include "engine/rules/searching.hpp"
#include "engine/rules/vertical_runs.hpp"
#include "engine/rules/zero_rects.hpp"

#include <array>

namespace wonderland {

using namespace rule_json;

namespace {

using Arguments = std::span<const Json>;

constexpr auto list = list_of<integer>;
constexpr auto matrix = grid_of<integer>;
constexpr auto table = grid_of<string>;

std::string fold(Arguments a) {
    auto items = list_of<trail_item>(a[0]);
    fold_type_run(items);
    Json folded = Json::array();
    for (const TrailItem& item : items) {
        std::visit([&](const auto& value) { folded.push_back(value); }, item);
    }
    return folded.dump();
}

std::string find_word(Arguments a) {
    Series word;
    const std::string letters = composed(string(a[1]));
    for (std::string_view rest = letters; !rest.empty();) {
        word.push_back(take_code_point(rest));
    }
    const auto line = word_search(grid_of<letter>(a[0]), word);
    return line ? Json::array({a[1], {line->start.row, line->start.col}, name_of(line->direction)})
                      .dump()
                : "null";
}

std::string blank_runs(Arguments a) {
    Grid<char> board = grid_of<tile>(a[0]);
    blank_vertical_sequences(board);
    Json rows = Json::array();
    for (const Cell cell : board.cells()) {
        rows[cell.row].push_back(std::string(1, board[cell]));
    }
    return rows.dump();
}

/// This rule takes any value, and what is no grid of tiles is no coloring.
std::string judge_coloring(Arguments a) {
    try {
        return text(is_valid_four_neighbor_coloring(grid_of<tile>(a[0])));
    } catch (const std::invalid_argument&) {
        return text(false);
    }
}

std::string score_table(Arguments a) {
    Json scores = Json::array();
    for (const auto& [name, score] : scattergories_scores(table(a[0]))) {
        scores.push_back(Json::array({name, score}));
    }
    return scores.dump();
}

} // namespace

std::span<const Rule> all_rules() {
    static constexpr std::array rules{
        Rule{"is_valid_account", "NUMBERS",
             [](Arguments a) { return text(is_valid_account(list(a[0]))); }},
        Rule{"memory_median", "NUMBERS",
             [](Arguments a) { return memory_median(list(a[0])).text(); }},
        Rule{"memory_sequence", "NUMBERS",
             [](Arguments a) { return text(memory_sequence(list(a[0]))); }},
        Rule{"memory_count", "NUMBERS ASKED",
             [](Arguments a) { return text(memory_count(list(a[0]), list(a[1]))); }},
        Rule{"fold_type_run", "ITEMS", fold},
        Rule{"col_count", "MATRIX COL VALUE",
             [](Arguments a) {
                 return text(col_count(grid_of<symbol>(a[0]), integer(a[1]), symbol(a[2])));
             }},
        Rule{"swap_around", "MATRIX",
             [](Arguments a) { return text(swap_around(grid_of<scalar>(a[0])).to_rows()); }},
        Rule{"search_list", "NUMBERS SERIES",
             [](Arguments a) { return text(search_list(list(a[0]), list(a[1]))); }},
        Rule{"search_rows", "MATRIX SERIES",
             [](Arguments a) { return text(search_rows(matrix(a[0]), list(a[1]))); }},
        Rule{"search_columns", "MATRIX SERIES",
             [](Arguments a) { return text(search_columns(matrix(a[0]), list(a[1]))); }},
        Rule{"search_diagonals", "MATRIX SERIES",
             [](Arguments a) { return text(search_diagonals(matrix(a[0]), list(a[1]))); }},
        Rule{"validate_coordinates", "MATRIX ROW COL SERIES",
             [](Arguments a) {
                 return text(
                     validate_coordinates(matrix(a[0]), integer(a[1]), integer(a[2]), list(a[3])));
             }},
        Rule{"word_search", "BOARD WORD", find_word},
        Rule{"blank_vertical_sequences", "BOARD", blank_runs},
        Rule{"is_valid_four_neighbor_coloring", "VALUE", judge_coloring},
        Rule{"zero_rect_count", "MATRIX",
             [](Arguments a) { return text(zero_rect_count(matrix(a[0]))); }},
        Rule{"is_latin_square", "BOARD",
             [](Arguments a) { return text(is_latin_square(grid_of<symbol>(a[0]))); }},
        Rule{"is_knights_tour", "BOARD",
             [](Arguments a) { return text(is_knights_tour(matrix(a[0]))); }},
        Rule{"scattergories_scores", "TABLE", score_table},
        Rule{"scattergories_winners", "TABLE",
             [](Arguments a) { return text(scattergories_winners(table(a[0]))); }},
    };
    return rules;
}

} // namespace wonderland
