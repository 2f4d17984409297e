#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction four_colors_attraction;

} // namespace wonderland
