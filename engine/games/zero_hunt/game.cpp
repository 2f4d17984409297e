#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/drill_search.hpp"
#include "engine/games/graded.hpp"
#include "engine/games/registry.hpp"
#include "engine/games/zero_hunt/advice.hpp"
#include "engine/games/zero_hunt/generator.hpp"
#include "engine/games/zero_hunt/night.hpp"
#include "engine/games/zero_hunt/puzzle.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

struct ZeroPreset {
    int side;
    int targets;
    int largest;
    bool running_sum;
    bool sizes;
    std::array<Size, 8> shapes; ///< Taken in turn, with the short side first.
};

constexpr std::array<ZeroPreset, 4> presets{{
    {4, 4, 6, true, true, {{{1, 3}, {2, 2}, {1, 2}, {1, 3}, {1, 4}, {2, 2}, {1, 2}, {1, 3}}}},
    {5, 6, 9, false, true, {{{2, 2}, {1, 3}, {2, 3}, {1, 4}, {1, 2}, {1, 3}, {2, 2}, {1, 4}}}},
    {6, 8, 9, false, true, {{{2, 3}, {2, 2}, {3, 3}, {1, 4}, {1, 3}, {2, 4}, {2, 3}, {1, 5}}}},
    {6, 8, 12, false, false, {{{3, 3}, {2, 3}, {2, 4}, {2, 2}, {1, 5}, {2, 3}, {1, 4}, {2, 2}}}},
}};

/// In place of each preset's, with no negative numbers: only a few of those stay within a total.
constexpr std::array<std::array<Size, 4>, presets.size()> bond_shapes{{
    {{{1, 2}, {1, 2}, {1, 2}, {1, 2}}},
    {{{1, 2}, {1, 3}, {1, 2}, {1, 3}}},
    {{{1, 3}, {2, 2}, {1, 2}, {1, 4}}},
    {{{2, 2}, {1, 3}, {2, 3}, {1, 4}}},
}};

std::span<const Size> usual_shapes(const ZeroPreset& preset, const ZeroRecipe& recipe) {
    return recipe.has_negatives ? std::span<const Size>(preset.shapes)
                                : bond_shapes[&preset - presets.data()];
}

int usual_largest(const ZeroPreset& preset, const ZeroRecipe& recipe) {
    constexpr int least_variety = 4;
    // A large grid of small numbers can't help having dozens of rectangles.
    const int largest =
        recipe.has_negatives
            ? std::max({preset.largest, recipe.size.area() / 6, std::abs(recipe.total)})
            : std::max(recipe.total - 1, least_variety);
    return std::min(largest, static_cast<int>(ZeroRecipe::largest_allowed(recipe.total).high));
}

/// Without the running sum, a miss tells the sum, so it must cost more than adding up would.
constexpr Millis blind_penalty = 3s;
constexpr Range targets_allowed{1, ZeroPuzzle::most_rects};

ZeroAids read_aids(Settings& settings, const ZeroPreset& preset) {
    ZeroAids aids{settings.flag("running-sum").value_or(preset.running_sum),
                  settings.flag("show-sizes").value_or(preset.sizes)};
    aids.penalty =
        settings.time("penalty", 0s, 600s).value_or(aids.running_sum ? 0s : blind_penalty);
    return aids;
}

Result<std::int64_t> read_number(std::string_view text) {
    if (const auto number = parse_integer(text)) {
        return *number;
    }
    if (text == "-" || text == "−" || text == "–") {
        return failure("this minus stands alone: join it to its number, and put spaces between "
                       "cells, as in 4 -7 3");
    }
    return failure("{} can't be added up: write a whole number that fits in 64 bits, such as 4 or "
                   "-7",
                   quote(text));
}

/// The largest part of the shape that fits the board either way round, with its short side first.
Size cut_to_fit(Size shape, Size board) {
    return {std::min({shape.rows, shape.cols, board.rows, board.cols}),
            std::min(std::max(shape.rows, shape.cols), std::max(board.rows, board.cols))};
}

std::vector<Size> shapes_in_turn(std::span<const Size> turns, int count, Size board) {
    std::vector<Size> shapes(count);
    for (int index = 0; index < count; ++index) {
        shapes[index] = cut_to_fit(turns[index % turns.size()], board);
    }
    return shapes;
}

std::optional<Size> parse_shape(std::string_view word) {
    constexpr Range sides{1, ZeroRecipe::longest_side};
    for (const std::string_view by : {"x", "X", "×"}) {
        if (const auto at = word.find(by); at != std::string_view::npos) {
            const auto rows = parse_within(word.substr(0, at), sides);
            const auto cols = parse_within(word.substr(at + by.size()), sides);
            if (rows && cols) {
                return Size{*rows, *cols};
            }
        }
    }
    return std::nullopt;
}

