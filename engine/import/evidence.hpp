#pragma once

#include "engine/import/cell_table.hpp"

#include <set>
#include <span>
#include <string>
#include <vector>

namespace wonderland {

/// Which of a list's items a grid holds. Where a layout could mean two things, this decides.
class Evidence {
public:
    /// Looks for all the items and their words in one pass, and knows of no others afterwards.
    /// The table may be ragged or have bad cells.
    Evidence(const CellTable& table, Alphabet alphabet, std::span<const Snippet> items);

    [[nodiscard]] bool holds(const Snippet& item) const;
    [[nodiscard]] int count_held(std::span<const Snippet> items) const;
    /// Whether the item is short enough for the grid.
    [[nodiscard]] bool has_room_for(const Snippet& item) const;

    /// The item, or its words if the grid holds most of those and not the whole.
    [[nodiscard]] std::vector<Snippet> targets_in(const Snippet& item) const;

private:
    Alphabet alphabet_;
    std::set<std::string, std::less<>> held_;
    std::set<std::string, std::less<>> fitting_;
};

} // namespace wonderland
