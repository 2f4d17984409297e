// The router's part for a play: which board it gets, and what is saved of it.

#include "app/router.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/night/level.hpp"
#include "engine/player/facts.hpp"
#include "engine/speedrun/board_code.hpp"
#include "platform/exchange.hpp"
#include "platform/local_time.hpp"
#include "scenes/challenge/scenes.hpp"
#include "scenes/daily/scenes.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/night/scenes.hpp"
#include "scenes/overlay.hpp"
#include "scenes/rewards/pack_progress.hpp"
#include "scenes/workshop/scenes.hpp"

namespace wonderland {
namespace {

using WhichBoard = go::Play::Board;

go::Play with_level_made(go::Play request) {
    const auto level = request.make_level(request.seed);
    request.listing = level ? list_level(*level) : Listing{.error = level.error()};
    if (request.kind) {
        request.listing.content_id = request.kind->id();
    }
    return request;
}

go::Play with_twin(go::Play request) {
    request.twin = request.listing.level->twin(leg_seed(request.seed));
    if (request.twin->puzzle == request.listing.level->puzzle) {
        request.board = WhichBoard::repeated; // It has no twin.
    }
    return request;
}

} // namespace

std::optional<Bookmark> Router::bookmark_for(const go::Play& request) const {
    if (request.mode == PlayMode::daily && !bookmarks().empty()) {
        return Bookmark(daily_bookmarks(bookmarks()), request.listing.content_id);
    }
    // A link's Night must not take the place of one that is waiting.
    return (request.mode == PlayMode::ranked ||
            (request.mode == PlayMode::night && !request.visit)) &&
                   !bookmarks().empty()
               ? std::make_optional<Bookmark>(bookmarks(), request.listing.content_id)
               : std::nullopt;
}

/// A medal is for a board that is new to the player, so one that they have seen gives way to a
/// twin.
void Router::choose_board(go::Play& request) {
    const auto start = [&](go::Play (*deal)(go::Play)) {
        request.dealing = std::make_shared<Task<go::Play>>(
            Task<go::Play>::of(jobs_, std::bind_front(deal, request)));
    };
    request.seed = request.seed.empty() ? draw_seed_() : request.seed;
    const auto& level = request.listing.level;
    if (!level && request.make_level) {
        start(with_level_made);
        return;
    }
    if (!level || !level->puzzle->is_timed() || !fit_screen(*level) || !is_saved(request.mode) ||
        request.make_level || request.board == WhichBoard::repeated) {
        return;
    }
    auto bookmark = bookmark_for(request);
    if (const auto place = bookmark ? bookmark->place() : std::nullopt;
        place && (request.board != WhichBoard::written || !place->twin_seed)) {
        request.board = WhichBoard::repeated;
        request.seed = place->twin_seed.value_or(request.seed);
        if (place->twin_seed) {
            start(with_twin);
        }
        return;
    }
    const bool was_seen = request.board == WhichBoard::another ||
                          (bookmark && bookmark->was_seen()) ||
                          player_data().progress().record(request.listing.content_id).is_cleared();
    if (was_seen && request.board == WhichBoard::written) {
        request.board = WhichBoard::repeated;
    } else if (was_seen) {
        start(with_twin);
    }
}

namespace {

ScenePtr tell_of_no_board(const std::string& why) {
    return dialog("No board was found", [why](Form& form) {
        form.text(why, Tone::bad);
        return form.button("Close", Emphasis::primary) ? pop() : Transition{};
    });
}

void refuse_if_too_large(Listing& listing) {
    if (const auto fit = listing.level ? fit_screen(*listing.level) : Result<void>{}; !fit) {
        listing.error =
            fmt::format("This board {}. Make it smaller to play it here.{}", fit.error(),
                        can_reach_files() ? " 'wonderland solve' takes it as it is." : "");
        listing.level.reset();
    }
}

} // namespace

ScenePtr Router::play(go::Play request, Instant now) {
    if (request.mode == PlayMode::challenge) {
        return challenge_level_scene(std::move(request.challenge), now);
    }
    if (request.mode == PlayMode::ranked && !request.visit) {
        latest_level_ = request.listing.path;
        if (const auto& level = request.listing.level) {
            preferences_.notes[last_level_key(*level->game)] = request.listing.content_id;
        }
    }
    if (request.make_level && !request.listing.level) {
        return tell_of_no_board(request.listing.error);
    }
    if (!request.listing.bare_list.empty()) {
        return list_prompt(request);
    }
    Listing& listing = request.listing;
    refuse_if_too_large(listing);
    if (!listing.level) {
        return broken_level_scene(std::move(request));
    }
    PlaySetup setup{.seed = request.twin ? leg_seed(request.seed) : request.seed};
    if (!is_saved(request.mode)) {
        setup.record_finish = [this](const Playthrough& play, const PlayResult& result) {
            if ((result.finish.cleared || play.level().puzzle->is_endless()) && on_cleared_) {
                on_cleared_(play);
            }
        };
        return play_scene(std::move(request), std::move(setup), now);
    }

    setup.record = player_data().progress().record(listing.content_id);
    setup.is_newcomer = !player_data().progress().has_played(listing.level->game->id);
    setup.player = player_data().name();
    setup.relaxed = preferences_.relaxed;
    setup.notes = player_ ? &preferences_.notes : nullptr;
    setup.bookmark = bookmark_for(request);
    if (setup.bookmark && request.twin) {
        setup.bookmark->set_place({request.seed});
    } else if (setup.bookmark && request.mode != PlayMode::daily) {
        setup.bookmark->note_seen();
        if (setup.bookmark->place().value_or(Bookmark::Place{}).twin_seed) {
            setup.bookmark.reset(); // Practice on the written board leaves that play as it is.
        }
    }
    setup.record_finish = std::bind_front(&Router::save_play, this, request);
    return play_scene(std::move(request), std::move(setup), now);
}

void Router::save_play(const go::Play& request, const Playthrough& play, const PlayResult& result) {
    // By the listed level, since the play may be of a twin.
    const Level& level = *request.listing.level;
    StoredPlay stored = StoredPlay::of(level, result.finish, wall_time_now());
    stored.ranked = result.is_ranked();
    stored.tags = final_daily_tags(request.tags, local_time(stored.finished), result.relaxed);
    for (const std::string_view feat : play.state().feats()) {
        stored.tags.push_back(fmt::format("feat {}", feat));
    }
    if (request.mode == PlayMode::night) {
        stored.tags.push_back(
            fmt::format("{}{}", night_tag, name_of(level.puzzle->rating().difficulty)));
    }
    if (request.mode == PlayMode::drill) {
        stored.tags.push_back(fmt::format("drill {}", level.game->id));
    }
    if (request.kind) {
        stored.tags.push_back("free " + request.kind->text());
        stored.level = request.listing.content_id;
        stored.medals = {}; // Each board has its own times, and a kind keeps no medal.
    }
    // The time of working a sum out says nothing of the way that its answer runs.
    // A tutorial gives its first answer away, and its reading would count as slowness.
    if (std::ranges::count(play.history(), Act::Kind::read, &Act::kind) == 0) {
        stored.tries = fact_tries_of(play.state());
    }
    if (stored.tries.empty()) {
        for (const Try& tried : play.tries()) {
            stored.tries.push_back({std::string(tried.topic), tried.hit, tried.time});
        }
    } else {
        stored.tags.emplace_back(sums_tag);
    }
    for (const std::string_view technique : play.techniques_told()) {
        stored.tries.push_back({std::string(hint_topic).append(technique)});
    }
    if (level.puzzle->is_endless() && !request.kind && result.is_ranked() &&
        !result.finish.assisted) {
        stored.replay = replay_of(play, player_data().name()).map(write_replay).value_or("");
    }
    player_data().save({.plays = {std::move(stored)}});
}

ScenePtr Router::show_results(go::Results results, Instant now) {
    if (results.play.mode == PlayMode::night) {
        return night_summary(std::move(results), player_data(), now);
    }
    const Listing& played = results.play.listing;
    WayOn way = results.play.mode == PlayMode::ranked && saves_
                    ? way_on(results, catalog_, player_data().progress())
                    : WayOn{};
    if (results.play.visit) {
        way = {.next = results.play.visit->after(played)};
    }
    const auto place =
        player_ && !saves_->trouble()
            ? player_data().high_scores().latest_place(played.content_id, player_->id)
            : std::nullopt;
    return results_scene(std::move(results), std::move(way.next), now, place,
                         std::move(way.finale));
}

} // namespace wonderland
