#pragma once

#include "games/fill/look.hpp"
#include "games/registry.hpp"

#include <memory>

namespace wonderland {

/// The view of Four Colors or of Latin Square. The look must outlive it.
[[nodiscard]] std::unique_ptr<GameView> make_fill_view(const GameState& state, Audience role,
                                                       const FillLook& look);

} // namespace wonderland
