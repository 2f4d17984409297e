#include "games/game_view.hpp"

#include "engine/format/limits.hpp"

namespace wonderland {

std::vector<Point> GameView::pointer_path(std::string_view move) const {
    std::vector<Point> path;
    const auto parsed = BoardMove::parse(move, {limits::screen_side, limits::screen_side});
    for (const Cell cell : parsed.value_or(BoardMove{}).cells) {
        if (const auto place = place_of(cell)) {
            path.push_back(place->center());
        }
    }
    return path;
}

} // namespace wonderland
