#include "engine/games/registry.hpp"
#include "gallery/exhibits.hpp"
#include "platform/clock.hpp"
#include "support/stored.hpp"

namespace wonderland::test {

void light_rides(Park& park, int levels_each) {
    Profile records;
    for (const Game* game : all_games()) {
        for (int won = 0; const Listing& listing : levels_of(*game)) {
            if (const Level& level = *listing.level;
                level.puzzle->is_timed() && won++ < levels_each) {
                records.plays.push_back(
                    play_of(level, {true, level.medals().gold}, wall_time_now()));
            }
        }
    }
    save_records(park.database(), park.player().id, records);
    park.go(go::Hub{park.player()});
}

std::vector<Exhibit> hub_exhibits() {
    return {{"new", [](Park&) {}},
            {"gate",
             [](Park& park) {
                 light_rides(park, 1);
                 park.press("Down");
                 park.press("Right", 3);
             }},
            {"lit", [](Park& park) {
                 light_rides(park, 30);
                 park.press("Down");
                 park.press("Left");
             }}};
}

} // namespace wonderland::test
