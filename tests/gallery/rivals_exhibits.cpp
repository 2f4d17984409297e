#include "engine/games/registry.hpp"
#include "engine/speedrun/rivals.hpp"
#include "gallery/exhibits.hpp"
#include "platform/clock.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

namespace wonderland::test {

std::vector<Exhibit> rivals_exhibits() {
    using namespace std::chrono_literals;
    const Category daily = daily_category(std::chrono::floor<std::chrono::days>(wall_time_now()));
    const go::Race race{.category = daily, .rival = {.is_own_best = true}};
    const auto results = [=](Park& park, Millis pace) {
        Sprinter runner(deal(daily));
        runner.act(Act::Kind::move, 1s, "drag 0 0 0 1").value();
        runner.act(Act::Kind::nudge, 1s).value();
        runner.find(pace * 9);
        const auto replay = std::make_shared<const Replay>(runner.finish(pace).replay());
        go::RaceResults shown{race, replay->course, replay->attempt, replay};
        shown.race.rival.replay = make_rivals(daily).front();
        shown.attempt.id = save_run(park.database(), park.player().id, runner.run, wall_time_now());
        park.go(shown);
    };
    const Category square(Category::Kind::level, "Square", {*levels_of(latin_square)[2].level});
    return {
        {"timed-daily",
         [](Park& park) {
             park.go(go::Speedrun{});
             park.press("Y");
         }},
        {"first-run", [=](Park& park) { park.go(race); }},
        {"rival-beaten", [=](Park& park) { results(park, 7s); }},
        {"rival-ahead", [=](Park& park) { results(park, 60s); }},
        {"all-beaten", [=](Park& park) { results(park, 500ms); }},
        {"run-lost", [=](Park& park) { park.go(go::RaceResults{race, deal(daily)}); }},
        {"rival-watched", [=](Park& park) { park.go(go::Watch{make_rivals(square).back()}); }},
    };
}

} // namespace wonderland::test
