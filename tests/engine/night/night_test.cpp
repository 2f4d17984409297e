#include "engine/base/digest.hpp"
#include "engine/games/registry.hpp"
#include "engine/night/words.hpp"
#include "engine/speedrun/board_code.hpp"
#include "engine/speedrun/replay.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/night_player.hpp"
#include "support/temp_folder.hpp"

#include <set>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;
using Phase = Night::Phase;

Level first_night(bool is_untimed = false) {
    return night_level(night_kind(Difficulty::easy, is_untimed));
}

const NightRule& rule_named(std::string_view name) {
    for (const auto rules : {night_charms(), night_twists(), night_bosses()}) {
        if (const auto found = std::ranges::find(rules, name, &NightRule::name);
            found != rules.end()) {
            return *found;
        }
    }
    throw std::logic_error("no such rule");
}

/// With this charm as its gift, at its first choice of booth.
Night night_with(std::string_view charm, bool is_untimed = false) {
    for (int seed = 0;; ++seed) {
        Night night(night_settings_of(first_night(is_untimed)), std::to_string(seed));
        if (night.wares().front()->name == charm) {
            REQUIRE(night.buy(0));
            return night;
        }
    }
}

Find find_along(Line line, Series symbols) {
    Find find{{}, std::move(symbols), true, {6, 6}};
    for (int index = 0; index < line.length; ++index) {
        find.cells.push_back(line.at(index));
    }
    return find;
}

const NightState& state_of(const Playthrough& play) {
    return dynamic_cast<const NightState&>(play.state());
}

} // namespace

TEST_CASE("a Night has three acts of two or three booths a step, and a boss ends each") {
    std::set<const Game*> games;
    for (int seed = 0; seed < 100; ++seed) {
        const NightMap map = draw_night_map(night_settings_of(first_night()), std::to_string(seed));
        std::set<const NightRule*> bosses;
        for (int step = 0; step < night_steps; ++step) {
            REQUIRE(Range{2, 3}.contains(count_of(map[step])));
            std::set<const Game*> offered;
            for (const NightBooth& booth : map[step]) {
                REQUIRE((booth.boss != nullptr) == (step % 4 == 3));
                REQUIRE(offered.insert(booth.game).second);
                bosses.insert(booth.boss);
            }
            games.merge(offered);
        }
        REQUIRE(bosses.size() == 4); // With null.
    }
    CHECK(games.size() == 8);
    CHECK(night_charms().size() >= 24);
}

TEST_CASE("every short board is dealt as asked, is won by its solver, and has finds") {
    std::string all;
    for (const Game* game : night_settings_of(first_night()).games) {
        for (const ShortBoard& board : game->night->boards) {
            for (int size = 0; size < 3; ++size) {
                CAPTURE(game->id, board.name, size);
                const NightBooth booth{game, &board, size};
                const Level level = booth.deal("pinned");
                all += content_id(level) + format_time(level.puzzle->rating().par);
                BoardPool pool(2);
                Random random("any");
                const auto& [par, finds] = pool.any(booth, random);
                CHECK((par >= 8s && par <= 120s));
                CHECK_FALSE(finds.empty());
            }
        }
    }
    for (const auto rules : {night_charms(), night_twists(), night_bosses()}) {
        for (const NightRule& rule : rules) {
            all += std::to_string(rule.price) + " ";
        }
    }
    // Stored Nights are replayed from these.
    CHECK(digest(all) == "671b12e48748a48f1e80cd17210e1464");
}

