#pragma once

#include "engine/games/fill/rules.hpp"

namespace wonderland {

/// The next entry, after just those eliminations that it rests on.
[[nodiscard]] FillLesson latin_lesson(const FillBoard& board, Cell near);

} // namespace wonderland
