#pragma once

#include "engine/games/registry.hpp"
#include "games/game_editor.hpp"
#include "games/game_view.hpp"
#include "games/ride.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace wonderland {

/// Whom a view is for.
enum class Audience {
    player,
    runner,    ///< Is in a speedrun, and so gets none of the aids of casual play.
    learner,   ///< Is shown the first move.
    spectator, ///< Makes no moves, so has no cursor.
};

/// How a game appears in the park.
struct Attraction {
    const Game* game = nullptr;
    Accent accent = Accent::pink;
    Ride ride = Ride::big_top;
    std::string_view sign; ///< The tiles on its booth, with spaces between them.
    std::string_view blurb;
    /// The rules in a sentence or two. The host tells them on a first play, and so does a pause.
    std::string_view how_to_play;
    /// The state must be this game's, and outlive the view.
    std::unique_ptr<GameView> (*make_view)(const GameState& state, Audience role) = nullptr;
    std::unique_ptr<GameEditor> (*make_editor)(EditedLevel& edited) = make_preview;
    /// What its booth says if it has no levels to count: "2 to 6 players".
    std::string_view motto;
};

#define WONDERLAND_DECLARE(name) extern const Attraction name##_attraction;
WONDERLAND_GAMES(WONDERLAND_DECLARE)
#undef WONDERLAND_DECLARE

[[nodiscard]] std::span<const Attraction* const> all_attractions();

/// Every game has one.
[[nodiscard]] const Attraction& attraction_of(const Game& game);

} // namespace wonderland
