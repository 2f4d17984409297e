#include "scenes/play/screen_limit.hpp"

#include "engine/games/search/puzzle.hpp"
#include "ui/board_view.hpp"

namespace wonderland {

Listing within_screen_limit(Listing listing) {
    // Every other game has a lower limit of its own.
    const auto* search =
        listing.level ? dynamic_cast<const SearchPuzzle*>(listing.level->puzzle.get()) : nullptr;
    if (search != nullptr && !BoardFrame::can_show(search->board.size())) {
        listing.error =
            fmt::format("This board is {0}×{1}, and the screen shows up to {2}×{2}. Make it "
                        "smaller to play it here. 'wonderland solve' takes it as it is.",
                        search->board.rows(), search->board.cols(), BoardFrame::largest_side);
        listing.level.reset();
    }
    return listing;
}

} // namespace wonderland
