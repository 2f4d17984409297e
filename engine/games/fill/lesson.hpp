#pragma once

#include "engine/games/fill/values.hpp"
#include "engine/games/game.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// One piece of reasoning, with the cells that show it.
struct FillStep {
    std::string_view technique; ///< "hidden single". A literal.
    int rung = 0;               ///< The technique's place on its game's ladder.
    std::string reason;
    /// What it concludes. A value of 0 says to erase the cell. Nothing if it only rules out.
    std::optional<FillNote> entry;

    std::vector<Cell> area;         ///< Where to look.
    std::vector<Cell> evidence;     ///< The cells that make the reason.
    std::vector<FillNote> kept;     ///< The options that make it.
    std::vector<FillNote> struck;   ///< The options that it rules out.
    std::vector<FillNote> premises; ///< The options that must be gone for it to hold.
    Advice advice;                  ///< Leads to it, without its conclusion.
};

/// Steps that lead to one entry, which the last of them makes.
using FillLesson = std::vector<FillStep>;

/// Whether one of the steps rules out one of these options.
[[nodiscard]] bool fill_strikes_any(const FillLesson& steps, const std::vector<FillNote>& notes);

/// Without the steps that no later one rests on.
[[nodiscard]] FillLesson fill_pruned(FillLesson lesson);

/// A lesson as one step: its entry, with all that is ruled out on the way there, and the advice of
/// its hardest step.
[[nodiscard]] FillStep fill_in_one_step(const FillLesson& lesson);

} // namespace wonderland
