#pragma once

#include "engine/games/fill/state.hpp"
#include "games/fill/palette.hpp"
#include "ui/text/description.hpp"

#include <optional>
#include <string>

/// The words that a screen reader has for a filling board.

namespace wonderland {

/// `step` is the reasoning on show, or null.
void describe_fill_board(Description& words, const FillState& state, std::optional<Cell> cursor,
                         const FillPalette::KeyState& keys, const FillStep* step);

/// What came of the move that was made last.
[[nodiscard]] std::string spoken_fill_move(const FillState& state, std::string_view move);

} // namespace wonderland
