#include "engine/games/search/recipe.hpp"

#include "engine/base/language.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/difficulty.hpp"
#include "engine/games/graded.hpp"
#include "engine/games/search/board_text.hpp"
#include "engine/games/search/riddles/riddle_text.hpp"

#include <algorithm>
#include <limits>

namespace wonderland {
namespace {

std::array<SearchPreset, 4> presets() {
    using enum Direction;
    const std::vector any_way(all_directions.begin(), all_directions.end());
    return {{
        {.side = 7, .targets = 5, .length = {3, 4}, .directions = {right, down}},
        {.side = 10,
         .targets = 8,
         .length = {4, 5},
         .directions = {up_right, right, down, down_right},
         .overlap = 25,
         .decoys = 1},
        {.side = 14,
         .targets = 11,
         .length = {5, 6},
         .directions = any_way,
         .overlap = 50,
         .decoys = 2},
        {.side = 20,
         .targets = 16,
         .length = {6, 8},
         .directions = any_way,
         .overlap = 80,
         .decoys = 3},
    }};
}

/// Generator 2 grows the boards that fell short of their grade.
SearchPreset straight_preset(const Recipe& recipe, bool letters) {
    constexpr std::array number_sides{7, 10, 14, 20};
    constexpr std::array word_sides{7, 11, 15, 22};
    const auto tier = static_cast<std::size_t>(recipe.difficulty);
    SearchPreset preset = presets()[tier];
    if (recipe.generator > 1) {
        preset.side = letters ? word_sides[tier] : number_sides[tier];
    }
    return preset;
}

SearchPreset preset_of(const Recipe& recipe, bool letters) {
    // Side, targets, length, directions, overlap, decoys, cells, tiled.
    const std::array<SearchPreset, 4> winding_numbers{{
        {5, 4, {4, 4}, {}, 0, 0},
        {7, 6, {5, 6}, {}, 0, 1},
        {7, 8, {5, 7}, {}, 0, 2, {1, 6}, true},
        {9, 10, {6, 8}, {}, 0, 3, {1, 5}, true},
    }};
    const std::array<SearchPreset, 4> winding_words{{
        {6, 4, {4, 5}, {}, 0, 0},
        {8, 7, {5, 6}, {}, 0, 1},
        {9, 9, {5, 7}, {}, 0, 2, {}, true},
        {11, 11, {6, 9}, {}, 0, 3, {}, true},
    }};
    constexpr std::array riddle_sides{6, 7, 8, 10};
    constexpr std::array riddle_counts{3, 4, 5, 5};
    const auto tier = static_cast<std::size_t>(recipe.difficulty);
    if (recipe.kind == SearchKind::winding) {
        return letters ? winding_words[tier] : winding_numbers[tier];
    }
    SearchPreset preset = straight_preset(recipe, letters);
    if (recipe.kind == SearchKind::riddles) {
        preset.side = riddle_sides[tier];
        preset.targets = riddle_counts[tier];
        preset.decoys = std::min(preset.decoys, 1);
    }
    return preset;
}

SearchKind read_kind(Settings& settings, bool letters) {
    const Entry* find = settings.block("find");
    const bool winds = settings.flag("winding").value_or(false);
    const bool asks_for_riddles = settings.flag("riddles").value_or(false);
    if (asks_for_riddles && (letters || winds)) {
        settings.error("riddles", "a riddle is a straight line of numbers: remove {}",
                       letters ? "'riddles'" : "'riddles' or 'winding'");
    }
    if (winds) {
        settings.warn_unused(
            {"directions", "swap-around", "spot", "flash", "penalty", "secret", "overlap"},
            "with winding targets: remove it");
        return SearchKind::winding;
    }
    settings.warn_unused({"tiled"}, "without 'winding: yes': add that, or remove it");
    const bool has_any = find != nullptr ? !letters && has_riddles(*find) : asks_for_riddles;
    return has_any ? SearchKind::riddles : SearchKind::straight;
}

/// The level's reader reports a tag that is wrong.
std::string language_in(Settings& settings) {
    const Entry* entry = settings.block("language");
    const bool is_sound =
        entry != nullptr && !entry->lines.empty() && is_language(entry->lines.front().text);
    return is_sound ? entry->lines.front().text : "";
}

/// With left for right, and still in the order of `all_directions`.
std::vector<Direction> mirrored(std::span<const Direction> directions) {
    return filter_to_vector(all_directions, [&](Direction image) {
        const Cell offset{offset_of(image).row, -offset_of(image).col};
        return std::ranges::count(directions, offset, offset_of) > 0;
    });
}

/// A shape drawn as a grid, with `.` for a hole and anything else for a cell.
std::optional<Mask> read_drawn_mask(const Entry& entry, Diagnostics& diagnostics) {
    for (const Snippet& line : entry.lines) {
        if (const auto at = line.text.find('#'); at != std::string::npos) {
            diagnostics.error(line.position_of(std::string_view(line.text).substr(at)),
                              "a row that starts with # is a comment: draw the cells with x");
            return std::nullopt;
        }
    }
    const auto cells = read_cells(entry, diagnostics);
    const auto is_cell = [](std::string_view text) { return text != "."; };
    return cells ? std::optional(cells->map(is_cell)) : std::nullopt;
}

bool is_drawn(const Entry& shape) {
    const auto is_row = [](const Snippet& line) {
        return line.text.find_first_not_of("xX. ") == std::string::npos;
    };
    return shape.lines.size() > 1 || std::ranges::any_of(shape.lines, is_row);
}

} // namespace

Recipe read_recipe(Settings& settings, bool letters) {
    constexpr Range any_number{std::numeric_limits<Symbol>::min(),
                               std::numeric_limits<Symbol>::max()};
    constexpr int most_decoys = 20;

    Recipe recipe;
    recipe.kind = read_kind(settings, letters);
    recipe.generator = recipe.kind == SearchKind::straight ? generator_of(settings) : 2;
    recipe.difficulty = read_preset(settings, std::array{Difficulty::easy, Difficulty::medium,
                                                         Difficulty::hard, Difficulty::wacky});
    recipe.preset = preset_of(recipe, letters);
    recipe.seed = settings.text("seed").value_or("");
    recipe.language = language_in(settings);
    // Numbers run from the left in every script.
    if (letters && is_right_to_left(recipe.language)) {
        recipe.preset.directions = mirrored(recipe.preset.directions);
    }
    recipe.size = settings.size("size");
    recipe.cells = settings.range("cells", any_number);
    recipe.target_count = settings.integer("targets", {1, limits::targets});
    recipe.length = settings.range("length", {1, limits::board_side});
    recipe.overlap = settings.integer("overlap", {0, 100}).value_or(recipe.preset.overlap);
    recipe.decoys = settings.integer("decoys", {0, most_decoys}).value_or(recipe.preset.decoys);
    recipe.at = settings.position_of(settings.has("size") ? "size" : "shape");

    if (const Entry* shape = settings.block("shape"); shape != nullptr && is_drawn(*shape)) {
        recipe.drawn_mask = read_drawn_mask(*shape, settings.diagnostics());
    } else {
        recipe.shape = static_cast<Shape>(settings.choice("shape", shape_names).value_or(0));
    }
    if (recipe.drawn_mask && recipe.size && recipe.size != recipe.drawn_mask->size()) {
        settings.diagnostics().error(
            recipe.at, "the drawn shape is {}x{}: remove 'size', or make the two agree",
            recipe.drawn_mask->rows(), recipe.drawn_mask->cols());
    }
    // Only a rectangle is sure to have a tiling, and only invented targets to fill it.
    const bool may_tile = !settings.has("find") && !settings.has("targets") && !recipe.drawn_mask &&
                          recipe.shape == Shape::rectangle;
    recipe.is_tiled = settings.flag("tiled").value_or(recipe.preset.is_tiled && may_tile);
    if (recipe.kind == SearchKind::winding && recipe.is_tiled && !settings.has("find")) {
        settings.warn_unused({"targets", "decoys"}, "on a tiled board: remove it");
    }
    if (recipe.kind == SearchKind::riddles && !settings.has("find")) {
        settings.warn_unused({"length"}, "with riddles: remove it");
    }
    if (settings.has("grid")) {
        settings.warn_unused({"seed", "shape", "cells", "overlap", "decoys"},
                             "in a level with 'grid:': remove one of the two");
    } else if (letters && recipe.cells) {
        settings.warn_unused({"cells"}, "in a grid of letters: remove it");
    }
    if (settings.has("find")) {
        settings.warn_unused({"targets", "length", "riddles"},
                             "in a level with 'find:': remove one of the two");
    }
    return recipe;
}

} // namespace wonderland
