#include "app/router.hpp"

#include "engine/base/overloaded.hpp"
#include "files/categories.hpp"
#include "files/pack.hpp"
#include "files/profile_file.hpp"
#include "scenes/entrance/login_scene.hpp"
#include "scenes/entrance/profile_overlays.hpp"
#include "scenes/entrance/quit_question.hpp"
#include "scenes/entrance/restore_scene.hpp"
#include "scenes/entrance/ticket_scene.hpp"
#include "scenes/levels/broken_level_scene.hpp"
#include "scenes/levels/high_scores_scene.hpp"
#include "scenes/levels/level_select_scene.hpp"
#include "scenes/levels/play_scene.hpp"
#include "scenes/levels/print_overlay.hpp"
#include "scenes/levels/results_scene.hpp"
#include "scenes/levels/screen_limit.hpp"
#include "scenes/park/hub_scene.hpp"
#include "scenes/park/park_menu.hpp"
#include "scenes/park/settings_overlay.hpp"
#include "scenes/speedrun/race_results_scene.hpp"
#include "scenes/speedrun/replay_prompt.hpp"
#include "scenes/speedrun/replay_scene.hpp"
#include "scenes/speedrun/run_list.hpp"
#include "scenes/speedrun/run_scene.hpp"
#include "scenes/speedrun/speedrun_scene.hpp"
#include "scenes/statistics/statistics_scene.hpp"
#include "scenes/workshop/list_prompt.hpp"
#include "scenes/workshop/workshop_menu.hpp"
#include "scenes/workshop/workshop_scene.hpp"

