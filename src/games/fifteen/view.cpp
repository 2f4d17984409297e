#include "games/fifteen/editor.hpp"
#include "games/fifteen/match_view.hpp"
#include "games/fifteen/problem_view.hpp"

namespace wonderland {
namespace {

std::unique_ptr<GameView> make_fifteen_view(const GameState& state, Audience audience) {
    if (const auto* match = dynamic_cast<const FifteenState*>(&state)) {
        return std::make_unique<FifteenMatchView>(*match, audience);
    }
    return std::make_unique<FifteenProblemView>(dynamic_cast<const FifteenProblemState&>(state),
                                                audience);
}

} // namespace

const Attraction fifteen_attraction{
    .game = &fifteen,
    .accent = Accent::lime,
    .ride = Ride::pirate_ship,
    .sign = "1 5 9",
    .blurb = "Duels, and puzzles to win",
    .how_to_play = "Take turns to place 1 to 9, in order. Make a row, column or diagonal add up to "
                   "15 to win; zeros count.",
    .make_view = make_fifteen_view,
    .make_editor = grid_editor<describe_fifteen>,
    .motto = "1 or 2 players",
};

} // namespace wonderland
