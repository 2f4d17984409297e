#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction rush_attraction;

} // namespace wonderland
