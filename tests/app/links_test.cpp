#include "app/park.hpp"
#include "engine/games/registry.hpp"
#include "engine/night/level.hpp"
#include "engine/share/levels.hpp"
#include "engine/speedrun/board_code.hpp"
#include "engine/speedrun/share_code.hpp"
#include "files/categories.hpp"
#include "files/pack.hpp"
#include "platform/clipboard.hpp"
#include "scenes/night/scenes.hpp"
#include "scenes/night/status.hpp"
#include "scenes/shares.hpp"
#include "support/catch.hpp"
#include "support/keyboard_player.hpp"
#include "support/own_page.hpp"
#include "support/small_levels.hpp"
#include "support/sprinter.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

std::string link_to(const Shared& shared) {
    return write_link(shared, "https://example.org/").value();
}

Shared copied() {
    return read_link(clipboard_text()).value();
}

struct LinkPark : Park {
    std::vector<Level> levels = small_pack().levels();
    std::string pack_link = link_to(share_levels({"Year 4", levels}));

    /// As a page does: the link is the first scene.
    void arrive(const std::string& link) { restart(go::Link{link}); }

    void clear(const Level& level) {
        let_play_run(2s);
        win_by_keyboard(*this, level);
        press("Return");
    }

    void leave_level() {
        press("Escape");
        click_on("Leave the level");
    }

    /// From the login of an empty park to the hub.
    Account take_ticket() {
        REQUIRE(scene() == "Ticket booth");
        type("Bea");
        press("Return", 2);
        return accounts().all().at(0);
    }

    [[nodiscard]] Record record_of(const Account& account, const Level& level) {
        return Progress(database(), account.id).record(content_id(level));
    }

    [[nodiscard]] std::vector<Pack> own_packs() const {
        return find_packs(home().path() / "levels");
    }
};

} // namespace

TEST_CASE_METHOD(LinkPark,
                 "A pack's link plays level after level, and a ticket then keeps it all") {
    arrive(pack_link);
    for (const Level& level : levels) {
        REQUIRE(scene() == level.title);
        clear(level);
        REQUIRE(scene() == "Results");
        click_on(&level == &levels.back() ? "Done" : "Next level");
    }
    CHECK(scene() == "Year 4");
    CHECK(shows("3 of 3 levels done."));
    CHECK(files_in(home().path() / "levels").empty());

    press("Return");
    const Account bea = take_ticket();
    CHECK(shows("Your results are kept."));
    for (const Level& level : levels) {
        CHECK(record_of(bea, level).best_time == 2s);
    }
    const auto packs = own_packs();
    REQUIRE(packs.size() == 1);
    CHECK(packs[0].info.title == "Year 4");
    const auto id_in = [](const auto& path) { return list_level(path).content_id; };
    CHECK(map_to_vector(packs[0].level_paths, id_in) == map_to_vector(levels, content_id));
}

TEST_CASE_METHOD(LinkPark, "Results that aren't kept go to nobody, after a warning") {
    arrive(pack_link);
    clear(levels[0]);
    press("Escape");
    CHECK(shows("Play level 2"));
    press("Escape");
    CHECK(shows("your results are lost"));
    press("Escape");
    CHECK_FALSE(record_of(take_ticket(), levels[0]).is_cleared());
    CHECK(files_in(home().path() / "levels").empty());
}

TEST_CASE_METHOD(LinkPark, "A player who is signed in plays a link into their own records") {
    enter();
    const std::string hub = scene();
    paste("Try this: " + link_to(share_of(levels[1]).shared) + ".");
    clear(levels[1]);
    CHECK(record_of(player(), levels[1]).best_time == 2s);
    press("Escape");
    click_on("Keep the level");
    CHECK(shows("My Levels"));
    CHECK_FALSE(shows("Keep the level"));
    CHECK(own_packs().at(0).level_paths.size() == 1);
    click_on("Close");
    CHECK(scene() == hub);
}

TEST_CASE_METHOD(LinkPark, "A level of every game plays from its link with nobody signed in") {
    const Catalog catalog(std::array{source_path("levels")});
    for (const Game* game : all_games()) {
        const Level& level = *catalog.packs_of(*game).front()->levels.back().level;
        arrive(link_to(share_of(level).shared));
        CHECK(scene() == level.title);
        press("ctrl+L");
        click_on("Copy link");
        CHECK(content_id(read_shared_levels(copied().text)->levels.at(0)) == content_id(level));
    }
}

