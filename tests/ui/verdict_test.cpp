#include "scenes/levels/verdict.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/small_levels.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// Against medals at 10, 20 and 30 seconds.
Verdict verdict_for(const PlayResult& tally, PlayMode mode = PlayMode::ranked) {
    return verdict_on(level_of(diagonal_level), tally, mode);
}

} // namespace

TEST_CASE("A verdict names the medal, and how far off the next one is") {
    const Verdict silver = verdict_for({{true, 12'500ms}});
    CHECK(silver.headline == "Silver medal!");
    CHECK(silver.figure == "0:12.500");
    CHECK(silver.goal == "Gold is just 2.5 s away.");
    CHECK(verdict_for({{true, 109s}}).goal == "For bronze, finish in 0:30.");
    CHECK(verdict_for({{true, 10s}}).medal == Medal::gold);
    CHECK(verdict_for({{true, 31s}}).headline == "Cleared!");
    CHECK(verdict_for({.finish = {false, 5s}, .ending = "Out of lives"}).headline ==
          "Out of lives");
}

TEST_CASE("A verdict measures a time against the player's best") {
    CHECK(verdict_for({{true, 9s}}).is_record);
    CHECK(verdict_for({{true, 9s}, {9250ms}}).standing == "A new best, by 0.25 s!");
    CHECK(verdict_for({{true, 9s}, {8s}}).standing == "1 s behind your best of 0:08.000.");
    CHECK_FALSE(verdict_for({{true, 9s}, {9s}}).is_record);
}

TEST_CASE("A play that was assisted or a test is never called a record") {
    const Verdict assisted = verdict_for({{true, 1s, true}});
    const Verdict trial = verdict_for({{true, 1s}}, PlayMode::trial);
    CHECK(assisted.medal == Medal::none);
    CHECK_THAT(trial.standing, mentions("nothing is saved"));
    for (const Verdict& verdict : {assisted, trial}) {
        CHECK_FALSE(verdict.is_record);
    }
}

} // namespace wonderland::test
