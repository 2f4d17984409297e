#pragma once

#include "engine/format/diagnostics.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// The people on a class list, in its order, each as they would write their own name.
///
/// It may be typed or come from a spreadsheet: a name to a line or all on one, numbered or not,
/// "Surname, Forename", or in columns among others, with or without a heading row. Namesakes are
/// all kept. A line that is left out gets a warning, and columns that are in doubt an error.
[[nodiscard]] std::vector<std::string> read_names(std::string_view text, Diagnostics& diagnostics);

} // namespace wonderland
