#pragma once

#include "scenes/attractions.hpp"

namespace wonderland {

extern const Attraction numbers_search_attraction;
extern const Attraction word_search_attraction;

} // namespace wonderland
