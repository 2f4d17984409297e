#pragma once

#include "engine/games/fifteen/strategy.hpp"
#include "engine/games/game.hpp"

#include <array>
#include <string_view>

/// The names of the ideas behind good moves. They grade the puzzles and word the hints.

namespace wonderland {

/// The easiest first. A threat is a line that the mover's next number but one would win.
enum class FifteenTechnique {
    open_line,      ///< Makes 15 now.
    block,          ///< Spoils a line that the opponent is about to win.
    safe_move,      ///< Holds the draw.
    double_threat,  ///< Leaves threats that no one reply spoils.
    poisoned_block, ///< Leaves a threat that can be spoiled only by making another.
    squeeze,        ///< Leaves no threat, but every reply makes one.
    long_trap,      ///< Wins in three.
};

inline constexpr std::array<std::string_view, 7> fifteen_technique_names{
    "open line", "block", "safe move", "double threat", "poisoned block", "squeeze", "long trap"};

[[nodiscard]] constexpr std::string_view name_of(FifteenTechnique technique) {
    return fifteen_technique_names[static_cast<std::size_t>(technique)];
}

/// The easiest technique that finds this move, which must be a perfect one.
[[nodiscard]] FifteenTechnique fifteen_technique_of(const FifteenPosition& position, Cell move);

/// The first two steps of a hint that leads to `fifteen_advice`'s move.
[[nodiscard]] Advice fifteen_nudges(const FifteenPosition& position);

} // namespace wonderland
