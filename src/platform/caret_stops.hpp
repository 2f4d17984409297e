#pragma once

#include <string_view>
#include <vector>

namespace wonderland {

/// A place in a line where a caret can stand, and the character that follows it. Measures are in
/// ems from the line's left end. Where directions mix, the two may lie far apart.
struct CaretStop {
    int offset = 0; ///< In bytes.
    float x = 0;
    float left = 0;
    float width = 0;
};

/// One for each character of a line that `render_system_text` draws, and one for its end.
[[nodiscard]] std::vector<CaretStop> system_caret_stops(std::string_view line);

} // namespace wonderland
