#pragma once

#include "engine/rewards/rewards.hpp"
#include "ui/render/canvas.hpp"

/// The parts of the Prizes screen and the finales that only draw.

namespace wonderland {

/// A star, and a text beside it, in the middle of the box.
void draw_star_count(Canvas& canvas, Rect box, std::string_view count, float size);

/// A scrap of board in this skin.
void draw_skin_sample(Canvas& canvas, Rect box, int skin, bool has_numbers);
/// The trail in an arc across the box. `phase`, from 0 to 1, makes it ripple.
void draw_trail_sample(Canvas& canvas, Rect box, int trail, int sparks, float phase = 0);

/// The way to the ending, with the prizes along it.
void draw_road_to_ending(Canvas& canvas, Rect box, int stars);

void draw_achievement(Canvas& canvas, Rect box, const Achievement& achievement, bool focused);

/// How each mode earns stars.
void draw_star_rules(Canvas& canvas, Rect box);
/// How many each place has.
void draw_star_places(Canvas& canvas, Rect box, const Stars& stars);

/// Shells that rise from the bottom of the box and burst in it, one after another.
void draw_rockets(Canvas& canvas, Rect sky, Millis elapsed);

} // namespace wonderland
