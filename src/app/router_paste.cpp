// The router's part for pasted text.

#include "app/router.hpp"
#include "engine/base/text.hpp"
#include "engine/games/registry.hpp"
#include "engine/speedrun/board_code.hpp"
#include "files/categories.hpp"
#include "files/scratch.hpp"
#include "scenes/night/scenes.hpp"
#include "scenes/night/status.hpp"
#include "scenes/speedrun/sharing.hpp"

namespace wonderland {

Result<Route> Router::route_for_text(std::string_view pasted) {
    const auto lines = split(pasted, "\r\n");
    if (!lines.empty() && ascii_lower(trim(lines.front())).starts_with("ww-")) {
        return route_for_code(pasted);
    }
    auto route = write_scratch_file("Pasted", ".txt", pasted).and_then([&](const auto& file) {
        return route_for(file);
    });
    // A longer text may be a level with a fault, whose own screen gives the place.
    if (const auto* play = route ? std::get_if<go::Play>(&*route) : nullptr;
        play != nullptr && !play->listing.level && play->listing.bare_list.empty() &&
        lines.size() < 2) {
        return failure("That text is no link, code, level or list.");
    }
    return route;
}

Result<Route> Router::route_for_code(std::string_view code) {
    const auto board = read_board_code(code);
    if (!board && !player_) {
        return failure("Sign in first, and then paste that code.");
    }
    if (!board) {
        catalog_.refresh();
        return race_of_code(code, list_categories(catalog_, shipped_levels_)).map([](auto race) {
            return Route{std::move(race)};
        });
    }
    if (!player_) { // As a link, it needs no ticket.
        return write_link({Shared::Kind::board, board_code(*board)}).map([](std::string link) {
            return Route{go::Link{std::move(link)}};
        });
    }
    if (board->kind.game != &night_game) {
        return go::free_play(board->kind, board->seed);
    }
    // Only the Night's own form may give up the one that is waiting.
    if (night_under_way(bookmarks())) {
        return tl::unexpected(where_to_paste(board->kind));
    }
    return night_play(board->kind, board->seed);
}

} // namespace wonderland
