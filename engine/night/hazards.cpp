#include "engine/night/conditions.hpp"

namespace wonderland {
namespace {

using namespace std::chrono_literals;
using enum Occasion;
using Needs = NightRule::Needs;

constexpr auto twist_table = std::to_array<NightRule>({
    {"Hurry",
     "»",
     "The booth gives a third less time.",
     12,
     {{{entry, every_time, {.time_percent = 67}}}}},
    {"Thin Ice", "×", "Each miss costs 10 s more.", 8, {{{miss, every_time, {.seconds = -10}}}}},
    {"Tightrope",
     "2",
     "A second miss loses the booth.",
     10,
     {{{miss,
        when<[](const Happening& now) { return (now.misses > 0); }>,
        {.loses_booth = true}}}}},
    {"Toll", "−", "Each find costs 2 s.", 12, {{{find, every_time, {.seconds = -2}}}}},
    {"Stopwatch",
     "10",
     "A find that takes over 10 s costs 5 s more.",
     8,
     {{{find, when<[](const Happening& now) { return (now.since_find > 10s); }>, {.seconds = -5}}}},
     Needs::running_clock},
    {"Lights Out", "Zz", "Your charms do nothing.", 12, {{}}, Needs::nothing, true},
});

constexpr auto boss_table = std::to_array<NightRule>({
    {"The Strongman",
     "<",
     "A find that is shorter than the last costs 8 s.",
     0,
     {{{find, when<[](const Happening& now) { return growth_of(now) < 0; }>, {.seconds = -8}}}},
     Needs::any_order},
    {"The Contortionist",
     "Z",
     "A find that runs the same way as the last costs 10 s.",
     0,
     {{{find, when<keeps_its_way>, {.seconds = -10}}}},
     Needs::any_order},
    {"The Steeplejack",
     "↑",
     "A find that starts in a lower row than the last costs 5 s.",
     0,
     {{{find, when<starts_lower>, {.seconds = -5}}}},
     Needs::any_order},
    {"The Knife Thrower",
     "×",
     "Each miss costs 15 s more.",
     0,
     {{{miss, every_time, {.seconds = -15}}}}},
    {"The Pickpocket",
     "$",
     "Each find costs a token for every 3 s that it took.",
     0,
     {{{find, when<[](const Happening& now) { return now.since_find / 3s; }>, {.tokens = -1}}}},
     Needs::running_clock},
    {"The Hypnotist", "Zz", "Your charms do nothing.", 0, {{}}, Needs::nothing, true},
});

} // namespace

std::span<const NightRule> night_twists() {
    return twist_table;
}

std::span<const NightRule> night_bosses() {
    return boss_table;
}

} // namespace wonderland