TEST_CASE("each charm, twist and boss does what its words say") {
    const Find slant = find_along({{3, 3}, Direction::up_left, 4}, {7, 2, 2, 7});
    const Find flat = find_along({{4, 1}, Direction::right, 3}, {1, 2, 4});
    const Happening rich{.occasion = Occasion::find,
                         .streak = 11,
                         .clock = 39s,
                         .finds = 1,
                         .since_find = 5s,
                         .find = &slant,
                         .last_find = &flat,
                         .is_final_find = true};
    const Happening poor{.occasion = Occasion::find,
                         .clock = 40s,
                         .finds = 1,
                         .since_find = 11s,
                         .find = &flat,
                         .last_find = &flat};
    const Happening shrinks{.occasion = Occasion::find, .find = &flat, .last_find = &slant};
    const Happening clear{.occasion = Occasion::clear,
                          .tokens = 27,
                          .charms = 3,
                          .has_twist = true,
                          .is_change = true};
    const Happening rough{.occasion = Occasion::clear, .hints = 1};
    const Happening miss{Occasion::miss};
    const Happening third_miss{.occasion = Occasion::miss, .misses = 2};
    const auto entry = [](Skill skill, bool is_boss = false) {
        return Happening{.skill = skill, .is_boss = is_boss};
    };
    struct Case {
        std::string_view name;
        Happening holds;
        int tokens;  ///< From 6.
        int seconds; ///< From 100.
        Happening fails;
    };
    const std::vector<Case> cases{
        {"Crab", rich, 10, 100, poor},
        {"Long Scarf", rich, 7, 100, poor},
        {"Bookends", rich, 14, 100, poor},
        {"Zigzag", rich, 8, 100, poor},
        {"Juggler", rich, 8, 100, poor},
        {"Mirror", rich, 6, 120, poor},
        {"Even Keel", rich, 6, 102, poor},
        {"Cornerstone", rich, 6, 103, poor},
        {"Quickstep", rich, 6, 102, poor},
        {"Last Call", rich, 6, 104, poor},
        {"Spotless", clear, 6, 108, rough},
        {"Piggy Bank", clear, 11, 100, rough},
        {"Daredevil", clear, 6, 110, rough},
        {"Wanderer", clear, 12, 100, rough},
        {"Collector", clear, 9, 100, rough},
        {"Lantern", miss, 6, 100, third_miss},
        {"Second Wind", {Occasion::time_up}, 6, 140, miss},
        {"Slant", rich, 12, 100, poor},
        {"Lucky Seven", rich, 18, 100, poor},
        {"Staircase", rich, 18, 100, poor},
        {"Early Bird", shrinks, 18, 100, rich},
        {"Encore", rich, 18, 100, poor},
        {"Glass Slipper", poor, 12, 100, clear},
        {"Glass Slipper", miss, 6, 94, clear},
        {"Safety Net", miss, 6, 0, third_miss},
        {"Crystal Ball",
         {.occasion = Occasion::hint, .hints = 2},
         6,
         0,
         {.occasion = Occasion::hint, .hints = 3}},
        {"Spyglass", entry(Skill::looking), 6, 125, entry(Skill::logic)},
        {"Owl", entry(Skill::logic), 6, 133, entry(Skill::numbers)},
        {"Abacus", entry(Skill::numbers), 6, 133, entry(Skill::logic)},
        {"Slingshot", entry(Skill::logic, true), 6, 150, entry(Skill::logic)},
        {"Haggler", {Occasion::purchase}, 4, 100, clear},
        {"Jackpot Bell", poor, 6, 104, clear},
        {"Hurry", entry(Skill::logic), 6, 67, miss},
        {"Thin Ice", miss, 6, 90, poor},
        {"Tightrope", third_miss, 6, 100, miss},
        {"Toll", rich, 6, 98, miss},
        {"Stopwatch", poor, 6, 95, rich},
        {"The Strongman", shrinks, 6, 92, poor},
        {"The Contortionist", poor, 6, 90, rich},
        {"The Steeplejack", shrinks, 6, 95, rich},
        {"The Knife Thrower", miss, 6, 85, poor},
        {"The Pickpocket", poor, 3, 100, shrinks}};
    for (const Case& example : cases) {
        CAPTURE(example.name);
        NightPay pay{6, 100s};
        rule_named(example.name).apply(example.fails, pay);
        CHECK(pay.causes.empty());
        rule_named(example.name).apply(example.holds, pay);
        CHECK(std::tuple(pay.tokens, pay.time / 1s, count_of(pay.causes)) ==
              std::tuple(example.tokens, example.seconds, 1));
    }
    for (const NightRule& charm : night_charms()) {
        CHECK(std::ranges::count(cases, charm.name, &Case::name) > 0);
    }

    SECTION("and charms combine: they add, then multiply, then look at the result") {
        NightPay pay{2};
        for (const NightRule& charm : night_charms()) {
            if (charm.name == "Jackpot Bell" || charm.name == "Slant" || charm.name == "Crab") {
                charm.apply(rich, pay);
            }
        }
        CHECK(words_of(pay) == "+12 tokens, +4 s: Crab, Slant, Jackpot Bell");
    }
}

