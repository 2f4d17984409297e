#include "app/park.hpp"
#include "engine/speedrun/share_code.hpp"
#include "platform/clipboard.hpp"
#include "store/runs.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/own_resources.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// A player whose own pack has a second level that the screen can't show.
struct Giant : Park {
    Category pack{Category::Kind::pack,
                  "Mine",
                  {*add_level("1.txt", diagonal_level).level,
                   *add_level("2.txt", "title: Giant\nsize: 150x150\nfind: 1234567890").level}};

    Giant() { enter(); }

    void check_refused() {
        CHECK(scene() == "A level is too large");
        let_play_run(10s);
        draw();
        press("Return");
        CHECK(history(pack).attempts.empty());
    }
};

} // namespace

TEST_CASE_METHOD(Giant, "A run with a level too large for the screen is refused before it starts") {
    go(go::Race{.category = pack,
                .practice_from = GENERATE(std::optional<int>{}, std::optional(1))});
    check_refused();
    CHECK(scene() == "Pick an attraction");
}

TEST_CASE_METHOD(Giant, "A code for a level too large for the screen starts no run") {
    copy_to_clipboard(share_code(deal(pack.with(Boards::random), "seed")));
    go(go::Speedrun{});
    press("shift+Tab");
    press("Return");
    check_refused();
    CHECK(scene() == "Speedrun");
}

TEST_CASE_METHOD(Giant, "A replay of a level too large for the screen is neither shown nor raced") {
    drop(home().write("giant.replay", write_replay(Sprinter(deal(pack)).finish().replay())));
    press("Tab", GENERATE(0, 1));
    press("Return");
    check_refused();
}

TEST_CASE("The picker starts at the newest edition, runs an earlier one and comes back to it") {
    const OwnResources resources;
    resources.add_level();
    resources.add_editions();
    // The steps along the tabs, and then down to the editions.
    const auto [kind, tab, rows] =
        GENERATE(table<Category::Kind, int, int>({{Category::Kind::pack, 0, 4},
                                                  {Category::Kind::game, 2, 3},
                                                  {Category::Kind::tour, 3, 2}}));
    const auto categories = resources.categories();
    const auto newest = std::ranges::find(categories, kind, &Category::kind);
    const Category& earlier = *std::next(newest);
    REQUIRE(earlier.edition() == newest->edition() - 1);

    Park park;
    park.enter();
    park.go(go::Speedrun{});
    park.press("Tab", 2);
    park.press("Right", tab);
    CHECK(park.shows(newest->name()));
    park.press("Tab", rows);
    park.press("Right");
    CHECK(park.shows(earlier.name()));
    park.press("shift+Tab", rows + 2);
    park.press("Return");
    park.let_play_run(RunOptions{}.countdown);
    park.draw();
    CHECK(park.history(earlier).attempts.size() == 1);
    CHECK(park.history(*newest).attempts.empty());

    park.go(go::Speedrun{});
    CHECK(park.shows(earlier.tag()));
}

TEST_CASE_METHOD(Park, "A run whose keys all get one stamp is kept, and its replay verifies") {
    const Level level = level_of("grid:\n123\n456\n789\n012\n345\nfind: 123, 456, 789, 012, 345");
    const Category category(Category::Kind::level, "Rows", {level});
    enter();
    go(go::Race{category});
    let_play_run(RunOptions{}.countdown + 2s);
    win_by_keyboard(*this, level);
    press("Return");
    REQUIRE(scene() == "Personal best!");
    const Attempt attempt = history(category).attempts.at(0);
    CHECK(attempt.total().game == 2150ms);
    CHECK(Runs(database()).replay(attempt.id).value().attempt.total() == attempt.total());
}

} // namespace wonderland::test
