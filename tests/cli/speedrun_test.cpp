#include "engine/games/registry.hpp"
#include "engine/games/search/puzzle.hpp"
#include "files/categories.hpp"
#include "files/run_files.hpp"
#include "store/runs.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/scratch_home.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr WallTime noon{1'800'000'000s};

struct Track {
    ScratchHome home;
    Database database = open_store(home.path(), cheap_hashes);
    Runs runs{database};
    AccountId ada = join("Ada");

    AccountId join(std::string_view name) {
        return Accounts(database).issue(name, noon).value().account.id;
    }

    void save(AccountId account, const Sprinter& runner) {
        save_run(database, account, runner.run, noon);
    }
};

/// Runs the first level, saving as the game does, and is killed in the second.
[[noreturn]] void die_mid_run(const fs::path& home, AccountId account, bool while_saving) {
    try {
        Database database = open_store(home);
        Sprinter runner;
        save_run(database, account, runner.clear({while_saving ? 800 : 900}).run, noon);
        if (while_saving) {
            // With so small a cache, the unfinished write reaches the file itself.
            database.run_script("PRAGMA cache_size = 1; BEGIN; DELETE FROM segments;"
                                "UPDATE replays SET text = zeroblob(1000000)");
        }
        kill(getpid(), SIGKILL);
    } catch (...) {
        _exit(1);
    }
    _exit(1);
}

std::vector<Category> shipped_categories(std::vector<fs::path> roots = {}) {
    roots.push_back(source_path("levels"));
    return list_categories(Catalog(roots), roots.back());
}

} // namespace

TEST_CASE_METHOD(Track, "a run is saved as it goes, and a finished one with its replay") {
    Sprinter runner;
    AttemptId id = 0;
    while (!runner.run.is_over()) {
        runner.find(1s);
        id = save_run(database, ada, runner.run, noon, id);
        save_run(database, ada, runner.run, noon, id);
        const History history = runs.history(ada, small_pack("Retitled"));
        REQUIRE(history.attempts.size() == 1);
        CHECK(history.attempts[0].segments == runner.run.attempt().segments);
        CHECK(runs.replay(id).has_value() == runner.run.is_over());
    }
    CHECK(runs.replay(id)->player == "Ada");

    // As when another copy of the game comes late to a file that was left waiting.
    save_run(database, ada, Sprinter().clear({2000}).run, noon, id);
    CHECK(runs.records(ada, small_pack()).best.value().segments == runner.run.attempt().segments);
    CHECK(runs.history(ada, small_pack().with(Boards::random)).attempts.empty());
}

TEST_CASE_METHOD(Track, "killing the game mid-run, or mid-save, loses no attempt and no gold") {
    save(ada, Sprinter().clear({5000, 5000, 5000}));
    for (const bool while_saving : {false, true}) {
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            die_mid_run(home.path(), ada, while_saving);
        }
        int status = 0;
        REQUIRE(waitpid(child, &status, 0) == child);
        REQUIRE(WIFSIGNALED(status));

        const Records records = records_of(runs.history(ada, small_pack()));
        CHECK(records.attempts == (while_saving ? 3 : 2));
        CHECK(records.golds == Comparison{while_saving ? 800ms : 900ms, 5s, 5s});
        CHECK(runs.replay(records.best->id)->attempt.total().game == 15s);
    }
}

TEST_CASE_METHOD(Track, "the leaderboard ranks marked runs and first attempts apart") {
    const AccountId bo = join("Bo");
    save(ada, Sprinter().clear({1000}));
    save(ada, Sprinter().clear({2000, 2000, 2000}));
    save(bo, Sprinter().clear({3000, 3000, 3000}));
    save(bo, Sprinter(deal(small_pack())).take_hint().clear({100, 100, 100}));
    const auto board = [&](Ranking ranking) {
        std::string text;
        for (const Standing& standing : runs.leaderboard(small_pack(), ranking)) {
            text += standing.player + " " + format_time(standing.attempt.total().game) + ";";
        }
        return text;
    };
    CHECK(board(Ranking::clean) == "Ada 0:06.000;Bo 0:09.000;");
    CHECK(board(Ranking::marked) == "Bo 0:00.300;");
    CHECK(board(Ranking::first_attempts) == "Bo 0:09.000;");
}

