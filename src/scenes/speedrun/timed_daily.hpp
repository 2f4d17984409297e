#pragma once

#include "scenes/player_data.hpp"
#include "ui/render/canvas.hpp"

#include <string>

namespace wonderland {

/// A category's name on the screen. Records hold `Category::name`, in which the timed Daily is
/// just the Daily.
[[nodiscard]] std::string shown_name(const Category& category);

/// The date of the timed Daily that is open now.
[[nodiscard]] std::chrono::sys_days timed_daily_date();

/// How a player stands with the timed Daily.
struct TimedStreak {
    int days = 0;
    bool is_done_today = false;

    [[nodiscard]] static TimedStreak of(const PlayerData& player);

    /// A small card.
    void draw(Canvas& canvas, Rect box) const;
};

} // namespace wonderland
