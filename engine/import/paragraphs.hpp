#pragma once

#include "engine/import/evidence.hpp"
#include "engine/import/propose.hpp"

#include <span>
#include <vector>

namespace wonderland {

/// Neighboring lines of content outside a proposed grid.
struct Paragraph {
    struct Line {
        SourceLine source;
        std::vector<Snippet> items; ///< Of the ways to cut it, the one that the grid bears out.
        int found = 0;
        bool lost_asides = false; ///< Words that tell a place or a count were dropped from it.
    };

    std::vector<Line> lines;
    SourceLine heading;       ///< The one straight above. With none, its role is `content`.
    bool is_declared = false; ///< It stands anywhere under `find:`.
    bool is_above_grid = true;
    bool is_underlined = false;

    [[nodiscard]] bool is_headed() const {
        return is_declared || heading.role == Role::list_heading;
    }
    [[nodiscard]] int found() const;
    [[nodiscard]] int item_count() const;
};

struct Surroundings {
    std::vector<Paragraph> paragraphs; ///< Less those of an answer key.
    Role grid_heading = Role::content; ///< Of the heading straight above the grid.
};

[[nodiscard]] Surroundings read_surroundings(std::span<const SourceLine> lines,
                                             const Proposal& grid, Evidence& evidence);

} // namespace wonderland
