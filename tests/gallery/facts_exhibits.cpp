#include "engine/base/random.hpp"
#include "engine/games/registry.hpp"
#include "engine/player/facts.hpp"
#include "gallery/exhibits.hpp"
#include "support/stored.hpp"

namespace wonderland::test {
namespace {

void invent_facts(Park& park) {
    Random random("facts");
    StoredPlay play = play_of(*levels_of(numbers_search).front().level, {true}, {});
    play.tags = {std::string(sums_tag)};
    std::vector<std::string> facts{"56 ÷ 7", "7 × ? = 63", "£4.50 + £2.75", "25% of 80"};
    for (int count = 0; count < 70; ++count) {
        const int table = 2 + random.below(11);
        facts.push_back(fmt::format("{} × {}", table, random.within({table, 12})));
    }
    for (const std::string& fact : facts) {
        play.tries.push_back({std::string(fact_topic) + fact, random.chance(90),
                              Millis{random.within({1000, random.chance(80) ? 5000 : 16'000})}});
    }
    save_records(park.database(), park.player().id, {.plays = {play}});
}

void open_sums_chart(Park& park) {
    park.go(go::Statistics{});
    park.click_on("Sums");
}

} // namespace

std::vector<Exhibit> facts_exhibits() {
    return {
        {"no-sums-yet", open_sums_chart},
        {"slow-sums",
         [](Park& park) {
             invent_facts(park);
             open_sums_chart(park);
         }},
        {"topics",
         [](Park& park) {
             park.go(go::FreePlay{&numbers_search});
             park.click_on("Sums…");
         }},
    };
}

} // namespace wonderland::test
