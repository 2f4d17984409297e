#pragma once

#include "engine/games/memory_trail/question.hpp"
#include "engine/grid/direction.hpp"
#include "engine/level/level.hpp"

#include <string_view>

/// Levels that are made up on the spot, to practice one thing.

namespace wonderland {

/// A Numbers Search in which every target runs this way and no other.
[[nodiscard]] Level direction_drill(Direction direction, std::string_view seed);

/// A Memory Trail that asks only this question. Each play deals its own trails.
[[nodiscard]] Level question_drill(QuestionKind kind);

/// An endless Memory Trail, which grows until it finds the player's span.
[[nodiscard]] Level span_drill();

} // namespace wonderland
