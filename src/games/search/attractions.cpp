#include "games/search/search_editor.hpp"
#include "games/search/views.hpp"

namespace wonderland {
namespace {

std::unique_ptr<GameView> make_search_view(const GameState& state, Audience audience) {
    const auto* winding = dynamic_cast<const WindingState*>(&state);
    return winding != nullptr
               ? make_winding_view(*winding, audience)
               : make_straight_view(dynamic_cast<const SearchState&>(state), audience);
}

} // namespace

const Attraction numbers_search_attraction{
    .game = &numbers_search,
    .accent = Accent::pink,
    .ride = Ride::wheel,
    .sign = "8 7 3 3 5",
    .blurb = "Drag across the hidden numbers",
    .how_to_play = "Each listed number hides in a straight line, unless the list says Bends. Drag "
                   "from one end of it to the other, or pick it if it is one cell.",
    .make_view = make_search_view,
    .make_editor = make_search_editor,
};
const Attraction word_search_game_attraction{
    .game = &word_search_game,
    .accent = Accent::violet,
    .ride = Ride::swings,
    .sign = "W O R D",
    .blurb = "The same hunt, with letters",
    .how_to_play = "Each listed word hides in a straight line, unless the list says Bends. Drag "
                   "from one end of it to the other.",
    .make_view = make_search_view,
    .make_editor = make_search_editor,
};

} // namespace wonderland
