#pragma once

#include "engine/print/paper.hpp"

#include <string>

namespace wonderland {

/// The same for two sheets that differ at most in the order of their lists.
[[nodiscard]] std::string look_of(const Sheet& sheet);

} // namespace wonderland
