#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/knights_tour/generator.hpp"
#include "engine/games/knights_tour/puzzle.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

struct TourPreset {
    Difficulty depth;
    Size size;
};

constexpr std::array<TourPreset, 4> presets{{
    {Difficulty::easy, {4, 5}},
    {Difficulty::medium, {5, 6}},
    {Difficulty::hard, {6, 7}},
    {Difficulty::wacky, {8, 8}},
}};

/// How a grid's numbers are meant.
struct Numbering {
    int first_step = 1;
    bool zero_is_open = false;
};

/// Programs count a tour from 0, or else write 0 for each open square.
Numbering numbering_of(const Grid<std::string_view>& texts) {
    const auto count = [&](std::int64_t number) {
        return std::ranges::count(texts, number, parse_integer);
    };
    if (count(0) == 1 && count(texts.size().area()) == 0) {
        return {.first_step = 0};
    }
    return {.zero_is_open = std::ranges::count(texts, ".") == 0};
}

Result<int> read_square(std::string_view text, int squares, Numbering numbering) {
    constexpr std::array<std::string_view, 6> open_spellings{".", "_", "-", "?", "*", "-1"};
    const auto number = parse_integer(text);
    if (std::ranges::count(open_spellings, text) > 0 || (numbering.zero_is_open && number == 0)) {
        return 0;
    }
    const Range steps{numbering.first_step, numbering.first_step + squares - 1};
    if (!number || !steps.contains(*number)) {
        return failure("{} is not a step of this tour: write a number from {} to {}, or . for an "
                       "open square",
                       quote(text), steps.low, steps.high);
    }
    return static_cast<int>(*number - steps.low + 1);
}

std::shared_ptr<const Puzzle> read_written(const Entry& entry, Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    // What a square may hold depends on the grid's size, so they are taken as text first.
    const auto texts = read_grid<std::string_view>(
        entry, TourBoard::largest, diagnostics,
        [](std::string_view text) { return Result<std::string_view>(text); });
    if (!texts) {
        return nullptr;
    }
    GridSource source = source_of(entry);
    TourBoard board(texts->size());
    const Numbering numbering = numbering_of(*texts);
    if (numbering.first_step == 0) {
        diagnostics.warn(entry.at, "this tour counts from 0, so each step is read as one higher: "
                                   "if the 0 is an open square, write . for it");
    }
    for (const Cell square : texts->cells()) {
        const Position at = source.of(square);
        const auto step = read_square((*texts)[square], board.last_step(), numbering);
        if (!step) {
            diagnostics.error(at, "{}", step.error());
        } else if (const auto twin = board.square_of(*step)) {
            diagnostics.error(at, "step {} is already on line {}, column {}: keep only one",
                              *step - 1 + numbering.first_step, source.of(*twin).line,
                              source.of(*twin).column);
        } else if (*step != 0) {
            board.pin(square, *step);
        }
    }
    return diagnostics.error_count() > errors_before
               ? nullptr
               : std::make_shared<TourPuzzle>(std::move(board), std::move(source));
}

Result<TourBoard> generate(const TourRecipe& recipe, std::string_view seed) {
    const Size size = recipe.size;
    if (size.rows > TourBoard::largest.rows || size.cols > TourBoard::largest.cols ||
        size.area() == 1) {
        return failure("Knight's Tour takes boards from 3x4 to {}x{}, not {}x{}: change the size",
                       TourBoard::largest.rows, TourBoard::largest.cols, size.rows, size.cols);
    }
    if (const auto why = why_no_tour_fits(size)) {
        return failure("{}", *why);
    }
    if (recipe.waypoints > size.area()) {
        return failure("{} waypoints don't fit on {} squares: ask for fewer, or a larger board",
                       *recipe.waypoints, size.area());
    }
    if (!recipe.waypoints || *recipe.waypoints > TourPuzzle::most_waypoints_when_open) {
        return generate_fair_tour(recipe, seed);
    }
    std::vector<int> steps{1, size.area(), size.area() / 2};
    steps.resize(*recipe.waypoints);
    return generate_open_tour(recipe, steps, seed, tour_search_bound / 4);
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    Diagnostics& diagnostics = settings.diagnostics();
    const TourPreset& preset = read_preset(settings, presets);
    const std::string seed = settings.text("seed").value_or("");
    // `targets` is what `wonderland generate --targets` sets in every game.
    const TourRecipe recipe{settings.size("size").value_or(preset.size), preset.depth,
                            settings.integer("targets", {0, TourBoard::largest.area()})};
    if (const Entry* grid = settings.block("grid")) {
        settings.warn_unused({"seed", "size", "difficulty", "targets"},
                             "beside 'grid:': remove one of them");
        return read_written(*grid, diagnostics);
    }
    const Position at = settings.position_of(settings.has("size") ? "size" : "targets");
    auto board = generate(recipe, seed);
    if (!board) {
        diagnostics.error(at, "{}", board.error());
        return nullptr;
    }
    if (recipe.waypoints && board->waypoint_count() > *recipe.waypoints) {
        settings.warn("targets",
                      "this board has {} waypoints, not {}, so that no step is a guess: for "
                      "fewer, raise the difficulty or shrink the board",
                      board->waypoint_count(), *recipe.waypoints);
    }
    return std::make_shared<TourPuzzle>(std::move(*board), GridSource{at});
}

} // namespace

const Game knights_tour{.id = "knights-tour", .name = "Knight's Tour", .read = read_puzzle};

} // namespace wonderland
