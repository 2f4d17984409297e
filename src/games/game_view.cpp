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

std::string GameView::describe_move(std::string_view /*move*/, const Outcome& outcome) const {
    switch (outcome.events.empty() ? Event::Kind::moved : outcome.events.front().kind) {
    case Event::Kind::found:
        return "Right";
    case Event::Kind::missed:
        return "Miss";
    case Event::Kind::repeated:
        return "Already found";
    default:
        return {};
    }
}

} // namespace wonderland