TEST_CASE_METHOD(Track, "a saved replay has a safe name, and verify prints its splits and time") {
    Sprinter runner(deal(small_pack("../../é: $(x)")));
    const fs::path path =
        save_replay(home.path(), runner.clear({2000, 3000, 61'234}).replay()).value();
    CHECK(path.parent_path() == home.path() / "replays");
    CHECK(path.filename().string().starts_with("é-x-pack-set-boards-ada-1-06-234-"));

    const auto verified = run_command({"verify", path.string()});
    CHECK(verified.status == 0);
    CHECK_THAT(verified.out, mentions("pack, set boards (" + small_pack().tag() + ")"));
    CHECK_THAT(verified.out, mentions("0:03.000    0:05.000  Two\n"));
    CHECK(verified.out.ends_with("verified 1:06.234\n"));

    const auto cut = run_command({"verify", home.write("cut", read_bytes(path).substr(0, 30))});
    CHECK(cut.status == 1);
    CHECK(cut.out.empty());
    CHECK_THAT(cut.err, mentions("cut:2:1: error: the replay is cut off"));
    CHECK(run_command({"verify", (home.path() / "absent").string()}).status == 1);
}

TEST_CASE_METHOD(Track, "splits lists a player's categories, and exports the one that is named") {
    save(ada, Sprinter().clear({2000, 3000, 4000}));
    save(ada, Sprinter().clear({1000}));
    save(ada, Sprinter(deal(small_pack().with(Boards::random), "a")).clear({1000}));
    CHECK_THAT(run_command({"splits", "list"}).out,
               mentions("2    0:09.000     0:08.000  Small pack, set boards\n"));
    CHECK_THAT(run_command({"splits", "export", "small"}).err, mentions("matches 2 categories"));

    const std::string text = run_command({"splits", "export", small_pack().tag()}).out;
    CHECK_THAT(text, mentions(R"(started="01/15/2027 08:00:00" isStartedSynced="False")"));
    CHECK(read_bytes(export_splits(home.path(), "Ada", runs.history(ada, small_pack())).value()) ==
          text);
    join("Bo");
    CHECK_THAT(run_command({"splits", "list"}).err, mentions("--player"));
    CHECK(run_command({"splits", "export", "set boards", "--player", "Ada"}).out == text);
}

TEST_CASE_METHOD(Track, "livesplit-core reads our splits, and agrees on the times") {
    const fs::path package = source_path("build/node/node_modules/livesplit-core");
    INFO("scripts/test installs livesplit-core, which this test needs.");
    REQUIRE(fs::exists(package));
    const Course course = deal(small_pack("<Tom & \"Zoë\">"));
    save(ada, Sprinter(course).clear({5001, 6002, 90'000'003}));
    save(ada, Sprinter(course).clear({4004}));
    save(ada, Sprinter(course).clear({5505, 7006, 61'007}));
    save(ada, Sprinter(course, {.practice_from = 0}).clear({200, 200, 200}));
    const fs::path lss = home.path() / "splits.lss";
    REQUIRE(run_command({"splits", "export", "-o", lss.string()}).status == 0);

    const fs::path report = home.path() / "report";
    const std::string command =
        fmt::format("node '{}' '{}' '{}' > '{}'", source_path("tests/support/read_lss.js").string(),
                    package.string(), lss.string(), report.string());
    REQUIRE(std::system(command.c_str()) == 0);
    const Records ours = records_of(runs.history(ada, course.category));
    CHECK(read_bytes(report) == fmt::format("<Tom & \"Zoë\"> pack, set boards\n"
                                            "3 attempts: 90011006 - 73518\n"
                                            "One: split 5505/5505, gold 4004, 3 times\n"
                                            "Two: split 12511/13511, gold 6002, 2 times\n"
                                            "Three: split {}/75518, gold 61007, 2 times\n"
                                            "sum of best {}\n",
                                            sum_of(ours.personal_best)->count(),
                                            sum_of(ours.golds)->count()));
}

TEST_CASE("a player's own pack is a category, and changes neither the tour nor a whole game") {
    const TempFolder own;
    own.write("mine/1.txt", "grid: 1234\nfind: 12");
    own.write("mine/2.txt", "grid: 1234\nfind: 99");
    own.write("mine/3.txt", "game: memory-trail\nrounds: endless");
    const auto shipped = shipped_categories();
    const auto extended = shipped_categories({own.path()});
    REQUIRE(extended.size() == shipped.size() + 2);
    const auto [mine, next] =
        std::ranges::mismatch(extended, shipped, {}, &Category::id, &Category::id);
    CHECK(mine->name() == "Numbers Search: Mine pack, set boards");
    CHECK(mine->levels().size() == 1);
    CHECK(std::ranges::equal(mine + 2, extended.end(), next, shipped.end(), {}, &Category::id,
                             &Category::id));
}

TEST_CASE("check warns of a board that is too large for the screen, in any game") {
    const TempFolder folder;
    const auto check = [&](const std::string& text) {
        return run_command({"check", folder.write("level.txt", text)});
    };
    CHECK(check("size: 100x100\nfind: 1234567890").err.empty());
    for (const std::string search :
         {"size: 150x150\nfind: 1234567890", "size: 9x101\ngame: word-search\nfind: wonderland"}) {
        const auto checked = check(search);
        CHECK(checked.status == 0);
        CHECK_THAT(checked.err, mentions("too large for the screen: it shows up to 100×100"));
        CHECK(checked.out.ends_with("0 errors, 1 warning\n"));
    }
    // The others take no such board at all.
    for (const Game* game : all_games()) {
        CAPTURE(game->id);
        const auto checked = check(fmt::format("game: {}\nsize: 101x101", game->id));
        CHECK_FALSE(checked.err.empty());
    }
}

TEST_CASE("a random seed gives each shipped search a fresh, sound board of the same kind") {
    for (const Category& category : shipped_categories()) {
        const auto* written = dynamic_cast<const SearchPuzzle*>(category.levels()[0].puzzle.get());
        if (category.kind() != Category::Kind::level || written == nullptr) {
            continue;
        }
        CAPTURE(category.name());
        const Level level = deal(category.with(Boards::random), "fresh").legs[0].level;
        const auto& fresh = dynamic_cast<const SearchPuzzle&>(*level.puzzle);
        const auto is_cell = [](const auto& symbol) { return symbol.has_value(); };
        const auto length = [](const Target& target) { return target.series.size(); };
        CHECK(fresh.summary() == written->summary());
        CHECK(std::ranges::equal(fresh.board, written->board, {}, is_cell, is_cell));
        CHECK(std::ranges::equal(fresh.targets, written->targets, {}, length, length));
        CHECK(
            std::ranges::equal(fresh.targets, written->targets, {}, &Target::clue, &Target::clue));
        CHECK(fresh.leftover_cells() != written->leftover_cells());
        CHECK(problems_of(write_level(level)).find("error") == std::string::npos);
        CHECK(fresh.rating().par < written->rating().par * 5 / 4);
        CHECK(fresh.rating().par > written->rating().par * 3 / 4);
    }
}

TEST_CASE("every shipped game can be run whole, with either kind of boards, and verified") {
    for (const Category& category : shipped_categories()) {
        if (category.kind() != Category::Kind::game) {
            continue;
        }
        for (const Boards boards : {Boards::set, Boards::random}) {
            const Replay replay = Sprinter(deal(category.with(boards), "seed")).finish().replay();
            Diagnostics diagnostics;
            CHECK(read_replay(write_replay(replay), diagnostics).value().attempt == replay.attempt);
        }
    }
}
