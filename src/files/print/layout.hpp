#pragma once

#include "engine/base/result.hpp"
#include "files/print/list_layout.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace wonderland::print {

struct PlacedBoard {
    Box box; ///< The cells, without the frame around them.
    double type_size = 0;
};

/// A share of a page that holds a sheet, or more of its list. Positions are from its top left.
struct Panel {
    Share share = Share::whole;
    double note_y = 0;
    std::optional<PlacedBoard> board; ///< The title and the note come with the board.
    std::vector<PlacedItem> items;
};

/// How far a board's frame stands from its cells, in units of their type size.
inline constexpr double frame_margin = 0.3;

/// Lays a sheet out in the smallest share, from `least` up, in which it is easy to read. A list
/// that a whole page can't hold goes on in further panels. Fails for what can't be split.
[[nodiscard]] Result<std::vector<Panel>> lay_out(const Sheet& sheet, std::string_view title,
                                                 const PrintOptions& options, Share least);

/// Whether no installed font has some character of the sheet or its title.
[[nodiscard]] bool lacks_glyphs(const Sheet& sheet, std::string_view title);

} // namespace wonderland::print
