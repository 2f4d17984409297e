#pragma once

#include "engine/marks/mark_table.hpp"

#include <string>

/// A table of marks for other programs, and for a terminal.

namespace wonderland {

/// A row for each result: its totals, then each level, then each question.
[[nodiscard]] std::string marks_csv(const MarkTable& table);

/// On one line.
[[nodiscard]] std::string marks_json(const MarkTable& table);

[[nodiscard]] std::string marks_text(const MarkTable& table);

} // namespace wonderland
