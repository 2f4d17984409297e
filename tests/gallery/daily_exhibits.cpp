#include "gallery/exhibits.hpp"
#include "support/daily_plays.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono;

/// A month of six weeks, with every kind of day in it. Its last is left to the exhibit.
constexpr sys_days shown_day = 2025y / March / 31;

void open_after(Park& park, sys_days day, const std::vector<int>& solved) {
    const auto add = [&](int ago, const std::vector<int>& numbers, bool on_time) {
        add_daily_clears(park.database(), park.player().id, day - days{ago}, numbers, on_time);
    };
    for (const int ago : {1, 2, 4, 5}) {
        add(ago, {1, 2, 3, 4}, true);
    }
    add(8, {1, 2, 3, 4}, false);
    add(10, {1, 2}, false);
    add(0, solved, true);
    park.go(go::Daily{day});
}

void enlarge_text(Park& park) {
    park.preferences().text_percent = 200;
    park.skim();
}

} // namespace

std::vector<Exhibit> daily_exhibits() {
    return {
        {"new", [](Park& park) { park.go(go::Daily{}); }},
        {"begun", [](Park& park) { open_after(park, local_time().day, {1, 2}); }},
        {"past", [](Park& park) { open_after(park, shown_day, {2}); }},
        {"done", [](Park& park) { open_after(park, shown_day, {1, 2, 3, 4}); }},
        {"large-calendar",
         [](Park& park) {
             open_after(park, shown_day, {});
             enlarge_text(park);
             park.click_on("Calendar");
         }},
        {"puzzle",
         [](Park& park) {
             open_after(park, shown_day, {1, 2, 3});
             park.press("Return");
             park.press("H");
         }},
        {"paused",
         [](Park& park) {
             open_after(park, shown_day, {1, 2, 3});
             park.press("Return");
             park.press("Escape");
         }},
    };
}

} // namespace wonderland::test
