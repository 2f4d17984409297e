#pragma once

#include "engine/games/color_drop/solver.hpp"
#include "engine/games/game.hpp"

#include <array>
#include <string>
#include <string_view>

namespace wonderland {

enum class DropTechnique { third_tile, long_run, slide, double_run, chain };

/// In the order of `DropTechnique`.
inline constexpr std::array<std::string_view, 5> drop_techniques{"third tile", "long run", "slide",
                                                                 "double run", "chain"};

/// The two steps that lead to a hint, in the position that it was found for.
[[nodiscard]] Advice drop_advice_for(const DropHint& hint, const DropTask& task);

/// What to say when the hint itself is shown.
[[nodiscard]] std::string drop_hint_words(const DropHint& hint, const DropBoard& board);

} // namespace wonderland
