#pragma once

#include "scenes/park/sketch.hpp"

#include <vector>

namespace wonderland {

/// Where the land lies, and what it shows of a player's progress.
struct Landscape {
    /// A ride on the far shore, which throws its light on the lake.
    struct FarRide {
        float x = 0;
        Accent accent = Accent::pink;
        float light = 0;
    };

    float sky_from = 0;   ///< Above this there is writing, so the sky is left empty.
    float far_shore = 0;  ///< The ground of the back row of rides.
    float near_shore = 0; ///< That of the front row.
    Rect gate;
    std::vector<FarRide> far_rides;
    std::vector<float> lamps; ///< How far across each stands, on the near shore.
    int fireworks = 0;        ///< One for each Night won.
};

/// The sky, the hills, the lake and its shores. It hides all that was drawn before it.
void draw_landscape(Canvas& canvas, const ParkPalette& palette, const Landscape& land,
                    RideMotion motion);

} // namespace wonderland
