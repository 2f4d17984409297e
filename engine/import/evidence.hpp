#pragma once

#include "engine/import/cell_table.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace wonderland {

/// Which of a list's items a grid holds. Where a layout could mean two things, this decides.
class Evidence {
public:
    /// The table may be ragged or have bad cells.
    explicit Evidence(const CellTable& table);

    [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
    [[nodiscard]] bool has_only_cells() const { return has_only_cells_; }

    /// Looks for the items and their words in one pass. No others count as held.
    void look_for(std::span<const std::vector<Snippet>> lines);

    [[nodiscard]] bool holds(const Snippet& item) const;
    [[nodiscard]] int count_held(std::span<const Snippet> items) const;

    /// The items, with each that the grid lacks cut into its words, if it holds most of those.
    [[nodiscard]] std::vector<Snippet> targets_in(std::span<const Snippet> items) const;

private:
    Alphabet alphabet_;
    Board board_;
    bool has_only_cells_ = true;
    std::map<std::string, bool, std::less<>> is_held_;
};

} // namespace wonderland