std::vector<Size> read_shapes(Settings& settings, Size board) {
    const Snippet* line = settings.value("shapes");
    if (line == nullptr) {
        return {};
    }
    const auto words = split(line->text, " \t,;");
    if (!targets_allowed.contains(count_of(words))) {
        settings.diagnostics().error(line->at, "'shapes' takes from 1 to {} sizes, such as 1x3 2x2",
                                     targets_allowed.high);
        return {};
    }
    std::vector<Size> shapes;
    for (const std::string_view word : words) {
        if (const auto shape = parse_shape(word);
            shape && cut_to_fit(*shape, board).area() == shape->area()) {
            shapes.push_back(*shape);
        } else {
            settings.diagnostics().error(
                line->position_of(word),
                "{} is not a shape that fits a {}x{} grid: write its sides, such as 1x3",
                quote(word), board.rows, board.cols);
        }
    }
    return shapes;
}

ZeroRecipe read_recipe(Settings& settings, const ZeroPreset& preset, int total,
                       std::optional<int> targets) {
    ZeroRecipe recipe{settings.size("size").value_or(Size{preset.side, preset.side})};
    const auto [rows, cols] = recipe.size;
    if (std::max(rows, cols) > ZeroRecipe::longest_side) {
        settings.error(
            "size", "a generated grid is at most {0}x{0}: make 'size' smaller, or write a 'grid:'",
            ZeroRecipe::longest_side);
    }
    recipe.total = total;
    recipe.has_negatives = settings.flag("negatives").value_or(total <= 0);
    if (!recipe.has_negatives && total <= 0) {
        settings.error("negatives",
                       "numbers above 0 can't add up to {}: remove this, or give a 'total' above 0",
                       total);
    }
    recipe.largest = settings.integer("largest", ZeroRecipe::largest_allowed(total))
                         .value_or(usual_largest(preset, recipe));

    std::vector<Size> turns = read_shapes(settings, recipe.size);
    recipe.insists_on_shapes = !turns.empty();
    int usual_count = count_of(turns);
    if (turns.empty()) {
        const auto usual = usual_shapes(preset, recipe);
        turns.assign(usual.begin(), usual.end());
        usual_count = std::min(preset.targets * (rows + cols) / (2 * preset.side), rows * cols / 3);
    }
    recipe.shapes = shapes_in_turn(turns, targets.value_or(std::max(usual_count, 1)), recipe.size);
    return recipe;
}

/// Deals the tries of `deal_graded`. If the level leaves the number of rectangles open, a try that
/// came out too hard makes the next have fewer, and one too easy, more.
class ZeroDealer {
public:
    ZeroDealer(ZeroRecipe recipe, const ZeroPreset& preset, ZeroAids aids, bool is_count_open)
        : recipe_(std::move(recipe)), preset_(&preset), aids_(aids), is_count_open_(is_count_open) {
    }

    std::shared_ptr<const Puzzle> operator()(std::string_view seed) {
        auto board = generate_zero_board(recipe_, seed);
        // A recipe that is hard to meet must not cost the whole bound at every try.
        recipe_.steps = ZeroRecipe::usual_steps / retry_discount;
        if (!board) {
            return nullptr;
        }
        auto puzzle = std::make_shared<ZeroPuzzle>(std::move(*board), recipe_.total, aids_,
                                                   ZeroPuzzle::Source{});
        if (is_count_open_) {
            steer(puzzle->rating().difficulty > wanted_);
        }
        return puzzle;
    }

private:
    static constexpr int retry_discount = 16;
    static constexpr int fewest_rects = 2;

    void steer(bool was_too_hard) {
        const int count = count_of(recipe_.shapes);
        const int change = std::max(count / 4, 1);
        const int next = was_too_hard ? count - change : count + change;
        if (next >= fewest_rects && next <= recipe_.size.area() / 3) {
            recipe_.shapes = shapes_in_turn(usual_shapes(*preset_, recipe_), next, recipe_.size);
        }
    }

    ZeroRecipe recipe_;
    const ZeroPreset* preset_;
    Difficulty wanted_ = static_cast<Difficulty>(preset_ - presets.data());
    ZeroAids aids_;
    bool is_count_open_;
};

