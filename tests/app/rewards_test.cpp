#include "engine/games/registry.hpp"
#include "engine/rewards/prizes.hpp"
#include "gallery/exhibits.hpp"
#include "platform/clock.hpp"
#include "scenes/rewards/stars.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"
#include "ui/widgets/outfit.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

struct RewardsPark : Park {
    RewardsPark() { enter(); }

    /// Plays it as far as its results.
    void win(const Listing& listing, PlayMode mode = PlayMode::ranked) {
        go(go::Play{listing, mode});
        win_by_keyboard(*this, *listing.level);
        press("Return");
        REQUIRE(scene() == "Results");
    }
    int count_heard(Sound sound) {
        return static_cast<int>(std::ranges::count(take_cues(), sound, &Cue::sound));
    }
    Rewards rewards() {
        Saves saves(home().path());
        return count_rewards({saves, player()}, shipped);
    }

    Catalog shipped{std::array{resource_folder() / "levels"}};
    const std::vector<Listing>& first_pack = shipped.packs_of(numbers_search).at(0)->levels;
};

} // namespace

TEST_CASE_METHOD(RewardsPark,
                 "A first clear wins a hat, which is told once and never over a clock") {
    win(first_pack[0]);
    CHECK(count_heard(Sound::prize) == 1);
    CHECK(shows("+7 stars"));
    CHECK(shows("Won: Party Hat"));
    CHECK(preferences().hat == "party");
    click_on("Next level");
    CHECK(scene() == first_pack[1].title);
    CHECK_FALSE(shows("+7 stars"));
    come_back();
    CHECK_FALSE(shows("+7 stars"));
    CHECK(preferences().hat == "party");
}

TEST_CASE_METHOD(RewardsPark, "What an old save has earned is told in one line, once") {
    const auto levels = levels_of(zero_hunt);
    store_clears(*this, std::span(levels).first(18)); // Its first three packs.
    come_back();
    CHECK(shows("For your earlier play: +68 stars  ·  4 achievements  ·  7 prizes"));
    come_back();
    CHECK_FALSE(shows("earlier play"));
}

TEST_CASE_METHOD(RewardsPark, "The store's Nights, Dailies, runs, free play and feats earn stars") {
    const auto played = [](std::string level, bool cleared, std::vector<std::string> tags) {
        return StoredPlay{.game = "zero-hunt",
                          .level = std::move(level),
                          .finish = {cleared, 9s},
                          .tags = std::move(tags)};
    };
    save_records(database(), player().id,
                 {.plays = {played("a", false, {"night easy"}), played("b", true, {"night hard"}),
                            played("c", true, {"daily 2026-03-09 1", "daily-today 2026-03-09 1"}),
                            played("d", false, {"feat top-combo", "night of a later version"}),
                            played(BoardKind{&zero_hunt}.id(), true, {})}});
    save_run(database(), player().id, Sprinter().clear({2000}).run, wall_time_now());
    CHECK(rewards().stars.at("speedrun") == 0);
    save_run(database(), player().id, Sprinter().finish().run, wall_time_now());
    const Rewards won = rewards();
    CHECK(won.stars.at("night") == 11);
    CHECK(won.stars.at("daily") == 1);
    CHECK(won.stars.at("zero-hunt") == 1);
    CHECK(won.stars.at("speedrun") == 3);
    CHECK(won.achievements_won() == 4);
}

TEST_CASE_METHOD(RewardsPark, "A drill earns a star, and so does a level of the player's own") {
    win(list_level(level_of(diagonal_level)), PlayMode::drill);
    CHECK(shows("+3 stars  ·  Achieved: Practice Makes Perfect"));
    add_level("own.txt", "title: Own\ngrid:\n1234\n5678\nfind: 123");
    come_back();
    win(add_level("own.txt", "title: Own\ngrid:\n1234\n5678\nfind: 123"));
    CHECK(shows("+9 stars"));
}

