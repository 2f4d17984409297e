#include "store/progress.hpp"
#include "store/runs.hpp"
#include "store/saves.hpp"
#include "support/bad_disks.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/scratch_home.hpp"
#include "support/sprinter.hpp"
#include "support/stored.hpp"

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

/// A data folder as an earlier release left it.
struct Released {
    explicit Released(int schema = 3) {
        const auto sample = fmt::format("tests/fixtures/saves/schema-{}.sql", schema);
        Database(file).run_script(read_bytes(source_path(sample)).c_str());
    }

    ScratchHome home;
    std::filesystem::path file = store_file(home.path());
};

std::string shape_of(const Database& database) {
    return database.text(R"(
        SELECT group_concat(line) FROM (
            SELECT m.type || m.name || quote(c.name) || quote(c.type) || quote(c.dflt_value) AS line
            FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c ORDER BY m.name, c.cid))");
}

} // namespace

TEST_CASE("a store of every released schema opens, signs its player in and has their records") {
    const Released old(GENERATE(range(3, schema_version + 1)));
    Database database = open_store(old.home.path());
    CHECK(shape_of(database) == shape_of(blank_store()));
    const Account account = Accounts(database).sign_in("5739 5253 8974 7055", {}).value();
    CHECK(account.name == "Zoë");
    const Level level =
        level_of(read_bytes(source_path("tests/fixtures/levels/v1/numbers-search.txt")));
    const Progress progress(database, account.id);
    const Record record = progress.record(content_id(level));
    CHECK(record.best_time == 12'345ms);
    CHECK(record.cleared_unranked);
    CHECK(record.medals_of(std::array{Medals{10s, 20s, 30s}}).at(0) == Medal::silver);
    CHECK(progress.preferences().at("sample") == "kept");
    CHECK(Progress(database, nobody).preferences().at("theme") == "light");
    CHECK(database.integer("SELECT count(*) FROM tries") == 1);
    CHECK(records_of(Runs(database).histories(account.id).at(0)).golds.at(0) == 4321ms);
}

TEST_CASE_METHOD(Released, "a store of schema 3 can be read where it can't be migrated") {
    const std::string before = read_bytes(file);
    const ReadOnlyFolder read_only(home.path());
    CHECK_THAT(run_command({"account", "export", "Zoë"}).out, mentions("12345"));
    CHECK(read_bytes(file) == before);
}

TEST_CASE_METHOD(Released, "the tickets in a backup of schema 3 count only if it must be current") {
    const bool is_large = GENERATE(false, true);
    Database(file).run("INSERT INTO gate_preferences VALUES ('long', zeroblob(?))",
                       is_large ? 17 << 20 : 1);
    std::filesystem::copy(file, next_backup_file(home.path(), wall_time_now()));
    scribble(file, 0, 40);
    CHECK_THAT(run_command({"account", "restore"}).out, mentions(is_large ? "closed" : "open"));
    CHECK_THAT(run_command({"account", "list"}).out, mentions(is_large ? "revoked" : "valid"));
}

TEST_CASE_METHOD(Released, "migrating unranks a forged run, and counts a real one's clears") {
    {
        Database old(file);
        const std::string replay = write_replay(Sprinter().clear({2000, 2000, 2000}).replay());
        old.run("INSERT INTO categories VALUES (?, 'Small', 'a\nb\nc\n')", small_pack().id());
        for (const int id : {2, 3}) {
            old.run("INSERT INTO attempts VALUES (?, 1, ?, 0, 0, 'none', 1)", id,
                    small_pack().id());
            old.run("INSERT INTO replays VALUES (?, ?)", id, replay);
            for (int level = 0; level < 3; ++level) {
                old.run("INSERT INTO segments VALUES (?, ?, ?, ?, '1000 2000', 0)", id, level,
                        id == 2 ? 2000 : 1, level == 0 ? 2000 : 3000);
            }
        }
    }
    const Database database = open_store(home.path());
    CHECK(Runs(database).leaderboard(small_pack()).at(0).attempt.total().game == 6s);
    CHECK(Runs(database).history(1, small_pack()).attempts.size() == 2);
    CHECK(Progress(database, 1).record(content_id(small_pack().levels()[2])).is_cleared());
}

TEST_CASE_METHOD(Released, "results that a release left waiting are picked up") {
    std::filesystem::copy(source_path("tests/fixtures/saves/waiting"), home.path() / "waiting",
                          std::filesystem::copy_options::recursive);
    Saves saves(home.path());
    CHECK(saves.waiting().changes().empty());
    CHECK(Runs(saves.database()).leaderboard(small_pack()).at(0).attempt.total().game == 10'368ms);
}

} // namespace wonderland::test