TEST_CASE("time that is saved at a booth carries over, and an extra twist raises its prize") {
    Night night = night_with("Haggler");
    Night daring = night;
    const NightBooth& booth = night.booths()[0];
    CHECK(night.allowance(0, false, 20s) == 34s);
    night.enter(0, false, 20s);
    CHECK(night.clock(4s) == 150s);
    night.miss({}, 4s);
    night.clear(10s);
    CHECK(night.clock() == 142s + booth.prize.time);
    daring.enter(0, true, 20s);
    daring.clear(10s);
    CHECK(daring.tokens() == night.tokens() + booth.twist->price);
}

TEST_CASE("giving up a booth gains no time, and a boss must be faced again") {
    Night night = night_with("Haggler");
    for (int step = 0; step < 4; ++step) {
        const Millis before = night.clock();
        night.enter(0, false, 60s);
        night.forfeit(1s);
        CHECK(night.clock() == before - Night::forfeit_cost);
        night.go_on();
        if (night.phase() == Phase::shop) {
            CHECK_THAT(night.buy(0).error(), mentions("more than you have"));
            night.go_on();
        }
        CHECK(night.step() == std::min(step + 1, 3));
    }
}

TEST_CASE("Second Wind saves a Night once") {
    Night night = night_with("Second Wind");
    night.enter(0, false, 0s);
    night.check_clock(120s);
    CHECK(night.clock(120s) == 40s);
    CHECK(night.charms().empty());
    night.check_clock(160s);
    CHECK(night.phase() == Phase::lost);
}

TEST_CASE("a Night's clock runs only at a booth, and waits while a hint is read") {
    Playthrough play(first_night(), "clock", Instant{});
    REQUIRE(play.play("on", Instant{1s}));
    CHECK_FALSE(play.due(Instant{1h}));
    CHECK_FALSE(play.play("enter 3", Instant{1h}));
    REQUIRE(play.play("enter 0", Instant{1h}));
    const Millis clock = *play.state().time_left(1h);
    REQUIRE(play.play("nudge", Instant{1h + 5s}));
    CHECK(play.state().time_left(1h + 9s) == clock - 15s);
    const Act lapse = play.due(Instant{2h}).value();
    CHECK(lapse.at == Instant{1h + clock - help::nudge_cost + help::advice_reading});
    REQUIRE(play.perform(lapse));
    CHECK(play.state().ending() == "Out of time, at booth 1 of 12");
    CHECK(play.state().feats().empty());
    CHECK(replay_of(play, "Ada"));
}

TEST_CASE("in an untimed Night no time passes, and no rule needs it to") {
    Playthrough play(first_night(true), "clock", Instant{});
    REQUIRE(play.play("on", Instant{1s}));
    REQUIRE(play.play("enter 0", Instant{2s}));
    CHECK_FALSE(play.due(Instant{9h}));
    CHECK(play.state().time_left(9h) == play.state().time_left(2s));
    for (int seed = 0; seed < 50; ++seed) {
        const Night night(night_settings_of(first_night(true)), std::to_string(seed));
        for (const auto& booths : night.map()) {
            REQUIRE(booths[0].twist->needs != NightRule::Needs::running_clock);
            REQUIRE((booths[0].boss == nullptr ||
                     booths[0].boss->needs != NightRule::Needs::running_clock));
        }
    }
}

