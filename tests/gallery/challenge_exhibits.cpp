#include "app/row_challenge.hpp"
#include "gallery/exhibits.hpp"
#include "support/challenge_player.hpp"

namespace wonderland::test {
namespace {

/// Starts it as the first to do so on this machine.
void begin_challenge(Park& park, const Challenge& challenge) {
    std::filesystem::remove_all(park.home().path() / "challenges");
    open_challenge(park, challenge);
    start_as(park, "Ada");
}

/// From a level: pauses, and presses the button that is so many down.
void choose_in_pause(Park& park, int place) {
    park.press("Escape");
    park.press("Tab", place);
    park.press("Return");
}

void ask_to_give_up(Park& park) {
    begin_challenge(park, sums_challenge());
    park.let_play_run(Millis{12'000});
    choose_in_pause(park, 2);
}

} // namespace

std::vector<Exhibit> challenge_exhibits() {
    return {
        {"set", [](Park& park) { park.go(go::SetChallenge{}); }},
        {"set-pack",
         [](Park& park) {
             park.go(go::SetChallenge{});
             park.press("Tab", 3);
             park.press("Right");
         }},
        {"hand-out",
         [](Park& park) {
             park.go(go::SetChallenge{});
             park.press("Return");
         }},
        {"start",
         [](Park& park) {
             begin_challenge(park, sums_challenge());
             choose_in_pause(park, 1);
         }},
        {"level", [](Park& park) { begin_challenge(park, sums_challenge()); }},
        {"paused",
         [](Park& park) {
             begin_challenge(park, sums_challenge());
             park.press("Escape");
         }},
        {"giving-up", ask_to_give_up},
        {"break",
         [](Park& park) {
             begin_challenge(park, row_challenge());
             clear_row(park);
         }},
        {"result",
         [](Park& park) {
             begin_challenge(park, row_challenge());
             clear_row(park);
             park.press("Return");
             clear_row(park);
             park.press("Return");
         }},
    };
}

} // namespace wonderland::test
