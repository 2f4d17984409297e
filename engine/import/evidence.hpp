#pragma once

#include "engine/import/cell_table.hpp"

#include <set>
#include <span>
#include <string>
#include <string_view>

namespace wonderland {

/// Which of some texts a grid holds. Where a layout could mean two things, this decides.
class Evidence {
public:
    /// Looks for all the texts in one pass. The table may be ragged or have bad cells.
    Evidence(const CellTable& table, Alphabet alphabet, std::span<const std::string> texts);

    [[nodiscard]] bool holds(std::string_view text) const { return held_.contains(text); }
    /// Whether the text is short enough for the grid.
    [[nodiscard]] bool has_room_for(std::string_view text) const { return fitting_.contains(text); }

private:
    std::set<std::string, std::less<>> held_;
    std::set<std::string, std::less<>> fitting_;
};

} // namespace wonderland
