#pragma once

#include "engine/import/source_line.hpp"

#include <span>

/// The last step: of the ways to read a file, the one whose grid holds the most of its list.

namespace wonderland {

struct TextLayout {
    Document document;
    Diagnostics diagnostics; ///< With an error, the document is not worth reading.
    /// Whether there is a grid beyond doubt, which can't be more of a list of targets.
    bool has_clear_grid = false;
};

/// The lines must have their roles.
[[nodiscard]] TextLayout read_text_layout(std::vector<SourceLine> lines);

} // namespace wonderland
