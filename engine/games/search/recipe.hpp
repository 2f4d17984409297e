#pragma once

#include "engine/format/settings.hpp"
#include "engine/games/difficulty.hpp"
#include "engine/games/search/shape.hpp"
#include "engine/grid/direction.hpp"

#include <optional>
#include <string>
#include <vector>

namespace wonderland {

/// What a difficulty means where the level says nothing else.
struct SearchPreset {
    int side = 0;
    int targets = 0;
    Range length;
    std::vector<Direction> directions;
    int overlap = 0;
    int decoys = 0;
    /// These two are for winding targets: the digits of invented ones, and whether they tile.
    Range cells{1, 9};
    bool is_tiled = false;
};

enum class SearchKind { straight, riddles, winding };

/// What a level's settings ask of a generated board.
struct Recipe {
    SearchKind kind = SearchKind::straight;
    /// The version of the generator. Only straight targets had a first.
    int generator = 1;
    Difficulty difficulty = Difficulty::medium;
    bool is_tiled = false;
    SearchPreset preset;
    std::string seed;
    std::string language;
    std::optional<Size> size;
    Shape shape = Shape::rectangle;
    std::optional<Mask> drawn_mask;
    std::optional<Range> cells;
    std::optional<int> target_count;
    std::optional<Range> length;
    int overlap = 0;
    int decoys = 0;
    /// The line to report when the targets don't fit.
    Position at;
};

/// Also warns of the settings that a given grid, or given targets, leave with nothing to do.
[[nodiscard]] Recipe read_recipe(Settings& settings, bool letters);

} // namespace wonderland
