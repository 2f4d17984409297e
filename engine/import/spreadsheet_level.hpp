#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

/// A level in our own format that has been through a spreadsheet, put back as it was meant: without
/// the padding and quotes, and with a dot in each empty cell of its `grid:`. Every line keeps its
/// number. Nothing if the text shows no sign of that.
[[nodiscard]] std::optional<std::string> from_spreadsheet(std::string_view text);

} // namespace wonderland
