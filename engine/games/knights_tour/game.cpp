#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/drill_search.hpp"
#include "engine/games/graded.hpp"
#include "engine/games/knights_tour/generator.hpp"
#include "engine/games/knights_tour/night.hpp"
#include "engine/games/knights_tour/puzzle.hpp"
#include "engine/games/knights_tour/techniques.hpp"
#include "engine/games/registry.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

struct TourPreset {
    Difficulty depth;
    Size size;
    Size open_size; ///< Under generator 2, since an open board is rated by its area.
};

constexpr std::array<TourPreset, 4> presets{{
    {Difficulty::easy, {4, 5}, {3, 4}},
    {Difficulty::medium, {5, 6}, {5, 6}},
    {Difficulty::hard, {6, 7}, {8, 8}},
    {Difficulty::wacky, {8, 8}, {10, 10}},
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
    const auto waypoints = settings.integer("targets", {0, TourBoard::largest.area()});
    const bool is_open = waypoints && *waypoints <= TourPuzzle::most_waypoints_when_open;
    const Size usual = is_open && generator_of(settings) > 1 ? preset.open_size : preset.size;
    const TourRecipe recipe{settings.size("size").value_or(usual), preset.depth, waypoints};
    if (const Entry* grid = settings.block("grid")) {
        settings.warn_unused({"seed", "size", "difficulty", "targets"},
                             "beside 'grid:': remove one of them");
        return read_written(*grid, diagnostics);
    }
    const Position at = settings.position_of(settings.has("size") ? "size" : "targets");
    // Another try is worth little where the grade goes by area, or a board is slow to draft.
    constexpr int squares_tried = 600;
    const int area = std::max(recipe.size.area(), 1);
    const int tries =
        is_open && area > presets.front().size.area() ? 1 : std::clamp(squares_tried / area, 1, 12);
    std::string error;
    auto puzzle = deal_graded(settings, seed, tries, [&](std::string_view tried) {
        auto board = generate(recipe, tried);
        error = board ? "" : board.error();
        return board ? std::make_shared<TourPuzzle>(std::move(*board), GridSource{at}) : nullptr;
    });
    if (!puzzle) {
        diagnostics.error(at, "{}", error);
        return nullptr;
    }
    const int pinned = dynamic_cast<const TourPuzzle&>(*puzzle).board().waypoint_count();
    if (waypoints && pinned > *waypoints) {
        settings.warn("targets",
                      "this board has {} waypoints, not {}, so that no step is a guess: for "
                      "fewer, raise the difficulty or shrink the board",
                      pinned, *waypoints);
    }
    return puzzle;
}

std::string tour_drill(std::string_view technique, std::string_view seed) {
    // In the order of `tour_techniques`.
    constexpr std::string_view easy = "difficulty: easy";
    constexpr std::string_view open = "size: 5x6\ntargets: 1";
    constexpr std::array<std::string_view, tour_techniques.size()> settings{
        easy,
        easy,
        easy,
        open,
        "difficulty: medium",
        "difficulty: hard\nsize: 5x6",
        "difficulty: wacky\nsize: 6x6",
        open};
    const auto found = std::ranges::find(tour_techniques, technique);
    return found == tour_techniques.end()
               ? ""
               : search_for_drill(knights_tour, technique,
                                  settings[found - tour_techniques.begin()], seed);
}

constexpr std::array<DealChoice, 6> size_choices{{{"4×5", "size: 4x5"},
                                                  {"5×5", "size: 5x5"},
                                                  {"6×6", "size: 6x6"},
                                                  {"8×8", "size: 8x8"},
                                                  {"10×10", "size: 10x10"},
                                                  {"12×12", "size: 12x12"}}};
constexpr std::array<DealChoice, 2> twist_choices{
    {{"Start only", "targets: 1"}, {"Blank board", "targets: 0"}}};
constexpr std::array<DealOption, 2> tour_options{
    {{"Size", size_choices}, {"Twist", twist_choices}}};

} // namespace

const Game knights_tour{.id = "knights-tour",
                        .name = "Knight's Tour",
                        .read = read_puzzle,
                        .drill = tour_drill,
                        .techniques = tour_techniques,
                        .deal_options = tour_options,
                        .night = &tour_night};

} // namespace wonderland
