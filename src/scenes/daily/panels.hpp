#pragma once

#include "engine/daily/streak.hpp"
#include "ui/widgets/host.hpp"

#include <string>

/// The parts of the Daily's page that take no input.

namespace wonderland {

void draw_streak(Canvas& canvas, Rect box, const DailyStreak& streak);

/// The host, with her words beside her.
void draw_guide(Canvas& canvas, Rect box, Mood mood, std::string_view words);

/// On paper, just as they are copied.
void draw_shared_lines(Canvas& canvas, Rect box, std::span<const std::string> lines);

} // namespace wonderland