TEST_CASE_METHOD(LinkPark,
                 "A board or a Night is shared by its code, which plays with no sign-in") {
    enter();
    go(GENERATE(go::free_play({&zero_hunt}), night_play(night_kind(Difficulty::easy, false))));
    const std::string title = scene();
    press("Escape");
    click_on("Share");
    click_on("Copy link");
    const Shared shared = copied();
    CHECK(read_board_code(shared.text)->seed == "park 1");

    arrive(clipboard_text());
    CHECK(scene() == title);
    press("ctrl+L");
    click_on("Copy link");
    CHECK(copied() == shared);
}

TEST_CASE_METHOD(LinkPark, "A link's Night leaves the one that is waiting as it is") {
    enter();
    const BoardKind kind = night_kind(Difficulty::easy, false);
    go(night_play(kind));
    press("Return");
    press("Escape");
    const auto bookmarks = home().path() / "bookmarks" / std::to_string(player().id);
    const auto kept = [&] { return map_to_vector(files_in(bookmarks), read_bytes); };
    REQUIRE(night_under_way(bookmarks));
    const auto before = kept();

    const Shared friends{Shared::Kind::board, board_code({kind, "friend"})};
    go(go::Link{link_to(friends)});
    press("Return");
    press("ctrl+L");
    click_on("Copy link");
    CHECK(copied() == friends);
    CHECK(kept() == before);
}

TEST_CASE_METHOD(LinkPark, "A replay's link is raced and watched, and the run can be kept") {
    arrive(link_to(share_of(Sprinter().clear({2000, 3000, 4000}).replay()).shared));
    CHECK(scene() == "Get ready");
    let_play_run(RunOptions{}.countdown);
    CHECK(shows("Ada"));
    for (const Level& level : levels) {
        let_play_run(2s);
        win_by_keyboard(*this, level);
        let_play_run(Run::transition);
    }
    press("Return");
    CHECK(shows("against Ada"));
    press("ctrl+L");
    click_on("Copy link");
    Diagnostics ignored;
    CHECK(read_replay(copied().text, ignored)->attempt.total().game == 6s);
    press("Escape", 2);

    CHECK(shows("Ada in 0:09.000"));
    click_on("Watch the replay");
    CHECK(scene() != "Small");
    press("Escape");
    click_on("Keep my results");
    const Account bea = take_ticket();
    const Runs runs(database());
    const auto attempts = runs.history(bea.id, small_pack()).attempts;
    REQUIRE(attempts.size() == 1);
    CHECK(attempts[0].total().game == 6s);
    CHECK(runs.replay(attempts[0].id)->player == "Bea");
}

TEST_CASE_METHOD(LinkPark, "Every stored replay opens from a link") {
    for (const auto& file : files_in(source_path("tests/fixtures/replays/v1"))) {
        INFO(file);
        arrive(link_to({Shared::Kind::replay, read_bytes(file)}));
        CHECK(stage().top().game() != nullptr);
    }
}

TEST_CASE_METHOD(LinkPark, "The code of a run starts it, if its levels are here") {
    const auto shipped =
        list_categories(Catalog(std::array{source_path("levels")}), source_path("levels"));
    arrive(link_to({Shared::Kind::board, share_code(deal(shipped.back()))}));
    CHECK(scene() == "Get ready");
    arrive(link_to({Shared::Kind::board, share_code(deal(small_pack()))}));
    CHECK(shows("You don't have those levels"));
}

TEST_CASE_METHOD(LinkPark, "A bad link says why, and leads to another link or to the park") {
    const auto [link, reason] = GENERATE_REF(table<std::string, std::string>(
        {{pack_link.substr(0, 70), "cut short"},
         {pack_link.substr(0, pack_link.size() - 4) + "aaaa", "was changed"},
         {"#ww1-levels-600000-a", "too large"},
         {"#ww7-levels-1-a", "newer version"},
         {"#top", "not a link"},
         {link_to({Shared::Kind::levels, "grid:\n12\n34\nfind: 99"}), "can't be played"},
         {link_to({Shared::Kind::board, "ww-zero-hunt.easy.k3-0000"}), "typo"},
         {link_to({Shared::Kind::replay, "wonderland-replay 1\n"}), "was refused"}}));
    arrive(link);
    CHECK(scene() == "This link can't be opened");
    CHECK(shows(reason));
    paste(pack_link);
    CHECK(scene() == "One");
    arrive(link);
    click_on("Go to the park");
    CHECK(scene() == "Ticket booth");
}

TEST_CASE_METHOD(LinkPark,
                 "A thread that has a result in it goes to the marks, and then the park") {
    enter();
    go(go::Marks{});
    const std::string marks = scene();
    arrive("> " + pack_link + "\nHere is mine: " + link_to({Shared::Kind::result, "damaged"}));
    CHECK(scene() == marks);
    press("Escape");
    CHECK(scene() == "Sign in");
}

