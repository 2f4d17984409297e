#pragma once

#include "engine/grid/grid.hpp"

#include <string>
#include <string_view>

/// Phrases that the games' hints, checks and solutions have in common.

namespace wonderland {

/// For people, who count from 1: "row 2, column 5".
[[nodiscard]] std::string cell_in_words(Cell cell);

/// Whether text for a terminal may have color codes.
enum class Colors { off, on };

/// With colors on, the text in an ANSI style such as "1;7".
[[nodiscard]] std::string styled(std::string_view text, std::string_view style, Colors colors);

/// A line for each row, with the marked cells in brackets and in the style.
[[nodiscard]] std::string draw_grid(const Grid<std::string>& texts, const Grid<bool>& marked,
                                    std::string_view style, Colors colors);

} // namespace wonderland
