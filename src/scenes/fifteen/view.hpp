#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction fifteen_attraction;

} // namespace wonderland
