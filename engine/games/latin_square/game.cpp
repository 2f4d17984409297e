#include "engine/games/fill/puzzle.hpp"
#include "engine/games/latin_square/generator.hpp"
#include "engine/games/latin_square/night.hpp"
#include "engine/games/latin_square/solver.hpp"
#include "engine/games/registry.hpp"
#include "engine/rules/filling.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

/// The cell's row, and its column.
std::vector<std::vector<Cell>> lines_through(Size size, Cell cell) {
    std::vector<std::vector<Cell>> lines(2);
    for (int along = 0; along < size.rows; ++along) {
        lines[0].push_back({cell.row, along});
        lines[1].push_back({along, cell.col});
    }
    return lines;
}

std::vector<Cell> rivals_of(const FillClues& /*clues*/, Size size, Cell cell) {
    std::vector<Cell> rivals;
    for (const auto& line : lines_through(size, cell)) {
        rivals.insert(rivals.end(), line.begin(), line.end());
    }
    std::erase(rivals, cell);
    return rivals;
}

std::vector<std::vector<Cell>> groups_of(const FillRivals& rivals, const FillBoard& givens,
                                         Cell blank) {
    auto groups = lines_through(givens.size(), blank);
    if (const FillCage* cage = rivals.clues().cage_of(blank)) {
        groups.push_back(cage->cells);
    }
    return groups;
}

constexpr FillSet sign_rungs =
    FillSet::of(LatinRung::sign_limit) | FillSet::of(LatinRung::double_sign);
constexpr FillSet cage_rungs =
    FillSet::of(LatinRung::last_in_cage) | FillSet::of(LatinRung::cage_pair) |
    FillSet::of(LatinRung::cage_combinations) | FillSet::of(LatinRung::cage_claim);
/// But for the naked single, which is too little for a square with clues.
constexpr FillSet line_rungs = FillSet::up_to(LatinRung::swordfish) - sign_rungs - cage_rungs;

constexpr FillRules plain{
    .variant = "plain",
    .noun = "number",
    .letters = "123456789",
    .sides = {4, latin_largest_side},
    .is_square = true,
    .usual_sizes = {{{5, 5}, {6, 6}, {7, 7}, {9, 9}}},
    .ladder = latin_ladder,
    .rungs = line_rungs | FillSet::of(LatinRung::naked_single),
    .value_count = [](Size size) { return size.rows; },
    .name_of_value = [](int value) { return std::to_string(value); },
    .paper_kind = "latin-square",
    .paper_example = "size: 4",
    .rivals_of = rivals_of,
    .is_won = is_latin_square<int>,
    .groups_of = groups_of,
    .survey = latin_survey,
    .lesson = latin_lesson,
    .generate = latin_generate_plain,
    .twin = latin_twin,
};

constexpr FillRules unequal = [] {
    FillRules rules = plain;
    rules.variant = "unequal";
    rules.usual_sizes = {{{4, 4}, {5, 5}, {6, 6}, {7, 7}}};
    rules.rungs = line_rungs | sign_rungs;
    rules.clue_key = "signs";
    rules.read_clues = read_fill_signs;
    rules.paper_kind = "latin-signs";
    rules.generate = latin_generate_unequal;
    rules.twin = nullptr;
    return rules;
}();

constexpr FillRules caged = [] {
    FillRules rules = unequal;
    rules.variant = "cages";
    rules.rungs = line_rungs | cage_rungs;
    rules.clue_key = "cages";
    rules.read_clues = read_fill_cages;
    rules.paper_kind = "latin-cages";
    rules.generate = latin_generate_cages;
    return rules;
}();

constexpr std::array variants{&plain, &unequal, &caged};

/// A square, row after row, that needs a technique which is too rare to search for on demand.
struct RareSquare {
    int rung;
    int side;
    std::string_view cells;
};

constexpr std::array<RareSquare, 4> rare_squares{{
    {LatinRung::hidden_pair, 7, "25...644.6..7............5.66..73...31...5...6.27"},
    {LatinRung::naked_triple, 8,
     "..371.84..71..2.67..53..3.8..2.55...46.21..4.....2..3..........7"},
    {LatinRung::hidden_triple, 8,
     "...17.2.4.6...736........146..52..1.3..5.7...1.8.....84..328...4"},
    {LatinRung::swordfish, 8, "6.4.53...7....3...1...242..6..1.1.753....43..5...2.....1.5.14.8."},
}};

constexpr auto technique_names = fill_names(latin_ladder);

std::string drill(std::string_view technique, std::string_view seed) {
    const auto named = std::ranges::find(technique_names, technique);
    const int rung =
        named == technique_names.end() ? 0 : static_cast<int>(named - technique_names.begin());
    const auto rare = std::ranges::find(rare_squares, rung, &RareSquare::rung);
    if (rare == rare_squares.end()) {
        const FillRules* kind = *std::ranges::find_if(
            variants, [&](const FillRules* rules) { return rules->rungs.has(rung); });
        return fill_drill(latin_square.id, *kind, technique_names[rung], seed);
    }
    const FillBoard square = make_grid({rare->side, rare->side}, [&](Cell cell) {
        const char given = rare->cells[cell.row * rare->side + cell.col];
        return given == '.' ? 0 : given - '0';
    });
    Random random(seed);
    Writer writer;
    writer.setting("title", fmt::format("Practice: {}", technique));
    writer.setting("game", latin_square.id);
    writer.block("grid", write_cells(plain.spell(latin_twin(square, random), ".")));
    return writer.text();
}

constexpr std::array<DealChoice, 5> kinds{{
    {"Plain", "variant: plain"},
    {"Unequal", "variant: unequal"},
    {"Cages", "variant: cages"},
    {"Sum cages", "variant: cages\narithmetic: sums"},
    {"Product cages", "variant: cages\narithmetic: products"},
}};
constexpr std::array<DealChoice, 6> sizes{{
    {"4×4", "size: 4"},
    {"5×5", "size: 5"},
    {"6×6", "size: 6"},
    {"7×7", "size: 7"},
    {"8×8", "size: 8"},
    {"9×9", "size: 9"},
}};
constexpr std::array<DealOption, 2> deal_options{{{"Kind", kinds}, {"Size", sizes}}};

} // namespace

const Game latin_square{
    .id = "latin-square",
    .name = "Latin Square",
    .read = [](Settings& settings) { return read_fill_puzzle(variants, plain, settings); },
    .drill = drill,
    .techniques = technique_names,
    .deal_options = deal_options,
    .night = &latin_night,
};

} // namespace wonderland
