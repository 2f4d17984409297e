#pragma once

#include "engine/games/game.hpp"

#include <functional>

namespace wonderland {

/// The version of the generators that a level asks for with `generator:`, or else 1.
[[nodiscard]] int generator_of(Settings& settings);

/// Generates a puzzle from a seed. Null if it found none, which it must not report.
using Deal = std::function<std::shared_ptr<const Puzzle>(std::string_view seed)>;

/// Deals from the seed, and then from up to `tries` - 1 that follow from it, until a puzzle is
/// rated as `difficulty:` asks. If none is, it gives the nearest with a warning, or null if there
/// was none at all. For generator 1, or a level that names no difficulty, it deals once.
[[nodiscard]] std::shared_ptr<const Puzzle> deal_graded(Settings& settings, std::string_view seed,
                                                        int tries, const Deal& deal);

} // namespace wonderland
