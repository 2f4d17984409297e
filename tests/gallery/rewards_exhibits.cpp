#include "engine/games/registry.hpp"
#include "engine/rewards/prizes.hpp"
#include "gallery/exhibits.hpp"
#include "platform/clock.hpp"
#include "platform/folders.hpp"
#include "support/stored.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

void open_prizes(Park& park) {
    store_clears(park, levels_of(zero_hunt));
    park.go(go::Prizes{});
}

void open_finale(Park& park, const Game& game, bool relaxed) {
    store_clears(park, std::span<const Listing>(levels_of(game)).first(6), relaxed);
    const auto pack = levels_of(game).front().path.parent_path().filename();
    park.go(go::Finale{&game, canonical(resource_folder() / "levels" / game.id / pack)});
}

void open_ending(Park& park) {
    store_whole_career(park);
    park.go(go::Finale{});
    park.let_play_run(3s);
}

} // namespace

void store_clears(Park& park, std::span<const Listing> levels, bool relaxed) {
    Profile records;
    for (const Listing& listing : levels) {
        records.plays.push_back(play_of(*listing.level, {true, listing.level->medals().gold},
                                        wall_time_now(), {.ranked = !relaxed}));
    }
    save_records(park.database(), park.player().id, records);
}

void store_whole_career(Park& park) {
    store_clears(park, levels_of(numbers_search));
    store_clears(park, levels_of(latin_square));
}

std::vector<Exhibit> rewards_exhibits() {
    std::vector<Exhibit> exhibits{
        {"no-prizes-yet", [](Park& park) { park.go(go::Prizes{}); }},
        {"prizes",
         [](Park& park) {
             open_prizes(park);
             park.press("Down");
         }},
        {"every-prize",
         [](Park& park) {
             store_whole_career(park);
             park.go(go::Prizes{});
         }},
        {"achievements",
         [](Park& park) {
             open_prizes(park);
             park.press("Right");
             park.press("Return");
         }},
        {"earning-stars",
         [](Park& park) {
             open_prizes(park);
             park.click_on("Earning stars");
         }},
        {"backlog",
         [](Park& park) {
             store_whole_career(park);
             park.go(go::Hub{park.player()});
         }},
        {"finale", [](Park& park) { open_finale(park, zero_hunt, false); }},
        {"relaxed-finale", [](Park& park) { open_finale(park, four_colors, true); }},
        {"ending", open_ending},
        {"the-end",
         [](Park& park) {
             open_ending(park);
             park.press("Return", 3);
         }},
    };
    const std::array boards{&numbers_search, &zero_hunt, &latin_square, &knights_tour,
                            &word_search_game};
    for (std::size_t index = 1; index < skin_prizes.size(); ++index) {
        exhibits.push_back({fmt::format("skin-{}", skin_prizes[index].id), [=](Park& park) {
                                park.preferences().skin = skin_prizes[index].id;
                                park.preferences().hat = hat_prizes[index].id;
                                park.go(go::Play{levels_of(*boards[index % boards.size()])[3]});
                            }});
    }
    return exhibits;
}

} // namespace wonderland::test
