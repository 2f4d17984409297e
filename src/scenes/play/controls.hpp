#pragma once

#include "engine/run/playthrough.hpp"
#include "scenes/play/game_view.hpp"

#include <optional>
#include <vector>

namespace wonderland {

/// What an input does to a play that isn't over: pause, resume, hint, undo, redo or a move.
[[nodiscard]] std::optional<Act> act_of(const Input& input, const Playthrough& play,
                                        GameView& view);

/// The keys for the same, and for restarting.
[[nodiscard]] std::vector<KeyHint> controls_of(const Playthrough& play, const GameView& view);

} // namespace wonderland
