#include "engine/games/registry.hpp"
#include "gallery/exhibits.hpp"
#include "scenes/shares.hpp"
#include "support/keyboard_player.hpp"
#include "support/sprinter.hpp"

namespace wonderland::test {
namespace {

std::string pack_link() {
    const auto levels = small_pack().levels();
    const auto pack = map_to_vector(levels, [](const Level& level) { return list_level(level); });
    return write_link(share_of("Year 4, week 2", pack).shared).value();
}

void leave_level(Park& park) {
    park.press("Escape");
    park.click_on("Leave the level");
}

void share_a_pack(Park& park) {
    park.go(go::Levels{&numbers_search});
    park.press("ctrl+L");
}

} // namespace

std::vector<Exhibit> link_exhibits() {
    return {
        {"cut", [](Park& park) { park.go(go::Link{pack_link().substr(0, 60)}); }},
        {"pack",
         [](Park& park) {
             park.go(go::Link{pack_link()});
             leave_level(park);
         }},
        {"visitor",
         [](Park& park) {
             park.go(go::Login{});
             park.go(go::Link{pack_link()});
             win_by_keyboard(park, small_pack().levels().front());
             park.press("Return");
             park.press("Escape", 2);
         }},
        {"replay",
         [](Park& park) {
             park.go(go::Link{write_link(share_of(Sprinter().finish().replay()).shared).value()});
             park.press("Escape");
         }},
        {"share-with-no-address", share_a_pack},
        {"share",
         [](Park& park) {
             park.preferences().site = "example.org/park";
             share_a_pack(park);
             park.press("Down");
             park.press("Return");
         }},
    };
}

} // namespace wonderland::test
