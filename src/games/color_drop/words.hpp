#pragma once

#include "engine/games/color_drop/state.hpp"

#include <string>
#include <string_view>

/// What Color Drop says to the player.

namespace wonderland {

/// A few words for the sign over the board. Empty while nothing is wrong.
[[nodiscard]] std::string_view drop_sign_of(const DropState& state);

/// The host's words on a hint or a dead end, or nothing.
[[nodiscard]] std::string drop_advice(const DropState& state);

/// The host's words to a learner, who may be holding a tile.
[[nodiscard]] std::string drop_lesson(const DropState& state, bool is_holding);

} // namespace wonderland
