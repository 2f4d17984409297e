#include "engine/base/text.hpp"
#include "engine/format/grid_text.hpp"
#include "engine/games/fill/puzzle.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

constexpr std::array<std::string_view, 7> blank_spellings{".", "0", "_", "-", "?", "*", "·"};

/// Reports a size that the game doesn't take.
bool takes_size(const FillRules& rules, Size size, Position at, Diagnostics& diagnostics) {
    const bool fits = rules.sides.contains(size.rows) && rules.sides.contains(size.cols) &&
                      (!rules.is_square || size.rows == size.cols);
    if (!fits) {
        diagnostics.error(at, "this game has no {0}x{1} board: make it {2}from {3}x{3} to {4}x{4}",
                          size.rows, size.cols, rules.is_square ? "a square " : "", rules.sides.low,
                          rules.sides.high);
    }
    return fits;
}

Result<int> read_value(const FillRules& rules, int value_count, std::string_view text) {
    if (std::ranges::count(blank_spellings, text) > 0) {
        return 0;
    }
    const std::string word = ascii_lower(text);
    std::vector<std::string_view> letters;
    for (int value = 1; value <= value_count; ++value) {
        if (word == ascii_lower(rules.spell(value)) || word == rules.name_of_value(value)) {
            return value;
        }
        letters.push_back(rules.spell(value));
    }
    return failure("{} is not a {} of this board: write {}, or '.' for a blank", quote(text),
                   rules.noun, list_choices(letters));
}

std::optional<FillBoard> read_givens(const FillRules& rules, const Entry& grid,
                                     Diagnostics& diagnostics) {
    const auto cells = read_cells(grid, diagnostics);
    if (!cells || !takes_size(rules, cells->size(), grid.at, diagnostics)) {
        return std::nullopt;
    }
    return read_grid<int>(grid, cells->size(), diagnostics, [&](std::string_view text) {
        return read_value(rules, rules.value_count(cells->size()), text);
    });
}

std::shared_ptr<const Puzzle> read_written(const FillRules& rules, const Entry& grid,
                                           std::optional<Size> size, Settings& settings) {

    settings.warn_unused({"seed", "difficulty"}, "beside a written grid: remove it");
    auto givens = read_givens(rules, grid, settings.diagnostics());
    if (!givens) {
        return nullptr;
    }
    if (size && size != givens->size()) {
        settings.error("size", "the grid is {}x{}: remove 'size', or make the two agree",
                       givens->rows(), givens->cols());
    }
    return std::make_shared<FillPuzzle>(rules, std::move(*givens), source_of(grid));
}

} // namespace

std::shared_ptr<const Puzzle> read_fill_puzzle(const FillRules& rules, Settings& settings) {
    const Entry* grid = settings.block("grid");
    const auto asked_size = settings.size("size");
    const auto asked_level = settings.choice("difficulty", difficulty_names);
    Random random(settings.text("seed").value_or(""));
    if (grid != nullptr) {
        return read_written(rules, *grid, asked_size, settings);
    }

    const auto difficulty =
        asked_level ? static_cast<Difficulty>(*asked_level) : Difficulty::medium;
    const int side = rules.usual_sides[static_cast<std::size_t>(difficulty)];
    const Size size = asked_size.value_or(Size{side, side});
    if (!takes_size(rules, size, settings.position_of("size"), settings.diagnostics())) {
        return nullptr;
    }
    auto puzzle =
        std::make_shared<FillPuzzle>(rules, rules.generate({rules, size}, difficulty, random));
    if (const Difficulty reached = puzzle->rating().difficulty;
        asked_level && reached != difficulty) {
        settings.warn("difficulty",
                      "no {} board of {}x{} was found, so this one is {}: ask for a larger size",
                      name_of(difficulty), size.rows, size.cols, name_of(reached));
    }
    return puzzle;
}

void FillPuzzle::write(Writer& writer) const {
    writer.block("grid", write_cells(rules_.spell(givens_, ".")));
}

} // namespace wonderland
