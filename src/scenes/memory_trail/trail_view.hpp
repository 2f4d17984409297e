#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction memory_trail_attraction;

} // namespace wonderland
