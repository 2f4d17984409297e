#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A comma or a space may stand between targets, between cells, or inside one number.

namespace wonderland {

/// `25931` for `25,931`, `25 931` or `25.931`, and nothing for a text that is not grouped so.
[[nodiscard]] std::optional<std::string> without_thousands_marks(std::string_view text);

/// The stretches between a line's commas, semicolons and tabs, as views into it. Where those have
/// spaces after them, as in `1,250, 3,400`, a comma with none may be part of a number.
[[nodiscard]] std::vector<std::string_view> split_list(std::string_view line);

/// The lines of `find:` that one line of targets stands for, each of which may have a clue:
/// `56 = 7 x 8, 42 = 6 x 7`. A comma that may be inside a number stays there.
[[nodiscard]] std::vector<std::string> unfold_list(std::string_view line);

/// A target's line with `-12` for `−12` and `1250` for `1,250`, which hide the same cells.
[[nodiscard]] std::string with_plain_number(std::string_view line);

} // namespace wonderland