TEST_CASE_METHOD(RewardsPark, "A pack's last level leads to a gap, and the last gap to a finale") {
    store_clears(*this, std::span(first_pack).first(2));
    store_clears(*this, std::span(first_pack).subspan(3, 2));
    win(first_pack.back());
    CHECK(shows(first_pack[2].title.substr(0, first_pack[2].title.find(' '))));
    click_on("Next level");
    REQUIRE(scene() == first_pack[2].title);
    win_by_keyboard(*this, *first_pack[2].level);
    press("Return", 2);
    REQUIRE(scene() == "Pack complete");
    CHECK(count_heard(Sound::finale) == 1);
    CHECK(shows("18 of 18"));
    CHECK(shows("6 gold, 0 silver and 0 bronze"));
    SECTION("and on to the next pack") {
        press("Return");
        CHECK(scene() == shipped.packs_of(numbers_search).at(1)->levels.front().title);
    }
    SECTION("and on to its speedrun") {
        click_on("Speedrun it");
        CHECK(scene() == "Speedrun");
        CHECK(preferences().category ==
              shipped.packs_of(numbers_search).at(0)->categories.front().id());
    }
    SECTION("but only the first time") {
        go(go::Results{{first_pack[2]}, {.finish = {true, 9s}, .before = record(first_pack[2])}});
        CHECK(shows("Next level"));
        CHECK_FALSE(shows("Pack finale"));
    }
}

TEST_CASE_METHOD(RewardsPark, "A prize can be worn once it is won, by controller too") {
    store_clears(*this, std::span(first_pack).first(1), true);
    go(go::Prizes{});
    CHECK(shows("Next: the Sparkle Trail, in 6 more stars"));
    tap(PadButton::down);
    tap(PadButton::a);
    CHECK(preferences().hat == "top");
    const Screenshot in_top_hat = screenshot();
    tap(PadButton::right);
    tap(PadButton::a);
    CHECK(preferences().hat == "party");
    CHECK(screenshot() != in_top_hat);
    tap(PadButton::right);
    tap(PadButton::a);
    CHECK(preferences().hat == "party");
}

TEST_CASE_METHOD(RewardsPark, "An achievement takes the player to where it can be won") {
    go(go::Prizes{});
    press("Right");
    press("Return");
    click_on("Through the Gate");
    CHECK(scene() == numbers_search.name);
    press("Escape");
    click_on("Fresh Deal");
    CHECK(scene() == "Free play");
}

TEST_CASE_METHOD(RewardsPark, "A skin changes a board's paper, on which ink still reads well") {
    for (const Prize& hat : hat_prizes) {
        CHECK(stage().art().rasterize(fmt::format("hat-{}", hat.id), 8));
    }
    const int skin = GENERATE(range(1, count_of(skin_prizes)));
    for (const ThemeName name : {ThemeName::dark, ThemeName::light, ThemeName::high_contrast}) {
        CHECK(contrast(theme_of(name).ink, paper_color(theme_of(name), skin)) > 12);
    }
    preferences().skin = skin_prizes[skin].id;
    play(diagonal_level);
    CHECK(screenshot().largest_patch(paper_color(night_theme(), skin)).w > size.x / 3);
}

TEST_CASE_METHOD(RewardsPark, "A trail follows the pointer and fades, unless motion is reduced") {
    preferences().reduced_motion = GENERATE(false, true);
    play(diagonal_level);
    const auto swept = [&](std::string_view trail) {
        preferences().trail = trail;
        for (const float x : {100.0F, 140.0F, 180.0F}) {
            move_to({x, 20});
        }
        return screenshot();
    };
    CHECK((swept("hearts") == swept("none")) == preferences().reduced_motion);
    let_play_run(1s);
    const Screenshot plain = screenshot();
    preferences().trail = "hearts";
    CHECK(screenshot() == plain);
}

TEST_CASE_METHOD(RewardsPark,
                 "The ending comes once by itself, can be seen again, and play goes on") {
    go(go::Prizes{});
    CHECK(shows("Reach 250 for the Grand Finale"));
    CHECK_FALSE(shows("The Grand Finale"));
    press("Escape");
    const std::string hub = scene();
    store_whole_career(*this);
    win(add_level("own.txt", diagonal_level));
    press("Escape");
    REQUIRE(scene() == "The Grand Finale");
    press("Return", 3);
    CHECK(shows("The End"));
    let_play_run(1min);
    skim();
    let_play_run(1min);
    CHECK(activity() == App::Activity::resting);
    click_on("Keep playing");
    CHECK(scene() == hub);

    come_back();
    go(go::Prizes{});
    click_on("The Grand Finale");
    CHECK(scene() == "The Grand Finale");
    press("Escape", 2);
    CHECK(scene() == hub);
}

} // namespace wonderland::test