TEST_CASE_METHOD(LinkPark, "A link that is slow to read can be waited for, or left") {
    SlicedJobs jobs;
    use(jobs);
    arrive(pack_link);
    CHECK(scene() == "Opening the link");
    if (GENERATE(true, false)) {
        press("Escape");
        CHECK(scene() == "Ticket booth");
    } else {
        while (jobs.take_step()) {
        }
        compose(); // One frame opens the visit, and the next its first level.
        compose();
        CHECK(scene() == "One");
    }
    use(jobs_at_once());
    open();
}

TEST_CASE_METHOD(LinkPark, "An author's text stays text on the screen and in file names") {
    const std::string title = "../../</script><b>%s%n {} ##x";
    levels[0].title = title;
    enter();
    go(go::Link{link_to(share_levels({title, levels}))});
    CHECK(scene() == title);
    leave_level();
    CHECK(scene() == title);
    click_on("Keep the levels");
    const Pack pack = own_packs().at(0);
    CHECK(pack.folder.parent_path() == home().path() / "levels");
    CHECK(pack.info.title == title);
    CHECK(list_level(pack.level_paths.at(0)).title == title);
}

TEST_CASE_METHOD(LinkPark,
                 "A list shares its pack or its level, at an address that is remembered") {
    const Listing listing = add_level("1.txt", diagonal_level);
    add_level("2.txt", "game: numbers-search\ngrid:\n12\n3\n");
    enter();
    go(go::Play{listing});
    go(go::Levels{&numbers_search});
    press("ctrl+L");
    CHECK(shows("A link needs the address"));
    CHECK(shows("leaves out 1 level"));
    press("Tab", 3);
    type("example.org/park/");
    click_on("Copy link");
    CHECK(clipboard_text().starts_with("https://example.org/park/#ww1-levels-"));
    CHECK(read_shared_levels(copied().text)->title == "Mine");
    click_on("The level");
    click_on("Copy link");
    CHECK(read_shared_levels(copied().text)->title == "Diagonal");
    come_back();
    CHECK(preferences().site == "example.org/park/");
}

TEST_CASE_METHOD(LinkPark, "The workshop shares its draft once it is sound, and its packs") {
    add_level("1.txt", diagonal_level);
    enter();
    go(go::Workshop{{"grid:\n12\n3\n"}});
    press("ctrl+L");
    CHECK(shows("Mend the error first"));
    go(go::Workshop{{std::string(one_trail_level)}});
    press("ctrl+L");
    click_on("Copy link");
    CHECK(read_shared_levels(copied().text)->title == "One trail");
    CHECK(shows("Set as a challenge"));

    go(go::Packs{});
    click_on("Mine · 1 level");
    tap(PadButton::right_bumper);
    click_on("Copy link");
    CHECK(read_shared_levels(copied().text)->title == "Mine");
}

TEST_CASE_METHOD(LinkPark, "A level's results share the play, for a friend to race") {
    clear(*play(diagonal_level).level);
    press("ctrl+L");
    click_on("The replay");
    click_on("Copy link");
    arrive(clipboard_text());
    press("Escape");
    CHECK(shows("A friend in 0:02.000"));
}

TEST_CASE_METHOD(LinkPark, "In a browser, a link begins with the page's own address") {
    stand_in() = {.is_browser = true, .site_address = "https://school.example/games/"};
    open();
    paste(pack_link);
    preferences().site = "elsewhere.example";
    press("ctrl+L");
    click_on("Copy link");
    CHECK(clipboard_text().starts_with("https://school.example/games/#ww1-"));
    CHECK_FALSE(shows("elsewhere.example"));
}

TEST_CASE_METHOD(LinkPark, "A saved page plays when it is dropped on the window") {
    const OwnPage resources;
    enter();
    go(share_of(levels[2]));
    press("Return");
    const auto pages = files_in(home().path() / "pages");
    REQUIRE(pages.size() == 1);
    click_on("Open it");
    CHECK(stand_in().handed_over == pages);
    CHECK(read_bytes(pages[0]) ==
          OwnPage::with_link(write_link(share_of(levels[2]).shared).value()));
    open();
    drop(pages[0]);
    CHECK(scene() == "Three");

    std::filesystem::remove(resources.path() / "wonderland.html");
    go(share_of(levels[2]));
    press("Return");
    CHECK(shows("scripts/web --build"));
}

} // namespace wonderland::test
