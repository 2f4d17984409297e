#pragma once

#include "engine/marks/mark_table.hpp"

namespace wonderland {

/// Every question that someone reached, by `hardest_rule`. The rows must be in order of name.
[[nodiscard]] std::vector<ClassFigure> hardest_in(const MarkTable& table);

/// A board of the sums that the class found hardest. Fails if nobody was asked any.
[[nodiscard]] Result<Level> practice_level(const MarkTable& table);

} // namespace wonderland
