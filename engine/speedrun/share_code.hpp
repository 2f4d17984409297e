#pragma once

#include "engine/speedrun/category.hpp"

#include <span>
#include <string>
#include <string_view>

namespace wonderland {

/// A short code that gives a friend the same boards: `ww-TAG-CHECK`, with the seed or the Daily's
/// date before the check where there is one.
[[nodiscard]] std::string share_code(const Course& course);

/// The course of a pasted code. `installed` needs each category once, with any kind of boards.
[[nodiscard]] Result<Course> read_share_code(std::string_view code,
                                             std::span<const Category> installed);

} // namespace wonderland
