#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction category_clash_attraction;

} // namespace wonderland
