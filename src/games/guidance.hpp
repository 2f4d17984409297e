#pragma once

#include "engine/games/move.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace wonderland {

/// What a view can add to the way that the host receives and teaches a player.
class Guidance {
public:
    virtual ~Guidance() = default;

    /// The name of whoever is signed in, before `GameView::recall`.
    virtual void meet(std::string_view /*player*/) {}
    /// The rules of this board that the attraction's `how_to_play` leaves out.
    [[nodiscard]] virtual std::string board_rules() const { return {}; }
    /// Whether a tutorial is showing the next move, so that a hint has nothing to add.
    [[nodiscard]] virtual bool is_showing_the_move() const { return false; }
    /// The move that keeps a game's own countdown from running out while a hint is read.
    [[nodiscard]] virtual std::optional<Move> time_to_read() const { return std::nullopt; }
};

} // namespace wonderland
