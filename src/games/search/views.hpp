#pragma once

#include "engine/games/search/state.hpp"
#include "engine/games/search/winding/state.hpp"
#include "games/registry.hpp"

#include <memory>

namespace wonderland {

[[nodiscard]] std::unique_ptr<GameView> make_straight_view(const SearchState& state,
                                                           Audience audience);

[[nodiscard]] std::unique_ptr<GameView> make_winding_view(const WindingState& state,
                                                          Audience audience);

} // namespace wonderland
