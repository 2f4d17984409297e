#pragma once

#include "engine/search/matcher.hpp"

#include <optional>
#include <span>
#include <vector>

namespace wonderland {

/// For each target, another that it lies inside, forward or reversed. Of two that are the same
/// or each other's reverse, the later lies inside the earlier. `matcher` is the targets' own.
[[nodiscard]] std::vector<std::optional<int>> find_hosts(std::span<const Series> targets,
                                                         const Matcher& matcher);

} // namespace wonderland
