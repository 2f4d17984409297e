#include "engine/base/random.hpp"
#include "store/preferences.hpp"
#include "store/profile.hpp"
#include "store/progress.hpp"
#include "store/runs.hpp"
#include "store/store.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/scratch_home.hpp"
#include "support/sprinter.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

constexpr WallTime noon{1'800'000'000s};

struct Machine {
    ScratchHome home;
    Database database = open_store(home.path(), {1, 8192});
    std::string sample = read_bytes(source_path("tests/fixtures/profiles/v1.profile"));

    Result<IssuedTicket> take_in(std::string_view text) {
        return import_profile(database, home.write("given.profile", text), noon);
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
    Progress(database, bo).add(level, {true, 1s}, noon);
    Progress(database, ada.account.id)
        .add(level, {true, 5s, false, 7}, noon, {.tries = {{"up", true, 2s}}, .replay = "a\nb"});
    save_preferences(database, ada.account.id, {{"theme", "light"}});
    RunSaver(database, ada.account.id).save(Sprinter().clear({1000, 2000, 3000}).run, noon);
    RunSaver(database, ada.account.id)
        .save(Sprinter(deal(pack), {.practice_from = 1}).clear({500}).run, noon);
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
    CHECK(write_profile(other.database, moved) == read_bytes(file));
    CHECK(Progress(other.database, moved.id).record(content_id(level)) == Record{5s, {}, 7});
    CHECK(other.database.integer("SELECT time FROM tries") == 2000);
    CHECK(load_preferences(other.database, moved.id).at("theme") == "light");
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
    CHECK(write_profile(database, account) == sample);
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

TEST_CASE_METHOD(Machine, "a huge profile, or what is no file, is refused without being read") {
    const std::string file = home.write("huge.profile", "wonderland-profile 1\n");
    std::filesystem::resize_file(file, std::uintmax_t{50} << 20U);
    CHECK_THAT(inspect_profile(file).error(), mentions("line 2: it is over 48 MiB"));
    std::filesystem::resize_file(file, std::uintmax_t{3} << 30U);
    CHECK_THAT(inspect_profile(file).error(), mentions("over 1 GiB"));
    CHECK_THAT(inspect_profile(home.path()).error(), mentions("not an ordinary file"));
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
