#pragma once

#include "engine/level/level.hpp"

#include <array>

/// Which puzzles the casual Daily has on a date. Players compare and store their results by date
/// alone, so the boards of every date are a stored format.

namespace wonderland {

inline constexpr int daily_puzzles = 4;

/// One puzzle of a page, before it is dealt.
struct DailyPuzzle {
    std::chrono::sys_days day;
    int number = 1; ///< Its place on the page, from 1.
    const Game* game = nullptr;
    std::string_view kind; ///< "Cages".
    Difficulty difficulty = Difficulty::easy;
    std::string settings; ///< Lines of a level.

    /// A level that is rated `difficulty`, and can be printed. Its gold time is its par.
    [[nodiscard]] Result<Level> deal() const;
};

/// A search first and a logic puzzle last, with the harder ones later. It deals nothing.
[[nodiscard]] std::array<DailyPuzzle, daily_puzzles> daily_page(std::chrono::sys_days day);

/// All of them, dealt.
[[nodiscard]] Result<std::vector<Level>> deal_daily_page(std::chrono::sys_days day);

} // namespace wonderland
