#pragma once

#include "engine/import/candidates.hpp"

#include <optional>
#include <span>
#include <vector>

/// The fourth step: what the rest of a file is, if a candidate is its grid.

namespace wonderland {

struct Surroundings {
    std::optional<Snippet> title;
    std::vector<Snippet> items; ///< The targets, each with its clue.
    int found = 0;              ///< How many of them the grid holds.
    bool all_fit = true;        ///< None is too long for the grid.
    Diagnostics remarks;
};

[[nodiscard]] Surroundings read_surroundings(std::span<const SourceLine> lines,
                                             const Candidate& grid);

/// Whether a line that holds no target reads as a sentence or a credit.
[[nodiscard]] bool is_remark(std::string_view text, Alphabet alphabet);

} // namespace wonderland
