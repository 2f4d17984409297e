#include "scenes/shares.hpp"

#include "engine/level/screen_limit.hpp"
#include "engine/share/levels.hpp"

#include <memory>
#include <utility>

namespace wonderland {

go::Share share_of(const Level& level) {
    return {.title = level.title.empty() ? std::string(level.game->name) : level.title,
            .shared = fit_screen(level) ? share_levels({.levels = {level}}) : Shared{},
            .subject = "The level"};
}

go::Share share_of(std::string title, std::span<const Listing> pack) {
    SharedLevels playable{title};
    for (const Listing& listing : pack) {
        if (listing.level && fit_screen(*listing.level)) {
            playable.levels.push_back(*listing.level);
        }
    }
    return {.title = std::move(title),
            .shared = playable.levels.empty() ? Shared{} : share_levels(playable),
            .subject = "The pack",
            .left_out = count_of(pack) - count_of(playable.levels)};
}

go::Share share_of(const Replay& replay) {
    return {.title = replay.course.category.title(),
            .shared = {Shared::Kind::replay, write_replay(replay)},
            .subject = "The replay"};
}

bool can_share(const go::Play& play) {
    return is_saved(play.mode) && play.mode != PlayMode::daily;
}

go::Share share_of(const go::Play& play) {
    if (!play.kind && play.mode != PlayMode::night) {
        return share_of(play.level());
    }
    return {.title = play.level().title,
            .shared = {Shared::Kind::board, play.code()},
            .subject = play.kind ? "The board" : "The Night"};
}

go::Share share_of(const go::Results& results) {
    go::Share board = share_of(results.play);
    const PlayResult& result = results.result;
    if (result.play && !result.relaxed && !result.resumed) {
        if (const auto replay = replay_of(*result.play, "")) {
            board.other = std::make_shared<const go::Share>(share_of(*replay));
        }
    }
    return board;
}

} // namespace wonderland
