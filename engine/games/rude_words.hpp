#pragma once

#include "engine/search/board.hpp"

#include <vector>

namespace wonderland {

/// English words that a board of letters must not spell by chance, less any that `allowed` holds
/// either way round. Generated boards depend on this list, so it is part of the generator's
/// version.
[[nodiscard]] std::vector<Series> rude_words(const Series& allowed);

} // namespace wonderland
