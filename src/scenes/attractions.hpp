#pragma once

#include "scenes/play/game_view.hpp"
#include "scenes/workshop/game_editor.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace wonderland {

enum class Tutorial { off, on };

/// How a game appears in the park.
struct Attraction {
    const Game* game = nullptr;
    Accent accent = Accent::pink;
    std::string_view sign; ///< The tiles on its booth, with spaces between them.
    std::string_view blurb;
    /// The state must be this game's, and outlive the view.
    std::unique_ptr<GameView> (*make_view)(const GameState& state, Tutorial tutorial) = nullptr;
    std::unique_ptr<GameEditor> (*make_editor)(Manuscript& manuscript) = make_preview;
};

[[nodiscard]] std::span<const Attraction* const> all_attractions();

/// Every game has one.
[[nodiscard]] const Attraction& attraction_of(const Game& game);

} // namespace wonderland
