#include "scenes/links/visit.hpp"

#include "engine/base/unicode.hpp"
#include "engine/games/registry.hpp"
#include "files/own_packs.hpp"
#include "scenes/night/scenes.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int longest_kept_title = 100;

} // namespace

Route LinkVisit::start(int level) {
    if (race) {
        return *race;
    }
    if (replay && replay->course.legs.front().level.puzzle->is_timed()) {
        return go::race_against(replay);
    }
    go::Play play;
    if (replay) { // A score or a match has no splits to race, so it is only the same board.
        const Leg& leg = replay->course.legs.front();
        play = {.listing = list_level(leg.level),
                .mode = leg.level.game == &night_game ? PlayMode::night : PlayMode::ranked,
                .board = go::Play::Board::repeated,
                .seed = leg.seed};
    } else if (board) {
        play = board->kind.game == &night_game ? night_play(board->kind, board->seed)
                                               : go::free_play(board->kind, board->seed);
    } else {
        play = {.listing = levels[level], .board = go::Play::Board::written};
    }
    play.visit = shared_from_this();
    return play;
}

std::optional<Listing> LinkVisit::after(const Listing& played) const {
    // By address, since a pack may have the same puzzle twice.
    const auto found = std::ranges::find(levels, played.level->puzzle,
                                         [](const Listing& each) { return each.level->puzzle; });
    return levels.end() - found > 1 ? std::optional(found[1]) : std::nullopt;
}

bool LinkVisit::has_new_levels(const Catalog& catalog) const {
    return std::ranges::any_of(levels, [&](const Listing& listing) {
        return std::ranges::none_of(catalog.packs_of(*listing.level->game),
                                    [&](const PackListing* pack) {
                                        return std::ranges::count(pack->levels, listing.content_id,
                                                                  &Listing::content_id) > 0;
                                    });
    });
}

Result<std::string> LinkVisit::keep_levels(const Drafts& drafts) const {
    // One level goes where the workshop would put it.
    Result<std::filesystem::path> folder;
    if (levels.size() > 1) {
        folder = OwnPacks(drafts).make(shortened(title, longest_kept_title));
    }
    for (const Listing& listing : levels) {
        folder = folder.and_then([&](const std::filesystem::path& pack) {
            Work work{write_level(*listing.level)};
            return drafts.save(work, pack).map([&] { return work.file.parent_path(); });
        });
    }
    return folder.map([](const std::filesystem::path& pack) { return load_pack(pack).info.title; });
}

} // namespace wonderland
