#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction zero_hunt_attraction;

} // namespace wonderland
