#include "engine/base/random.hpp"
#include "files/profile_file.hpp"
#include "store/high_scores.hpp"
#include "store/progress.hpp"
#include "store/runs.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/rush_player.hpp"
#include "support/scratch_home.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr WallTime noon{1'800'000'000s};

struct Machine {
    ScratchHome home;
    Database database = open_store(home.path(), cheap_hashes);
    std::string sample = read_bytes(source_path("tests/fixtures/profiles/v1.profile"));

    Result<IssuedTicket> take_in(std::string_view text) {
        return read_profile(home.write("given.profile", text)).and_then([&](const Profile& read) {
            return import_profile(database, read, noon);
        });
    }

    std::string text_of(const Account& account) {
        return write_profile(export_profile(database, account));
    }

    [[nodiscard]] std::int64_t rows() const {
        return database.integer("SELECT (SELECT count(*) FROM accounts) + (SELECT count(*) FROM "
                                "plays) + (SELECT count(*) FROM categories)");
    }
};

} // namespace

TEST_CASE_METHOD(Machine, "a profile takes all of one player to another machine, and no ticket") {
    const std::string name = GENERATE("=%s ##\"<&>\\", "../../美咲");
    const IssuedTicket ada = Accounts(database).issue(name, noon).value();
    const AccountId bo = Accounts(database).issue("Bo", noon).value().account.id;
    const Category pack = small_pack();
    const Level& level = pack.levels().front();
    add_play(database, bo, level, {true, 1s}, noon);
    add_play(database, ada.account.id, level, {true, 5s, false, 7}, noon,
             {.tries = {{"up", true, 2s}}, .replay = "a\nb"});
    save_records(database, ada.account.id, {.preferences = {{"theme", "light"}}});
    save_run(database, ada.account.id, Sprinter().clear({1000, 2000, 3000}).run, noon);
    save_run(database, ada.account.id, Sprinter(deal(pack), {.practice_from = 1}).clear({500}).run,
             noon);
    const std::string file = (home.path() / "out.profile").string();
    REQUIRE(run_command({"account", "export", "1", "-o", file}).status == 0);
    CHECK(run_command({"account", "export", "1"}).out == read_bytes(file));
    CHECK(run_command({"account", "export", "1", "-o", home.write("notes", "mine")}).status == 1);

    Machine other;
    Accounts(other.database).issue("Cy", noon).value();
    Accounts(other.database).set_booth_open(false);
    const CommandResult imported = run_command({"account", "import", file});
    CHECK_THAT(imported.out, mentions("1 play and 2 runs") && mentions(name));
    const std::string number = imported.out.substr(imported.out.rfind(": ") + 2, 19);
    const Account moved = Accounts(other.database).sign_in(number, noon).value();
    CHECK_FALSE(Accounts(other.database).sign_in(ada.ticket.digits(), noon).has_value());
    CHECK(other.text_of(moved) == read_bytes(file));
    CHECK(Progress(other.database, moved.id).record(content_id(level)) ==
          Record{5s, {}, 7, true, {{level.medals(), 5s}}});
    CHECK(other.database.integer("SELECT time FROM tries") == 2000);
    CHECK(Progress(other.database, moved.id).preferences().at("theme") == "light");
    const Runs runs(other.database);
    CHECK(runs.replay(runs.records(moved.id, pack).best.value().id)->attempt.total().game == 6s);
    CHECK(runs.records(moved.id, pack, Ranking::marked).golds[1] == 500ms);
}

