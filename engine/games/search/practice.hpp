#pragma once

#include "engine/games/game.hpp"
#include "engine/sums/choices.hpp"

#include <array>
#include <string>
#include <string_view>

/// Levels that are made up on request: drills, and what free play can choose.

namespace wonderland {

/// The `Game::drill` of either search, for a direction or a technique.
[[nodiscard]] std::string drill_search(const Game& game, std::string_view topic,
                                       std::string_view seed);

inline constexpr auto search_kinds = std::to_array<DealChoice>(
    {{"Straight", "winding: no"}, {"Winding", "winding: yes"}, {"Riddles", "riddles: yes"}});
inline constexpr auto search_sizes = std::to_array<DealChoice>(
    {{"8×8", "size: 8"}, {"10×10", "size: 10"}, {"14×14", "size: 14"}, {"20×20", "size: 20"}});
inline constexpr auto search_shapes = std::to_array<DealChoice>(
    {{"Circle", "shape: circle"}, {"Heart", "shape: heart"}, {"Cross", "shape: cross"}});
inline constexpr auto search_twists = std::to_array<DealChoice>(
    {{"Swap Around", "swap-around: yes"}, {"Spot", "spot: yes"}, {"Flash", "flash: 2"}});

inline constexpr auto numbers_search_options = std::to_array<DealOption>({{"Kind", search_kinds},
                                                                          {"Size", search_sizes},
                                                                          {"Shape", search_shapes},
                                                                          {"Twist", search_twists},
                                                                          sums_option});
inline constexpr auto word_search_options =
    std::to_array<DealOption>({{"Kind", std::span(search_kinds).first(2)},
                               {"Size", search_sizes},
                               {"Shape", search_shapes},
                               {"Twist", search_twists}});

} // namespace wonderland
