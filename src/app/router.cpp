#include "app/router.hpp"

#include "engine/base/overloaded.hpp"
#include "scenes/entrance/login_scene.hpp"
#include "scenes/entrance/ticket_scene.hpp"
#include "scenes/menus/hub_scene.hpp"
#include "scenes/menus/level_select_scene.hpp"
#include "scenes/menus/overlays.hpp"
#include "scenes/play/play_scene.hpp"
#include "scenes/play/results_scene.hpp"
#include "store/store.hpp"

namespace wonderland {
namespace {

template <class Kind, class... Args>
std::unique_ptr<Scene> make(Args&&... args) {
    return std::make_unique<Kind>(std::forward<Args>(args)...);
}

} // namespace

Router::Router(const std::filesystem::path& home, const std::filesystem::path& resources)
    : level_folders_{resources / "levels", home / "levels"}, database_(open_store(home)),
      accounts_(*database_) {}

std::unique_ptr<Scene> Router::open(Route route, Instant now) {
    return std::visit(
        Overloaded{
            [&](go::Login) {
                player_.reset();
                progress_.reset();
                latest_level_.clear();
                return make<LoginScene>(*accounts_);
            },
            [&](go::ShowTicket& to) {
                return make<TicketScene>(*accounts_, std::move(to.issued), now);
            },
            [&](go::Hub& to) { return sign_in(std::move(to.player)); },
            [&](go::ParkMenu) { return make<ParkMenu>(*accounts_, player_ ? &*player_ : nullptr); },
            [&](go::Settings) { return make<SettingsOverlay>(preferences_); },
            [&](go::Levels to) {
                catalog_ = Catalog(level_folders_);
                return make<LevelSelectScene>(*to.game, catalog_, *progress_, latest_level_);
            },
            [&](go::Play& to) { return play(std::move(to), now); },
            [&](go::Results& to) { return show_results(std::move(to), now); },
        },
        route);
}

std::unique_ptr<Scene> Router::sign_in(Account player) {
    player_ = std::move(player);
    progress_.emplace(*database_, player_->id);
    preferences_.load(progress_->preferences());
    catalog_ = Catalog(level_folders_);
    return make<HubScene>(catalog_, *progress_, player_->name);
}

std::unique_ptr<Scene> Router::play(go::Play request, Instant now) {
    if (request.mode != PlayMode::ranked) {
        const auto announce = [this](const Finish& finish) {
            if (finish.cleared && on_cleared_) {
                on_cleared_(finish.time);
            }
        };
        return make<PlayScene>(std::move(request), Record{}, announce, now);
    }
    latest_level_ = request.listing.path;
    const Record record = progress_->record(request.listing.content_id);
    const auto save = [this, level = *request.listing.level](const Finish& finish) {
        progress_->add(level, finish, wall_time_now());
    };
    return make<PlayScene>(std::move(request), record, save, now);
}

std::unique_ptr<Scene> Router::show_results(go::Results results, Instant now) {
    const Listing& played = results.play.listing;
    const Listing* next = results.play.mode == PlayMode::ranked
                              ? catalog_.after(*played.level->game, played.path)
                              : nullptr;
    return make<ResultsScene>(std::move(results),
                              next != nullptr ? std::optional(*next) : std::nullopt, now);
}

void Router::keep_preferences() {
    if (progress_ && std::exchange(kept_preferences_, preferences_) != preferences_) {
        progress_->save_preferences(preferences_.stored());
    }
}

} // namespace wonderland
