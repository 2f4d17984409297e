#pragma once

#include "engine/import/source_line.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// The records as lines. A list as a program would print or declare it, `grid = [[4, 8], [9, 0]]`,
/// becomes its name as a heading and a line for each row, however it was wrapped.
[[nodiscard]] std::vector<SourceLine> unfold_brackets(std::span<const Snippet> records);

} // namespace wonderland
