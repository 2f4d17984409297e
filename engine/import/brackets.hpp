#pragma once

#include "engine/import/source_line.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace wonderland {

/// Reads a list as a program would print or declare it, `grid = [[4, 8], [9, 0]]`, if one begins on
/// the line at `first`. Adds its name as a heading and each of its rows as a line, and gives how
/// many of the `texts` it took up: 0 if there is no such list.
[[nodiscard]] int read_bracketed_list(std::span<const std::string_view> texts, int first,
                                      std::vector<SourceLine>& lines);

} // namespace wonderland