std::shared_ptr<const Puzzle> generate_puzzle(Settings& settings, const ZeroPreset& preset,
                                              int total, ZeroAids aids,
                                              std::optional<int> targets) {
    constexpr int tries = 24;
    const ZeroRecipe recipe = read_recipe(settings, preset, total, targets);
    const std::string seed = settings.text("seed").value_or("");
    if (settings.diagnostics().has_errors()) {
        return nullptr;
    }
    auto puzzle =
        deal_graded(settings, seed, tries,
                    ZeroDealer(recipe, preset, aids, !targets && !recipe.insists_on_shapes));
    if (!puzzle) {
        settings.error(
            recipe.insists_on_shapes ? "shapes" : "targets",
            "the generator reached its limit without finding a {}x{} grid of numbers up to {} with "
            "exactly {}{}{}: change 'size', 'targets' or 'largest', or try another seed",
            recipe.size.rows, recipe.size.cols, recipe.largest,
            plural(count_of(recipe.shapes), "rectangle"),
            recipe.insists_on_shapes ? " of these shapes" : "",
            total == 0 ? "" : fmt::format(" summing to {}", total));
    }
    return puzzle;
}

std::optional<ZeroBoard> read_board(Settings& settings, const Entry& grid) {
    for (const std::string_view key : {"seed", "size", "shapes", "largest", "negatives"}) {
        settings.block(key); // So that it is not also reported as unknown.
        settings.warn_unused({key}, "beside 'grid': remove one of the two");
    }
    constexpr int side = ZeroPuzzle::longest_solved_side;
    return read_grid<std::int64_t>(grid, {side, side}, settings.diagnostics(), read_number);
}

std::shared_ptr<const Puzzle> read_puzzle(Settings& settings) {
    const ZeroPreset& preset = read_preset(settings, presets);
    const ZeroAids aids = read_aids(settings, preset);
    const auto targets = settings.integer("targets", targets_allowed);
    const int total = settings.integer("total", ZeroPuzzle::totals_allowed).value_or(0);
    const Entry* grid = settings.block("grid");
    if (grid == nullptr) {
        return generate_puzzle(settings, preset, total, aids, targets);
    }
    auto board = read_board(settings, *grid);
    if (!board) {
        return nullptr;
    }
    return std::make_shared<ZeroPuzzle>(
        std::move(*board), total, aids,
        ZeroPuzzle::Source{source_of(*grid), targets, settings.position_of("targets")});
}

std::string zero_drill(std::string_view technique, std::string_view seed) {
    // In the order of `zero_techniques`.
    constexpr std::array<std::string_view, zero_techniques.size()> settings{
        "size: 4x4\nshapes: 1x1 1x1 1x3",
        "size: 5x5\nshapes: 1x2 1x2 1x2 1x2",
        "size: 4x4\nshapes: 1x3 1x3 1x3 2x2",
        "size: 4x4\nshapes: 1x2 1x3 2x3 3x3",
        "size: 4x4\nshapes: 2x3 2x3 3x3\nlargest: 6",
        "size: 4x6\nshapes: 1x4 1x5 1x5",
        "size: 4x5\nshapes: 2x2 2x3 2x3",
        "total: 10\nsize: 4x4\nshapes: 1x1 1x1 1x2\nlargest: 12",
        "total: 10\nsize: 5x5\nshapes: 1x2 1x2 1x2 1x2 1x2",
        "total: 20\nsize: 4x4\nshapes: 1x3 1x3 1x3 2x2"};
    const auto found = std::ranges::find(zero_techniques, technique);
    return found == zero_techniques.end()
               ? ""
               : search_for_drill(zero_hunt, technique, settings[found - zero_techniques.begin()],
                                  seed);
}

constexpr std::array<DealChoice, 5> size_choices{{{"4×4", "size: 4x4"},
                                                  {"5×5", "size: 5x5"},
                                                  {"6×6", "size: 6x6"},
                                                  {"8×8", "size: 8x8"},
                                                  {"10×10", "size: 10x10"}}};
constexpr std::array<DealChoice, 3> aid_choices{{
    {"Sums and sizes", "running-sum: yes\nshow-sizes: yes"},
    {"Sizes only", "running-sum: no\nshow-sizes: yes"},
    {"No aids", "running-sum: no\nshow-sizes: no"},
}};
constexpr std::array<DealChoice, 2> number_choices{
    {{"Up to 20", "largest: 20"}, {"Up to 50", "largest: 50"}}};
constexpr std::array<DealChoice, 3> total_choices{
    {{"Make 10", "total: 10"}, {"Make 20", "total: 20"}, {"Make 100", "total: 100"}}};
constexpr std::array<DealOption, 4> zero_options{{{"Total", total_choices},
                                                  {"Size", size_choices},
                                                  {"Aids", aid_choices},
                                                  {"Numbers", number_choices}}};

} // namespace

const Game zero_hunt{.id = "zero-hunt",
                     .name = "Zero Hunt",
                     .read = read_puzzle,
                     .drill = zero_drill,
                     .techniques = zero_techniques,
                     .deal_options = zero_options,
                     .night = &zero_night};

} // namespace wonderland
