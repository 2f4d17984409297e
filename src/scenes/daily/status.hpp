#pragma once

#include "store/progress.hpp"

namespace wonderland {

/// How a player stands with the casual Daily, by their own calendar.
struct DailyStatus {
    int solved = 0; ///< Of today's puzzles.
    int puzzles = 4;
    int streak = 0;
    int best_streak = 0;
    int days_done = 0; ///< In all, whenever they were played.
};

[[nodiscard]] DailyStatus daily_status(const Progress& progress);

} // namespace wonderland
