#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction color_drop_attraction;

} // namespace wonderland
