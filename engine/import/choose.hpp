#pragma once

#include "engine/format/document.hpp"

#include <string_view>

/// The third stage: the reading that the evidence singles out, or a refusal that says what is in
/// doubt.

namespace wonderland {

struct Choice {
    Document document;
    Diagnostics diagnostics; ///< With an error, the document is not worth reading.
    /// Whether there is a grid beyond doubt, which can't be more of a list of targets.
    bool has_clear_grid = false;
    /// Whether some lines are even enough to be a grid.
    bool may_have_grid = false;
};

/// Takes a text through all three stages.
[[nodiscard]] Choice choose_reading(std::string_view text);

} // namespace wonderland
