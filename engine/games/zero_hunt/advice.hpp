#pragma once

#include "engine/games/zero_hunt/puzzle.hpp"

#include <array>
#include <string>
#include <string_view>

namespace wonderland {

enum class ZeroTechnique {
    lone_zero,
    opposites,
    odd_sign,
    zero_inside,
    strike_pairs,
    running_total,
    line_totals,
    // For a total other than 0.
    lone_total,
    number_bond,
    largest_first,
};

/// In the order of `ZeroTechnique`.
inline constexpr std::array<std::string_view, 10> zero_techniques{
    "lone zero",     "opposites",   "odd sign out", "zero inside", "strike out pairs",
    "running total", "line totals", "lone total",   "number bond", "largest first"};

/// Leads toward one of the puzzle's rectangles by the first technique that fits it. It takes all
/// the smaller ones to have been found.
[[nodiscard]] Advice zero_advice_for(const ZeroPuzzle& puzzle, SubRect rect);

/// What to say of a rectangle that is shown outright: why it makes the total.
[[nodiscard]] std::string zero_hint_words(const ZeroBoard& board, SubRect rect);

} // namespace wonderland
