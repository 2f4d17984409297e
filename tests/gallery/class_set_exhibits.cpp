#include "engine/games/registry.hpp"
#include "gallery/exhibits.hpp"

namespace wonderland::test {

std::vector<Exhibit> class_set_exhibits() {
    return {
        {"sums", [](Park& park) { park.go(go::ClassSet{}); }},
        {"no-list",
         [](Park& park) {
             park.go(go::ClassSet{});
             park.press("Tab", 2);
             park.press("Right");
         }},
        {"level-and-names",
         [](Park& park) {
             park.go(go::ClassSet{*levels_of(numbers_search).front().level});
             park.drop(park.home().write("names.txt", "Class 4B\nLovelace, Ada\nZoë\nSam\n"));
         }},
        {"ready",
         [](Park& park) {
             park.go(go::ClassSet{});
             park.drop(park.home().write("names.txt", "Ada\n"));
             park.press("Return");
         }},
    };
}

} // namespace wonderland::test
