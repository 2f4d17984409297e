#include "app/router.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/games/registry.hpp"
#include "engine/level/screen_limit.hpp"
#include "engine/marks/mark_book.hpp"
#include "files/book/recipe.hpp"
#include "files/categories.hpp"
#include "files/link_page.hpp"
#include "files/marks/marker.hpp"
#include "files/pack.hpp"
#include "files/profile_file.hpp"
#include "files/recovery_slip.hpp"
#include "files/scratch.hpp"
#include "files/zip_file.hpp"
#include "platform/exchange.hpp"
#include "scenes/challenge/scenes.hpp"
#include "scenes/daily/scenes.hpp"
#include "scenes/entrance/scenes.hpp"
#include "scenes/levels/scenes.hpp"
#include "scenes/link_offer.hpp"
#include "scenes/links/scenes.hpp"
#include "scenes/marks/scenes.hpp"
#include "scenes/night/scenes.hpp"
#include "scenes/overlay.hpp"
#include "scenes/park/scenes.hpp"
#include "scenes/speedrun/scenes.hpp"
#include "scenes/statistics/scenes.hpp"
#include "scenes/workshop/scenes.hpp"

namespace wonderland {
namespace {

/// What to show in place of a run or a replay that has a board larger than the screen shows.
ScenePtr refusal_of(const Category& category) {
    for (const Level& level : category.levels()) {
        if (const auto fit = fit_screen(level); !fit) {
            const auto reason = fmt::format("The board of {} {}.", quote(level.title), fit.error());
            return dialog("A level is too large", [reason](Form& form) {
                form.text(reason, Tone::bad);
                form.note("Make it smaller, or take it out of its pack.");
                return form.button("Close", Emphasis::primary) ? pop() : Transition{};
            });
        }
    }
    return nullptr;
}

} // namespace

Router::Router(const std::filesystem::path& home, const std::filesystem::path& resources,
               Jobs& jobs, std::function<std::string()> draw_seed)
    : jobs_(jobs), draw_seed_(std::move(draw_seed)), home_(home),
      shipped_levels_(resources / "levels"), saves_(std::in_place, home, jobs),
      accounts_(saves_->database()), catalog_(std::array{shipped_levels_, home / "levels"}, jobs) {
    load_preferences();
}

bool Router::prepare(Route& route) {
    if (auto* request = std::get_if<go::Play>(&route)) {
        if (!request->dealing) {
            choose_board(*request);
        }
        if (auto dealt = request->dealing ? request->dealing->take() : std::nullopt) {
            *request = std::move(*dealt);
        }
        return !request->dealing;
    }
    if (!std::holds_alternative<go::Hub>(route) && !std::holds_alternative<go::Levels>(route)) {
        return true;
    }
    catalog_.catch_up();
    return !catalog_.is_loading();
}

ScenePtr Router::open(Route route, Instant now) {
    return std::visit(
        Overloaded{
            [&](go::Login& to) { return show_login(std::move(to.notice), now); },
            [&](go::QuitQuestion) { return quit_question(*saves_, now); },
            [&](go::Restore) { return offer_restore(player_ ? pop() : start_over(go::Login{})); },
            [&](go::ExportProfile) { return profile_export(*saves_, jobs_, *player_); },
            [&](const go::ImportProfile& to) {
                return profile_import(*saves_, *accounts_, jobs_, to.path);
            },
            [&](go::ShowTicket& to) { return ticket_scene(*accounts_, std::move(to.issued), now); },
            [&](go::Hub& to) { return sign_in(std::move(to.player)); },
            [&](const go::LostTicket& to) { return lost_ticket(*accounts_, jobs_, to.slip); },
            [&](go::StorageTrouble) { return storage_warning(player_ && !has_guest()); },
            [&](go::ParkMenu) { return park_menu(*accounts_, player_ ? &*player_ : nullptr); },
            [&](go::Settings) { return settings_overlay(preferences_); },
            [&](go::Statistics) { return statistics_scene(player_data()); },
            [&](go::ExportStatistics) { return statistics_export(player_data()); },
            [&](go::HintList) { return hint_list(player_data()); },
            [&](go::FreePlay to) {
                return free_play_form(*to.game, player_data().progress(),
                                      preferences_.free_play[std::string(to.game->id)]);
            },
            [&](go::Levels to) {
                return level_select_scene(*to.game, catalog_, player_data().progress(),
                                          latest_level_,
                                          preferences_.notes[last_level_key(*to.game)], bookmarks(),
                                          preferences_.relaxed);
            },
            [&](go::Play& to) { return play(std::move(to), now); },
            [&](go::Results& to) { return show_results(std::move(to), now); },
            [&](go::HighScores& to) {
                return high_scores_scene(std::move(to.listing), player_data());
            },
            [&](const go::Link& to) { return open_link(to.text, now); },
            [&](go::Share& to) {
                return share_dialog(std::move(to), preferences_.site,
                                    exports_root(home_) / "pages");
            },
            [&](go::Visit& to) { return show_visit(std::move(to.visit)); },
            [&](go::Night) {
                return night_form(player_data().progress(), bookmarks(),
                                  preferences_.free_play[std::string(night_game.id)],
                                  preferences_.relaxed);
            },
            [&](go::Daily to) {
                return daily_scene(to, player_data().progress(), bookmarks(), jobs_);
            },
            [&](go::Prizes) { return show_prizes(); },
            [&](const go::Finale& to) { return show_finale(to, now); },
            [&](go::SetChallenge& to) {
                return set_challenge_form(std::move(to), draw_seed_(), catalog_,
                                          exports_root(home_) / "pages", preferences_.site, jobs_);
            },
            [&](go::PlayChallenge& to) { return show_challenge(std::move(to.visit)); },
            [&](go::WorkshopMenu) {
                catalog_.refresh();
                return workshop_menu(drafts_, catalog_);
            },
            [&](go::Packs) { return packs_overlay(drafts_, catalog_); },
            [&](go::Workshop& to) { return workshop_scene(drafts_, std::move(to.work)); },
            [&](const go::Edit& to) { return edit(to.path); },
            [&](go::Print& to) {
                return print_overlay(std::move(to), exports_root(home_) / "prints", jobs_);
            },
            [&](const go::BookEditor& to) { return book_editor(to, home_, jobs_); },
            [&](go::ClassSet& to) {
                return class_set_form(std::move(to), draw_seed_(), exports_root(home_) / "prints",
                                      jobs_);
            },
            [&](go::Marks& to) { return show_marks(std::move(to)); },
            [&](const go::MarkedEntry& to) {
                return marked_entry_prompt(*to.row, player_.has_value());
            },
            [&](go::ExportMarks& to) {
                return marks_export(std::move(to), exports_root(home_) / "prints", jobs_);
            },
            [&](go::Speedrun) {
                catalog_.refresh();
                return speedrun_scene(player_data(), list_categories(catalog_, shipped_levels_),
                                      preferences_.category, jobs_);
            },
            [&](go::Race& to) { return race(std::move(to), now); },
            [&](go::RaceResults& to) {
                return race_results_scene(std::move(to), player_data(), jobs_, now);
            },
            [&](const go::Watch& to) {
                auto refusal = refusal_of(to.replay->course.category);
                return refusal ? std::move(refusal) : replay_scene(*to.replay, now, to.from);
            },
            [&](go::RunList& to) { return run_list(player_data(), std::move(to.category)); },
            [&](const go::DroppedReplay& to) {
                return replay_prompt(load_replay(to.path), player_.has_value());
            },
        },
        route);
}

ScenePtr Router::show_login(std::string notice, Instant now) {
    // Whoever signs out is asked again.
    has_offered_restoring_ = has_offered_restoring_ && !player_;
    marks_ = player_ ? nullptr : marks_;
    player_.reset();
    latest_level_.clear();
    load_preferences();
    return wants_restoring() ? offer_restore(start_over(go::Login{}))
                             : login_scene(*saves_, *accounts_, jobs_, std::move(notice), now);
}

ScenePtr Router::offer_restore(Transition onward) {
    has_offered_restoring_ = true;
    return restore_scene(*saves_, *accounts_, std::move(onward));
}

ScenePtr Router::sign_in(Account player) {
    player_ = std::move(player);
    announcer_ = {};
    load_preferences();
    kept_news_ = visitor_.hand_over(player_data(), drafts_, catalog_);

    return hub_scene(catalog_, player_data(), drafts_, bookmarks());
}

Result<Route> Router::route_for(const std::filesystem::path& dropped) {
    if (is_zip_file(dropped)) {
        return unzip_levels(dropped).and_then(
            [&](const auto& folder) { return route_for(folder); });
    }
    if (std::string slip = slip_key_in_file(dropped); !slip.empty() && saves_) {
        return go::LostTicket{std::move(slip)};
    }
    if (is_challenge_file(dropped)) {
        return route_for_challenge(read_source(dropped)).map_error(as_sentence);
    }
    if (is_replay_file(dropped)) {
        return go::DroppedReplay{dropped};
    }
    if (auto link = link_in_page(dropped)) {
        return go::Link{std::move(*link)};
    }
    if (holds_results(dropped)) {
        return go::Marks{{dropped}};
    }
    if (is_recipe_file(dropped)) {
        return go::BookEditor{dropped};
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

ScenePtr Router::race(go::Race race, Instant now) {
    if (auto refusal = refusal_of(race.category)) {
        return refusal;
    }
    preferences_.category = race.category.id();
    LiveSplit livesplit(preferences_.livesplit ? connect_locally(static_cast<std::uint16_t>(
                                                     preferences_.livesplit_port))
                                               : nullptr);
    return run_scene(std::move(race), player_data(), std::move(livesplit), jobs_, now);
}

ScenePtr Router::show_marks(go::Marks request) {
    if (request.book) {
        marks_ = request.book;
    } else if (!marks_ || !request.files.empty() || !request.pasted.empty()) {
        marks_ = std::make_shared<MarkBook>();
    }
    request.book = marks_;
    return marks_scene(std::move(request), jobs_);
}

ScenePtr Router::edit(const std::filesystem::path& path) {
    latest_level_ = path;
    if (auto work = drafts_.open(path)) {
        return workshop_scene(drafts_, std::move(*work));
    }
    return broken_level_scene(go::Play{list_level(path)});
}

/// Empty for a guest or a visitor.
std::filesystem::path Router::bookmarks() const {
    return !player_ || has_guest() ? "" : home_ / "bookmarks" / std::to_string(player_->id);
}

/// A player who has changed nothing yet starts from those of the login. Speech stays on, since
/// whoever needs it couldn't tell what had happened.
void Router::load_preferences() {
    const bool was_speaking = preferences_.speaks;
    if (!player_) {
        preferences_ = {};
    }
    preferences_.load(player_data().progress().preferences());
    preferences_.speaks = preferences_.speaks || was_speaking;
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
    // A game that began with a link has nothing below that to go back to.
    const bool only_goes_back = saves_ && wanted.leave != Transition::everything;
    if (wanted.leave >= scenes && !wanted.open && (only_goes_back || !can_quit())) {
        return saves_ ? start_over(go::Login{}) : Transition{};
    }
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
    if (player_ && !wanted.open && scenes - wanted.leave == 1 && announcer_.take_ending()) {
        wanted.open = go::Finale{};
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
