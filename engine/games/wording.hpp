#pragma once

#include "engine/grid/grid.hpp"

#include <span>
#include <string>

/// Phrases that the games' hints, checks and solutions have in common.

namespace wonderland {

/// For people, who count from 1: "row 2, column 5".
[[nodiscard]] std::string cell_in_words(Cell cell);

/// "a, b and c".
[[nodiscard]] std::string list_in_words(std::span<const std::string> words);

} // namespace wonderland