namespace wonderland {
namespace {

template <class Kind, class... Args>
std::unique_ptr<Scene> make(Args&&... args) {
    return std::make_unique<Kind>(std::forward<Args>(args)...);
}

} // namespace

Router::Router(const std::filesystem::path& home, const std::filesystem::path& resources,
               Jobs& jobs, std::function<std::string()> draw_seed)
    : jobs_(jobs), draw_seed_(std::move(draw_seed)), home_(home),
      shipped_levels_(resources / "levels"), saves_(std::in_place, home, jobs),
      accounts_(saves_->database()), catalog_(std::array{shipped_levels_, home / "levels"}, jobs) {
    load_preferences();
}

std::unique_ptr<Scene> Router::open(Route route, Instant now) {
    return std::visit(
        Overloaded{
            [&](go::Login& to) { return show_login(std::move(to.notice), now); },
            [&](go::QuitQuestion) { return make<QuitQuestion>(*saves_, now); },
            [&](go::Restore) { return offer_restore(player_ ? pop() : start_over(go::Login{})); },
            [&](go::ExportProfile) { return make<ProfileExport>(*saves_, jobs_, *player_); },
            [&](const go::ImportProfile& to) {
                return make<ProfileImport>(*saves_, jobs_, to.path);
            },
            [&](go::ShowTicket& to) {
                return make<TicketScene>(*accounts_, std::move(to.issued), now);
            },
            [&](go::Hub& to) { return sign_in(std::move(to.player)); },
            [&](go::ParkMenu) { return make<ParkMenu>(*accounts_, player_ ? &*player_ : nullptr); },
            [&](go::Settings) { return make<SettingsOverlay>(preferences_); },
            [&](go::Statistics) { return make<StatisticsScene>(player_data()); },
            [&](go::Levels to) {
                return make<LevelSelectScene>(*to.game, catalog_, player_data().progress(),
                                              latest_level_, bookmarks(), preferences_.relaxed);
            },
            [&](go::Play& to) { return play(std::move(to), now); },
            [&](go::Results& to) { return show_results(std::move(to), now); },
            [&](go::HighScores& to) {
                return make<HighScoresScene>(std::move(to.listing), player_data());
            },
            [&](go::WorkshopMenu) {
                catalog_.refresh();
                return make<WorkshopMenu>(drafts_, catalog_);
            },
            [&](go::Workshop& to) { return make<WorkshopScene>(drafts_, std::move(to.work)); },
            [&](const go::Edit& to) { return edit(to.path); },
            [&](go::Print& to) { return make<PrintOverlay>(std::move(to), home_ / "prints"); },
            [&](go::Speedrun) {
                catalog_.refresh();
                return make<SpeedrunScene>(player_data(),
                                           list_categories(catalog_, shipped_levels_),
                                           preferences_.category);
            },
            [&](go::Race& to) { return race(std::move(to), now); },
            [&](go::RaceResults& to) {
                return make<RaceResultsScene>(std::move(to), player_data(), now);
            },
            [&](const go::Watch& to) {
                auto refusal = refusal_of(to.replay->course.category);
                return refusal ? std::move(refusal) : make<ReplayScene>(*to.replay, now);
            },
            [&](go::RunList& to) { return make<RunList>(player_data(), std::move(to.category)); },
            [&](const go::DroppedReplay& to) {
                return make<ReplayPrompt>(load_replay(to.path), player_.has_value());
            },
        },
        route);
}

std::unique_ptr<Scene> Router::show_login(std::string notice, Instant now) {
    // Whoever signs out is asked again.
    has_offered_restoring_ = has_offered_restoring_ && !player_;
    player_.reset();
    latest_level_.clear();
    load_preferences();
    return wants_restoring() ? offer_restore(start_over(go::Login{}))
                             : make<LoginScene>(*saves_, *accounts_, jobs_, std::move(notice), now);
}

std::unique_ptr<Scene> Router::offer_restore(Transition onward) {
    has_offered_restoring_ = true;
    return make<RestoreScene>(*saves_, std::move(onward));
}

std::unique_ptr<Scene> Router::sign_in(Account player) {
    player_ = std::move(player);
    load_preferences();

    return make<HubScene>(catalog_, player_data(), drafts_, bookmarks());
}

Result<Route> Router::route_for(const std::filesystem::path& dropped) {
    if (is_replay_file(dropped)) {
        return go::DroppedReplay{dropped};
    }
    if (is_profile_file(dropped)) {
        return saves_ ? Result<Route>(go::ImportProfile{dropped})
                      : failure("A test play has no saved data to import a profile into.");
    }
    const PlayMode mode = player_ ? PlayMode::ranked : PlayMode::trial;
    if (std::error_code error; !std::filesystem::is_directory(dropped, error)) {
        return go::Play{list_level(dropped), mode};
    }
    for (const Pack& pack : find_packs(dropped)) {
        for (const auto& path : pack.level_paths) {
            if (Listing first = list_level(path); first.level) {
                catalog_.add(dropped);
                latest_level_ = path;
                return player_ ? Route{go::Levels{first.level->game}}
                               : go::Play{std::move(first), mode};
            }
        }
    }
    return failure("That folder has no level that can be played.");
}

std::unique_ptr<Scene> Router::race(go::Race race, Instant now) {
    if (auto refusal = refusal_of(race.category)) {
        return refusal;
    }
    preferences_.category = race.category.id();
    const auto port = preferences_.livesplit
                          ? std::optional(static_cast<std::uint16_t>(preferences_.livesplit_port))
                          : std::nullopt;
    return make<RunScene>(std::move(race), player_data(), port, now);
}

std::unique_ptr<Scene> Router::edit(const std::filesystem::path& path) {
    latest_level_ = path;
    if (auto work = drafts_.open(path)) {
        return make<WorkshopScene>(drafts_, std::move(*work));
    }
    return make<BrokenLevelScene>(go::Play{list_level(path)});
}

std::unique_ptr<Scene> Router::play(go::Play request, Instant now) {
    if (request.mode == PlayMode::ranked) {
        latest_level_ = request.listing.path;
    }
    if (!request.listing.bare_list.empty()) {
        return make<ListPrompt>(request);
    }
    request.listing = within_screen_limit(std::move(request.listing));
    if (!request.listing.level) {
        return make<BrokenLevelScene>(std::move(request));
    }
    PlayScene::Setup setup{.seed = draw_seed_()};
    if (!is_saved(request.mode)) {
        setup.record_finish = [this](const Playthrough& play, const PlayResult& result) {
            if ((result.finish.cleared || play.level().puzzle->is_endless()) && on_cleared_) {
                on_cleared_(play);
            }
        };
        return make<PlayScene>(std::move(request), std::move(setup), now);
    }

    const Listing& listing = request.listing;
    setup.record = player_data().progress().record(listing.content_id);
    setup.is_newcomer = !player_data().progress().bests().games.contains(listing.level->game->id);
    setup.relaxed = preferences_.relaxed;
    if (request.mode == PlayMode::ranked && !bookmarks().empty()) {
        setup.bookmark.emplace(bookmarks(), listing.content_id);
    }
    // By the listed level, since a relaxed play may be of a gentler twin.
    setup.record_finish = [this, level = *listing.level](const Playthrough& play,
                                                         const PlayResult& result) {
        StoredPlay stored = StoredPlay::of(level, result.finish, wall_time_now());
        stored.ranked = result.is_ranked();
        for (const Try& tried : play.tries()) {
            stored.tries.push_back({std::string(tried.topic), tried.hit, tried.time});
        }
        if (level.puzzle->is_endless() && result.is_ranked() && !result.finish.assisted) {
            stored.replay = replay_of(play, player_->name).map(write_replay).value_or("");
        }
        player_data().save({.plays = {std::move(stored)}});
    };
    return make<PlayScene>(std::move(request), std::move(setup), now);
}

/// Empty for a guest.
std::filesystem::path Router::bookmarks() const {
    return has_guest() ? "" : home_ / "bookmarks" / std::to_string(player_->id);
}

std::unique_ptr<Scene> Router::show_results(go::Results results, Instant now) {
    const Listing& played = results.play.listing;
    const Listing* next = results.play.mode == PlayMode::ranked
                              ? catalog_.after(*played.level->game, played.path)
                              : nullptr;
    const auto place =
        player_ && !saves_->trouble()
            ? player_data().high_scores().latest_place(played.content_id, player_->id)
            : std::nullopt;
    return make<ResultsScene>(std::move(results),
                              next != nullptr ? std::optional(*next) : std::nullopt, now, place);
}

/// A player who has changed nothing yet starts from the gate's.
void Router::load_preferences() {
    if (!player_) {
        preferences_ = {};
    }
    preferences_.load(player_data().progress().preferences());
    kept_preferences_ = preferences_;
}

bool Router::wants_restoring() {
    const bool is_needed = saves_ && saves_->needs_a_decision();
    has_offered_restoring_ = has_offered_restoring_ && is_needed;
    return is_needed && !has_offered_restoring_;
}

bool Router::is_locked_out() {
    try {
        if (has_guest()) {
            return !accounts_->is_booth_open();
        }
        return player_ &&
               accounts_->get(player_->id).value_or(Account{}).ticket_hash != player_->ticket_hash;
    } catch (const StoreError& error) {
        saves_->report(error);
        return false;
    }
}

Transition Router::vet(Transition wanted, int scenes) {
    if (wanted.leave >= scenes && !wanted.open) {
        return saves_ && !wanted.is_final && saves_->count_unsaved() > 0 ? push(go::QuitQuestion{})
                                                                         : std::move(wanted);
    }
    const bool signs_in = wanted.open && (std::holds_alternative<go::Hub>(*wanted.open) ||
                                          std::holds_alternative<go::ShowTicket>(*wanted.open));
    if (!signs_in && is_locked_out()) {
        return start_over(go::Login{has_guest()
                                        ? "The booth has closed, so guests can't play."
                                        : "You were signed out: that ticket no longer works."});
    }
    return wanted;
}

void Router::keep_preferences() {
    if (saves_ && kept_preferences_ != preferences_) {
        kept_preferences_ = preferences_;
        player_data().save({.preferences = preferences_.stored()});
    }
}

} // namespace wonderland
