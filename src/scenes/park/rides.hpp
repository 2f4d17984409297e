#pragma once

#include "games/ride.hpp"
#include "scenes/park/sketch.hpp"

namespace wonderland {

/// Stands the ride on the bottom of the box, as large as fits.
void draw_ride(Canvas& canvas, const ParkPalette& palette, Ride ride, Rect box,
               const Sketch::Look& look);

// The drawings themselves. Their sizes are in `draw_ride`'s table.
void sketch_wheel(const Sketch& pen);
void sketch_helter_skelter(const Sketch& pen);
void sketch_coaster(const Sketch& pen);
void sketch_rockets(const Sketch& pen);
void sketch_swings(const Sketch& pen);
void sketch_balloon(const Sketch& pen);
void sketch_drop_tower(const Sketch& pen);
void sketch_pirate_ship(const Sketch& pen);
void sketch_big_top(const Sketch& pen);
void sketch_castle(const Sketch& pen);
void sketch_carousel(const Sketch& pen);
void sketch_dodgems(const Sketch& pen);

/// The deck that a ride stands on.
void sketch_deck(const Sketch& pen, float half_width);
/// A head and shoulders above a seat, if the ride is running. `index` picks the clothes.
void sketch_rider(const Sketch& pen, Point seat, int index);

/// The part after the point, of a number of turns.
[[nodiscard]] inline float within_turn(float turns) {
    return turns - std::floor(turns);
}

/// Calls `draw(index, way)` for those of `count` things on a level circle that are on its near
/// half, or else its far one. `way.x` is from -1 to 1 across it, and `way.y` is 1 at the back.
void for_half_circle(int count, float turns, bool is_near, const auto& draw) {
    for (int index = 0; index < count; ++index) {
        const Point way = heading((turns + to_float(index) / to_float(count)) * full_turn);
        if ((way.y < 0) == is_near) {
            draw(index, way);
        }
    }
}

} // namespace wonderland
