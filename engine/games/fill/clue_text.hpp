#pragma once

#include "engine/base/result.hpp"
#include "engine/games/fill/clues.hpp"

namespace wonderland {

/// `r1c1 < r1c2`, on a board that has the `earlier` signs.
[[nodiscard]] Result<FillSign> read_fill_sign(std::string_view text, Size size,
                                              const std::vector<FillSign>& earlier = {});
[[nodiscard]] std::string fill_sign_text(FillSign sign);

/// Of a cage or a region. From 1: a to z, and then aa.
[[nodiscard]] std::string fill_part_name(int number);

} // namespace wonderland
