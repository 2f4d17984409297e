#pragma once

#include "engine/games/game.hpp"

namespace wonderland {

inline constexpr Feat triple_chain_feat{"triple-chain", "Chain Reaction",
                                        "Set off a chain of three in Color Drop."};

} // namespace wonderland
