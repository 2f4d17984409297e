#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction knights_tour_attraction;

} // namespace wonderland
