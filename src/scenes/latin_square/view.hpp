#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction latin_square_attraction;

} // namespace wonderland
