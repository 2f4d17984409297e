#pragma once

#include "engine/base/range.hpp"
#include "engine/import/cell_table.hpp"
#include "engine/import/propose.hpp"

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

/// The second stage: what the rest of a text is if a proposal is its grid, and what speaks for
/// that.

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

/// A proposal, with every other line accounted for. Its remarks tell of all that was set aside.
struct Reading : Proposal {
    Alphabet alphabet = Alphabet::digits;
    std::optional<Snippet> title;
    std::vector<Snippet> targets; ///< Each with its clue.

    int found = 0;   ///< How many of the targets the grid holds.
    int fitting = 0; ///< How many are short enough for it.
    /// The characters of the targets that it holds, after the first of each, less those of the
    /// rest.
    int weight = 0;
    bool is_even = false; ///< Its rows are of one length, and hold nothing but cells.
    bool has_stated_size = false;
    bool has_list_heading = false;
    Role heading = Role::content; ///< Of the heading straight above the grid.
    /// The numbers of the lines that are targets, and of the counts and captions.
    std::set<int> listed_lines;
    std::set<int> count_lines;

    /// The targets that are not found, and all that is set aside.
    [[nodiscard]] int faults() const {
        return count_of(targets) - found + remarks.warning_count() + remarks.error_count();
    }
    [[nodiscard]] bool holds_all() const { return found > 0 && found == count_of(targets); }
};

[[nodiscard]] Reading score(Lines lines, Proposal proposal);

} // namespace wonderland
