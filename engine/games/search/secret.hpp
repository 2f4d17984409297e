#pragma once

#include "engine/games/search/puzzle.hpp"

namespace wonderland {

/// The board that is played. A secret that isn't spread out could be read at a glance, so its
/// symbols trade places among its own cells, in a way that adds no occurrence of any target. Every
/// move therefore comes out as it does on the written board, and records and replays hold for both.
[[nodiscard]] Board with_secret_jumbled(const SearchPuzzle& puzzle);

} // namespace wonderland
