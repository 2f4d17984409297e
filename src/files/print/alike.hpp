#pragma once

#include "files/print/layout.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace wonderland::print {

/// A sheet with the panels that `lay_out` gave it.
struct LaidOut {
    const Sheet& sheet;
    std::string_view title;
    std::vector<Panel>& panels;
};

/// Gives a run of answers one share of a page and one height of board, as far as each stays easy
/// to read. One that needs a whole page is left as it is.
void make_alike(Surface& surface, std::span<const LaidOut> sheets, const PrintOptions& options);

} // namespace wonderland::print
