#pragma once

#include "engine/games/game.hpp"

#include <array>

/// What the rewards need to know of particular games.

namespace wonderland {

inline constexpr Feat top_combo_feat{"top-combo", "Full Tilt", "Build a combo up to ×8 in Rush."};
inline constexpr Feat triple_chain_feat{"triple-chain", "Chain Reaction",
                                        "Set off a chain of three in Color Drop."};
inline constexpr Feat champion_held_feat{"champion-held", "Immovable Object",
                                         "Hold the Champion of Fifteen to a draw."};
inline constexpr Feat long_trail_feat{"long-trail", "Elephant's Memory",
                                      "Remember a trail of nine in Memory Trail."};
inline constexpr int long_trail_stones = 9;

/// The feat that a player's bests on a level prove, whenever they were set. Null if there is none.
[[nodiscard]] const Feat* feat_proven(const Game& game, const Puzzle& puzzle, bool is_cleared,
                                      int best_score);

/// The rising scores that each earn a star on one of the game's endless levels.
[[nodiscard]] std::array<int, 3> star_scores(const Game& game);

} // namespace wonderland
