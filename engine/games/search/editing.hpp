#pragma once

#include "engine/base/result.hpp"
#include "engine/games/difficulty.hpp"
#include "engine/games/search/puzzle.hpp"
#include "engine/games/search/shape.hpp"

#include <optional>
#include <string>
#include <string_view>

/// What the workshop does to a search level. Each change takes the level's text and gives the new
/// text, so that undoing is keeping the old one and comments are never lost.

namespace wonderland {

/// As much of the level as can be read: its board, even if its targets or settings are wrong.
[[nodiscard]] std::optional<SearchPuzzle> sketch_of(std::string_view text);

/// The level with this board written out, in place of any settings that generated one.
[[nodiscard]] std::string with_board(std::string_view text, const SearchPuzzle& sketch,
                                     const Board& board);

/// The board cut or stretched to the mask. Cells that it gains are filled like the others.
[[nodiscard]] Board reshaped(const SearchPuzzle& sketch, const Mask& mask);

[[nodiscard]] Mask mask_of(const Board& board);

/// The built-in shape that the mask is, if it is one.
[[nodiscard]] std::optional<Shape> shape_of(const Mask& mask);

/// Lists what the line spells, allowing its direction, or takes it off the list if it is there.
[[nodiscard]] Result<std::string> with_target_toggled(std::string_view text,
                                                      const SearchPuzzle& sketch, Line line);

/// A new board of the mask's shape around the listed targets, or around new ones if none are
/// listed. A built-in shape grows if they don't fit.
[[nodiscard]] Result<std::string> regenerated(std::string_view text, const Mask& mask,
                                              Difficulty difficulty, std::string_view seed);

/// Whether a key is a mark of a number, where it could be a hole or the end of a cell. `entry` is
/// what has been typed into a wide cell, and nothing on a board of digits.
[[nodiscard]] bool is_mark_key(std::string_view key, const SearchPuzzle& sketch,
                               std::optional<std::string_view> entry);

} // namespace wonderland
