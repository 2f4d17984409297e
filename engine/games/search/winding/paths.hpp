#pragma once

#include "engine/base/random.hpp"
#include "engine/games/search/shape.hpp"
#include "engine/search/winding.hpp"

#include <optional>
#include <span>

/// Random paths over a shape. What a seed gives here is a stored format.

namespace wonderland {

/// A path of free cells that bends, if it has three or more. Takes its cells out of `free`.
[[nodiscard]] std::optional<WindingPath> wander(Mask& free, int length, Random& random);

/// A path of each length, which together cover every cell. The lengths must add up to that.
[[nodiscard]] std::optional<std::vector<WindingPath>>
tile_with_paths(const Mask& mask, std::span<const int> lengths, Random& random);

} // namespace wonderland
