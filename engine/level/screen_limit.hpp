#pragma once

#include "engine/level/level.hpp"

namespace wonderland {

/// Fails for a board that is more than the screen shows. Such a level is sound for the commands.
/// The message goes after the board's name: "is 150×150, which is too large…".
[[nodiscard]] Result<void> fit_screen(const Level& level);

} // namespace wonderland