TEST_CASE_METHOD(Machine, "the sample profile of version 1 imports whole, saved by Windows too") {
    std::string text = sample;
    if (GENERATE(false, true)) {
        text = "\xEF\xBB\xBF";
        for (const char byte : sample) {
            text += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
        }
    }
    const Account account = take_in(text).value().account;
    CHECK(account.name == "Zoë");
    REQUIRE_THAT(sample, mentions(small_pack().id()));
    CHECK(Progress(database, account.id).record("cdea1f0ffe18150297fc0610c24c31b8").best_time ==
          12'345ms);
    const Runs runs(database);
    const Records records = runs.records(account.id, small_pack());
    CHECK(records.golds == Comparison{2000ms, 3456ms, 4567ms});
    CHECK(runs.replay(records.best.value().id)->attempt.total().game == 10'368ms);
    CHECK(text_of(account) == sample);
}

TEST_CASE_METHOD(Machine,
                 "a bad profile is refused with its place and cause, and changes nothing") {
    const auto [old, anew, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"wonderland-profile 1", "wonderland-profile 2", "a newer Wacky"},
        {"wonderland-profile 1", "grid:", "not a profile"},
        {"Zoë", "a\\u001b[2J", "line 2: the player's name"},
        {"Zoë", "\xFF", "line 2: it is not a whole JSON"},
        {"12345", "-1", "line 3: 'time' must be a whole number"},
        {"12345", "18446744073709551615", "line 3: 'time'"},
        {"12345", "1e999", "line 3"},
        {"12345", std::string(100'000, '['), "line 3: it is nested"},
        {"\"cleared\":true,", "", "line 3: 'cleared' is missing"},
        {"cdea1f0f", "../../..", "hexadecimal"},
        {",\"Three\"]", "]", "'segments' must be"},
        {"\"first_level\":0", "\"first_level\":2", "'first_level' must be"},
        {"\"marks\":\"none\"", "\"marks\":\"x\"", "'marks' must be"},
        {"\"kind\":\"category\"", "\"kind\":\"run\"", "after its category"},
        {"\"entries\":5", "\"entries\":6", "lost or added"},
        {"{\"kind\":\"end\",\"entries\":5}", "", "cut short"},
    }));
    REQUIRE(sample.find(old) != std::string::npos);
    CHECK_THAT(take_in(sample.replace(sample.find(old), old.size(), anew)).error(),
               mentions(cause));
    CHECK(rows() == 0);
}

TEST_CASE_METHOD(Machine, "an imported run is ranked only if its replay gives that very result") {
    const Run honest = std::move(Sprinter().clear({2000, 3000, 4000}).run);
    Profile profile{"Mal", {}, {}, {CategoryRuns::of(honest, "Mal", 0, noon)}};
    StoredRun forged = profile.categories[0].runs[0];
    const std::string trick = GENERATE("no replay", "a real replay", "an edited replay",
                                       "other levels", "a hidden pause");
    CAPTURE(trick);
    for (Segment& segment : forged.attempt.segments) {
        segment.time = {1ms, 1ms};
    }
    if (trick == "no replay") {
        forged.replay.clear();
    } else if (trick == "an edited replay") {
        forged.replay.replace(forged.replay.rfind("0:09.000"), 8, "0:00.003");
    } else if (trick == "other levels") {
        const Level level = small_pack().levels().front();
        const Category easy(Category::Kind::pack, "Small", {level, level, level});
        forged = CategoryRuns::of(Sprinter(deal(easy)).finish().run, "Mal", 0, noon).runs[0];
    } else if (trick == "a hidden pause") {
        Sprinter runner;
        runner.act(Act::Kind::pause, 1ms).value();
        runner.act(Act::Kind::resume, 1min).value();
        forged = CategoryRuns::of(runner.finish().run, "Mal", 0, noon).runs[0];
        forged.attempt.marks = {};
        for (Segment& segment : forged.attempt.segments) {
            segment.marked = false;
        }
    }
    profile.categories[0].runs.push_back(forged);
    const Account mal = take_in(write_profile(profile)).value().account;

    const Runs runs(database);
    const auto standings = runs.leaderboard(small_pack());
    REQUIRE(standings.size() == 1);
    CHECK(standings[0].attempt.total().game == 9s);
    const auto attempts = runs.history(mal.id, small_pack()).attempts;
    REQUIRE(attempts.size() == 2);
    CHECK_FALSE(attempts[0].unverified);
    CHECK(attempts[1].unverified);
    CHECK_FALSE(runs.replay(attempts[1].id).has_value());
    CHECK_THAT(run_command({"splits", "list"}).out, mentions("unverified"));

    // Passing through another machine doesn't make it true.
    const std::string exported = text_of(mal);
    Machine other;
    other.take_in(exported).value();
    CHECK(Runs(other.database).leaderboard(small_pack()).at(0).attempt.total().game == 9s);
}

TEST_CASE_METHOD(Machine, "an imported high score is ranked only if its replay gives that score") {
    const Level level = level_of("game: rush");
    const Playthrough played = rush_at_pace(level, 100, "seed");
    const StoredPlay honest = play_of(level, played.finish().value(), noon,
                                      {.replay = write_replay(replay_of(played, "Mal").value())});
    StoredPlay forged = honest;
    forged.finish.score = 999'999;
    forged.replay = GENERATE_REF(std::string(), std::string("x"), std::string(honest.replay));
    StoredPlay moved = honest;
    moved.level = content_id(level_of("game: rush\nclock: 99"));
    const Account mal =
        take_in(write_profile({"Mal", {}, {honest, forged, moved}})).value().account;

    const HighScores scores(database);
    const auto seen_by_others = scores.table(honest.level, mal.id + 1);
    REQUIRE(seen_by_others.size() == 1);
    CHECK(seen_by_others[0].score == honest.finish.score);
    CHECK(scores.table(moved.level, mal.id + 1).empty());
    const auto own = scores.table(honest.level, mal.id);
    REQUIRE(own.size() == 2);
    CHECK(std::pair(own[1].place, own[1].score) == std::pair(0, 999'999));
}

TEST_CASE_METHOD(Machine, "a huge profile, or what is no file, is refused without being read") {
    const std::string file = home.write("huge.profile", "wonderland-profile 1\n");
    std::filesystem::resize_file(file, std::uintmax_t{50} << 20U);
    CHECK_THAT(read_profile(file).error(), mentions("line 2: it is over 48 MiB"));
    std::filesystem::resize_file(file, std::uintmax_t{3} << 30U);
    CHECK_THAT(read_profile(file).error(), mentions("over 1 GiB"));
    CHECK_THAT(read_profile(home.path()).error(), mentions("not an ordinary file"));
    CHECK_THAT(run_command({"account", "import", "no\x1b[2Jsuch"}).err,
               mentions("can't read") && !mentions("\x1b"));
}

TEST_CASE_METHOD(Machine, "a profile with a byte changed is refused whole, or has usable records") {
    Random random("profiles");
    for (int round = 0; round < 150; ++round) {
        std::string text = sample;
        text[random.below(count_of(text))] = "019-,[]{}\"\n\\x"[random.below(13)];
        const std::int64_t before = rows();
        if (const auto issued = take_in(text)) {
            CHECK(Runs(database).records(issued->account.id, small_pack()).personal_best.size() ==
                  3);
        } else {
            CHECK(rows() == before);
        }
    }
}

} // namespace wonderland::test
