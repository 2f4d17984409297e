#include "engine/night/conditions.hpp"

namespace wonderland {
namespace {

using namespace std::chrono_literals;
using enum Occasion;
using Needs = NightRule::Needs;

constexpr auto charm_table = std::to_array<NightRule>({
    // Those that add.
    {"Crab", "←", "A find that runs leftward or straight up pays 4 more.", 24, {{{find, when<is_backward>, {.tokens = 4}}}}},
    {"Long Scarf", "5+", "A find pays 1 more for each cell past its third.", 28, {{{find, when<[](const Happening& now) { return length_of(*now.find) - 3; }>, {.tokens = 1}}}}},
    {"Bookends", "[]", "A find that starts and ends alike pays 8 more.", 20, {{{find, when<has_like_ends>, {.tokens = 8}}}}},
    {"Zigzag", "Z", "A find that runs another way than the last pays 2 more.", 30, {{{find, when<[](const Happening& now) { return now.last_find != nullptr && !keeps_its_way(now); }>, {.tokens = 2}}}}},
    {"Juggler", "∞", "A find pays 1 more for every 5 in a row without a miss, up to 3.", 30, {{{find, when<[](const Happening& now) { return std::min(now.streak / 5, 3); }>, {.tokens = 1}}}}},
    {"Mirror", "11", "A find that reads the same both ways adds 20 s.", 20, {{{find, when<reads_both_ways>, {.seconds = 20}}}}},
    {"Even Keel", "2", "A find whose numbers have an even sum adds 2 s.", 28, {{{find, when<has_even_sum>, {.seconds = 2}}}}},
    {"Cornerstone", "L", "A find with a corner of the board in it adds 3 s.", 28, {{{find, when<has_corner>, {.seconds = 3}}}}},
    {"Quickstep", "»", "A find within 5 s of the last adds 2 s.", 26, {{{find, when<[](const Happening& now) { return now.finds > 0 && now.since_find <= 5s; }>, {.seconds = 2}}}}, Needs::running_clock},
    {"Last Call", "!", "With under 40 s on the clock, each find adds 4 s.", 24, {{{find, when<[](const Happening& now) { return now.clock < 40s; }>, {.seconds = 4}}}}},
    {"Spotless", "0", "A booth with no miss and no hint adds 8 s.", 28, {{{clear, when<[](const Happening& now) { return now.misses + now.hints == 0; }>, {.seconds = 8}}}}},
    {"Piggy Bank", "%", "Each booth pays 1 more for every 5 tokens in hand, up to 15.", 26, {{{clear, when<[](const Happening& now) { return std::min(now.tokens / 5, 15); }>, {.tokens = 1}}}}},
    {"Daredevil", "+", "A booth with its extra twist adds 10 s.", 28, {{{clear, when<[](const Happening& now) { return now.has_twist; }>, {.seconds = 10}}}}},
    {"Wanderer", "≠", "A booth pays 6 more if neither of the last two had its game.", 28, {{{clear, when<[](const Happening& now) { return now.is_change; }>, {.tokens = 6}}}}},
    {"Collector", "#", "Each booth pays 1 more for each charm that you have.", 24, {{{clear, when<[](const Happening& now) { return now.charms; }>, {.tokens = 1}}}}},
    {"Lantern", "?", "A booth's first two misses each show you a move.", 16, {{{miss, when<[](const Happening& now) { return now.misses < 2; }>, {.shows_move = true}}}}},
    {"Second Wind", "↑", "Once, when the clock runs out, it gets 40 s more.", 30, {{{time_up, every_time, {.seconds = 40}}}}},
    // Those that multiply.
    {"Slant", "/", "A diagonal find pays double.", 14, {{{find, when<is_slanted>, {.token_percent = 200}}}}},
    {"Lucky Seven", "7", "A find with a 7 in it pays triple.", 22, {{{find, when<has_seven>, {.token_percent = 300}}}}},
    {"Staircase", "<", "A find that is longer than the last pays triple.", 22, {{{find, when<[](const Happening& now) { return growth_of(now) > 0; }>, {.token_percent = 300}}}}},
    {"Early Bird", "1", "A booth's first find pays triple.", 26, {{{find, when<[](const Happening& now) { return now.finds == 0; }>, {.token_percent = 300}}}}},
    {"Encore", "…", "A booth's last find pays triple.", 26, {{{find, when<[](const Happening& now) { return now.is_final_find; }>, {.token_percent = 300}}}}},
    {"Glass Slipper", "×2", "Every find pays double, but a miss costs 6 s more.", 34, {{{find, every_time, {.token_percent = 200}}, {miss, every_time, {.seconds = -6}}}}},
    {"Safety Net", "U", "A booth's first two misses cost no time.", 24, {{{miss, when<[](const Happening& now) { return now.misses < 2; }>, {.time_percent = 0}}}}},
    {"Crystal Ball", "O", "A booth's first hint is free, in all three steps.", 30, {{{hint, when<[](const Happening& now) { return now.moves_shown == 0 && now.hints < 3; }>, {.time_percent = 0}}}}},
    {"Spyglass", "Q", "Looking booths give a quarter more time.", 28, {{{entry, when<calls_for<Skill::looking>>, {.time_percent = 125}}}}},
    {"Owl", "∴", "Logic booths give a third more time.", 28, {{{entry, when<calls_for<Skill::logic>>, {.time_percent = 133}}}}},
    {"Abacus", "=", "Number booths give a third more time.", 28, {{{entry, when<calls_for<Skill::numbers>>, {.time_percent = 133}}}}},
    {"Slingshot", "Y", "Bosses give half as much time again.", 34, {{{entry, when<[](const Happening& now) { return now.is_boss; }>, {.time_percent = 150}}}}},
    {"Haggler", "−", "Everything in the shop costs a quarter less.", 26, {{{purchase, every_time, {.token_percent = 75}}}}},
    // One that looks at the result.
    {"Jackpot Bell", "$", "A find that pays 6 or more adds 4 s.", 24, {{{find, [](const Happening&, const NightPay& pay) { return pay.tokens >= 6 ? 1 : 0; }, {.seconds = 4}}}}},
});

} // namespace

std::span<const NightRule> night_charms() {
    return charm_table;
}

} // namespace wonderland
