#pragma once

#include "ui/render/theme.hpp"

namespace wonderland {

/// The colors of the hub's picture, all mixed from a theme's.
struct ParkPalette {
    bool is_day = false;
    bool is_plain = false; ///< The theme wants no scenery.
    Color afterglow;       ///< The sky just above the horizon's.
    Color horizon;
    Color far_hills;
    Color near_hills;
    Color trees;
    Color water;
    Color lawn;
    Color path;
    Color twilight; ///< The light that falls on an unlit ride.
    Color steel;    ///< Frames and wires.
    Color lamp;

    [[nodiscard]] static ParkPalette of(const Theme& theme);
};

} // namespace wonderland
