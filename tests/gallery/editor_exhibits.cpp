#include "engine/games/registry.hpp"
#include "gallery/exhibits.hpp"

namespace wonderland::test {
namespace {

void stock_packs(Park& park) {
    const std::string level = "grid:\n1 2\n3 4\nfind: 12\n";
    park.home().write("levels/fair/pack.txt", "title: School Fair\n");
    park.home().write("levels/fair/01-pond.txt", level);
    park.home().write("levels/fair/02-gate.txt", level);
    park.home().write("levels/greek/pack.txt", "title: Αριθμοί\n");
    park.go(go::Packs{});
}

} // namespace

std::vector<Exhibit> editor_exhibits() {
    std::vector<Exhibit> exhibits{
        {"packs", stock_packs},
        {"pack",
         [](Park& park) {
             stock_packs(park);
             park.click_on("School Fair · 2 levels");
         }},
        {"text",
         [](Park& park) {
             park.go(go::Workshop{{"title: Λίμνη\ngrid:\n1 2\n3 4\nfind: 12\n"}});
             park.press("Left");
             park.press("Tab");
             park.press("ctrl+A");
         }},
    };
    for (const auto& [name, settings] :
         {std::pair{"zeros", "game: zero-hunt"},
          {"drop", "game: color-drop\ndifficulty: easy"},
          {"map", "game: four-colors\nvariant: map\nsize: 7x9"},
          {"signs", "game: latin-square\nvariant: unequal"},
          {"cages", "game: latin-square\nvariant: cages"},
          {"clash", "game: latin-square\ngrid:\n11..\n....\n....\n...."},
          {"tour", "game: knights-tour"},
          {"fifteen", "game: fifteen\npuzzles: 3"},
          {"grids", "grids: 1 2 3 / 4 2 6"}}) {
        exhibits.push_back(
            {name, [text = std::string(settings)](Park& park) { park.go(go::Workshop{{text}}); }});
    }
    exhibits.push_back({"new-board", [](Park& park) {
                            park.go(go::Edit{levels_of(memory_trail).front().path});
                            park.press("Right");
                        }});
    return exhibits;
}

} // namespace wonderland::test
