#pragma once

#include "engine/run/playthrough.hpp"

namespace wonderland {

/// Plays the level perfectly, through the same moves as a player, and gives the finished play.
/// An endless level passes by surviving a few hundred moves.
[[nodiscard]] Result<Playthrough> prove_winnable(const Level& level, std::string seed = {});

} // namespace wonderland
