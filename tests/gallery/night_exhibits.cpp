#include "engine/games/registry.hpp"
#include "engine/night/level.hpp"
#include "engine/night/state.hpp"
#include "gallery/exhibits.hpp"
#include "scenes/night/scenes.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Phase = Night::Phase;
using Wanted = std::function<bool(const Night&)>;

/// Takes every twist and every charm that it can, and the wanted game wherever it is offered.
Move greedy_move(const NightState& state, const Game* game) {
    const Night& night = state.night();
    if (night.phase() == Phase::choosing) {
        const auto booths = night.booths();
        const auto place = std::ranges::find(booths, game, &NightBooth::game) - booths.begin();
        return night_enter_move(static_cast<int>(place) % count_of(booths), true);
    }
    const bool buys = night.phase() == Phase::shop && Night(night).buy(0);
    return buys ? night_buy_move(0) : state.best_move().value().move;
}

/// Opens a Night that was left at the first such moment.
void join_night(Park& park, const Wanted& is_wanted, const Game* game = nullptr) {
    const BoardKind kind = night_kind(Difficulty::easy, false);
    Playthrough play(night_level(kind), "gallery", Instant{});
    const auto& state = dynamic_cast<const NightState&>(play.state());
    Instant now{};
    while (!is_wanted(state.night())) {
        const auto planned = state.best_move();
        now = std::max(now + 1s, Instant{planned ? planned->not_before : 0s});
        const auto lapse = play.due(now);
        (lapse ? play.perform(*lapse) : play.play(greedy_move(state, game), now)).value();
    }
    Bookmark(park.home().path() / "bookmarks" / std::to_string(park.player().id),
             content_id(play.level()))
        .keep(play, false, now);
    park.go(night_play(kind));
    park.press("Escape");
}

Exhibit night_moment(std::string name, Phase phase, int step) {
    return {std::move(name), [=](Park& park) {
                join_night(park, [=](const Night& night) {
                    return night.phase() == phase && night.step() == step;
                });
            }};
}

} // namespace

std::vector<Exhibit> night_exhibits() {
    std::vector<Exhibit> exhibits{
        {"form", [](Park& park) { park.go(go::Night{}); }},
        {"gift", [](Park& park) { park.go(night_play(night_kind(Difficulty::easy, true), "a")); }},
        night_moment("booths", Phase::choosing, 1),
        night_moment("boss", Phase::choosing, 7),
        night_moment("shop", Phase::shop, 8),
        night_moment("crowded", Phase::booth, 11),
        {"summary", [](Park& park) {
             join_night(park, [](const Night& night) {
                 return night.phase() == Phase::booth && night.step() == 10;
             });
             park.let_play_run(1h);
             park.skim();
         }}};
    for (const Game* game : night_settings_of(night_level(night_kind({}, false))).games) {
        exhibits.push_back({std::string(game->id), [=](Park& park) {
                                const auto is_there = [=](const Night& night) {
                                    return night.phase() == Phase::booth &&
                                           night.route().back().booth->game == game;
                                };
                                join_night(park, is_there, game);
                            }});
    }
    return exhibits;
}

} // namespace wonderland::test