TEST_CASE("a find that is taken back and made again pays once") {
    Playthrough play(level_of("game: night\nattractions: knights-tour"), "", Instant{});
    REQUIRE(play.play("on", Instant{}));
    REQUIRE(play.play("enter 0", Instant{}));
    while (state_of(play).night().tokens() == 0) {
        REQUIRE(play.play(play.state().best_move()->move, Instant{}));
    }
    const Move found = play.history().back().move;
    REQUIRE(play.play("undo", Instant{}));
    REQUIRE(play.play(found, Instant{}));
    CHECK(state_of(play).night().tokens() == 2);
}

TEST_CASE("a whole Night has a replay that verifies, and one that is edited doesn't") {
    const bool is_untimed = GENERATE(false, true);
    const Level level =
        night_level(night_kind(is_untimed ? Difficulty::easy : Difficulty::wacky, is_untimed));
    Playthrough play(level, GENERATE("a", "b"), Instant{});
    for (Instant now{}; !play.is_over();) {
        const auto planned = play.state().best_move();
        now = std::max(now + 200ms, Instant{planned ? planned->not_before : 0s});
        if (const auto lapse = play.due(now); lapse || planned) {
            REQUIRE((lapse ? play.perform(*lapse) : play.play(planned->move, now)));
        }
    }
    REQUIRE(play.state().status() == Status::cleared);
    CHECK(play.state().feats().front() == "night-won");
    CHECK(std::ranges::count(play.state().feats(), "night-last") == (is_untimed ? 0 : 1));
    CHECK_THAT(best_moment_of(state_of(play).night()), mentions(" gave +"));
    std::string text = write_replay(replay_of(play, "Ada").value());
    Diagnostics diagnostics;
    CHECK(read_replay(text, diagnostics).value().score() == play.state().score());
    text.replace(text.find("seed ") + 5, 1, "c");
    CHECK_FALSE(read_replay(text, diagnostics));
}

TEST_CASE("a stored Night still verifies, with the same score") {
    Diagnostics diagnostics;
    const std::string text = read_bytes(source_path("tests/fixtures/replays/v1/night.replay"));
    CHECK(read_replay(text, diagnostics).value().score() == 1084);
}

TEST_CASE("a Night's code names its kind and its seed") {
    const BoardKind kind = night_kind(Difficulty::hard, true);
    const std::string code = board_code({kind, "k3x9"});
    CHECK(code.starts_with("ww-night.hard.untimed.k3x9-"));
    CHECK(read_board_code(code).value().kind == kind);
    CHECK(content_id(level_of(write_level(night_level(kind)))) == content_id(night_level(kind)));
    CHECK_THAT(problems_of("game: night\nattractions: rush"), mentions("2:14: error"));
}

TEST_CASE(
    "in the model, a weak player can win the First Night and a strong one can lose the Last") {
    BoardPool pool(2);
    const auto wins = [&](NightStrength strength, Difficulty difficulty,
                          NightPlayer::Choices choices) {
        int won = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Night night(night_settings_of(night_level(night_kind(difficulty, false))),
                        std::to_string(seed));
            NightPlayer(strength, choices, pool, std::to_string(seed)).play(night);
            won += night.phase() == Phase::won ? 1 : 0;
        }
        return won;
    };
    const int careful =
        wins(night_strengths.front(), Difficulty::easy, NightPlayer::Choices::careful);
    CHECK(Range{1, 19}.contains(careful));
    CHECK(wins(night_strengths.front(), Difficulty::easy, NightPlayer::Choices::random) < careful);
    CHECK(Range{1, 19}.contains(
        wins(night_strengths.back(), Difficulty::wacky, NightPlayer::Choices::careful)));
}

} // namespace wonderland::test
