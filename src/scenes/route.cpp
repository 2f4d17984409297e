#include "scenes/route.hpp"

#include "engine/night/level.hpp"
#include "engine/speedrun/board_code.hpp"
#include "engine/speedrun/share_code.hpp"

namespace wonderland::go {

Play Play::another() const {
    Play next = onward(make_level ? Listing{} : listing);
    next.board = Board::another;
    next.kind = kind;
    next.make_level = make_level;
    return next;
}

Play Play::same_board() const {
    Play again = *this;
    again.paused = false;
    again.board = Board::repeated;
    return again;
}

Play Play::onward(Listing next) const {
    return {.listing = std::move(next),
            .mode = mode,
            .is_from_hub = is_from_hub,
            .board = visit ? Board::written : Board::unseen,
            .visit = visit};
}

std::string Play::code() const {
    if (kind) {
        return board_code({*kind, seed});
    }
    if (mode == PlayMode::night) {
        const NightSettings night = night_settings_of(*listing.level);
        return board_code({night_kind(night.difficulty, night.is_untimed), seed});
    }
    if (mode != PlayMode::ranked || !listing.level->puzzle->is_timed()) {
        return {};
    }
    const Category level(Category::Kind::level, listing.title, {*listing.level},
                         twin ? Boards::random : Boards::casual);
    return share_code({level, seed});
}

Play free_play(const BoardKind& kind, std::string seed) {
    return {.mode = PlayMode::free,
            .board = seed.empty() ? Play::Board::unseen : Play::Board::repeated,
            .kind = kind,
            .make_level =
                [kind](std::string_view own) { return FreeBoard{kind, std::string(own)}.deal(); },
            .seed = std::move(seed)};
}

Race race_against(const std::shared_ptr<const Replay>& replay) {
    const Attempt& attempt = replay->attempt;
    return {.category = replay->course.category,
            .seed = replay->course.seed,
            .practice_from =
                attempt.marks.practice ? std::optional(attempt.first_level) : std::nullopt,
            .compare = Compare::rival,
            .rival = {replay}};
}

} // namespace wonderland::go
