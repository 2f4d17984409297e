#include "files/text_file.hpp"
#include "store/runs.hpp"
#include "store/vault.hpp"
#include "support/bad_disks.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"

#include <sys/wait.h>

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Kind = StoreError::Kind;

/// Whether another process finds a lock on the file.
bool is_locked(const fs::path& file) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(lockf(fileno(std::fopen(file.c_str(), "r+")), F_TLOCK, 0) == 0 ? 0 : 1);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return status != 0;
}

} // namespace

TEST_CASE_METHOD(Vault, "a result that meets a lock is shown, and is there at the next launch") {
    Database other = open();
    other.run_script("BEGIN EXCLUSIVE");
    {
        Saves saves(home.path());
        saves.save(ada->account, result(4s));
        CHECK(saves.trouble().value().kind() == Kind::locked);
        CHECK(best(saves) == 4s);
        CHECK(saves.count_unsaved() == 0);
    }
    {
        Saves still_locked(home.path());
        CHECK(best(still_locked) == 4s);
    }
    other.run_script("ROLLBACK");
    CHECK(best_in_store() == 9s);

    // As if the game were killed before it could delete the file.
    fs::copy(home.path() / "waiting", home.path() / "kept", fs::copy_options::recursive);
    GENERATE(true, false) ? void(Saves(home.path())) : void(run_command({"account", "list"}));
    CHECK(best_in_store() == 4s);
    fs::copy(home.path() / "kept", home.path() / "waiting", fs::copy_options::recursive);
    CHECK(Saves(home.path()).waiting().changes().empty());
    CHECK(other.integer("SELECT count(*) FROM plays") == 2);
}

TEST_CASE_METHOD(Vault,
                 "a play's tags wait with it, move with its profile and go with its player") {
    const std::vector<std::string> tags{"feat top-combo", "night easy"};
    const auto tags_in = [](const Progress& progress) {
        return map_to_vector(progress.tagged(""), &TaggedPlay::tag);
    };
    Profile tagged = result(4s);
    tagged.plays[0].tags = tags;
    Database database = open();
    database.run_script("BEGIN EXCLUSIVE");
    Saves(home.path()).save(ada->account, tagged);
    {
        Saves still_locked(home.path());
        REQUIRE(still_locked.waiting().changes().size() == 1);
        CHECK(tags_in({still_locked.database(), 1, &still_locked.waiting()}) == tags);
    }
    database.run_script("ROLLBACK");
    REQUIRE(Saves(home.path()).waiting().changes().empty());
    CHECK(tags_in({database, 1}) == tags);
    CHECK(Progress(database, 1).tagged("night ").at(0).finish.time == 4s);

    const std::string profile = (home.path() / "ada.profile").string();
    REQUIRE(run_command({"account", "export", "1", "-o", profile}).status == 0);
    REQUIRE(run_command({"account", "import", profile}).status == 0);
    CHECK(tags_in({database, 2}) == tags);

    REQUIRE(run_command({"account", "delete", "1", "--yes"}).status == 0);
    CHECK(database.integer("SELECT count(*) FROM tags") == 2);
    CHECK(tags_in({database, 2}) == tags);
}

TEST_CASE("a store of schema 4 keeps its plays, and takes tags from then on") {
    const ScratchHome home;
    Database(store_file(home.path()))
        .run_script(read_bytes(source_path("tests/fixtures/saves/schema-4.sql")).c_str());
    const auto plays = Database(store_file(home.path())).integer("SELECT count(*) FROM plays");
    Database database = open_store(home.path());
    CHECK(Progress(database, 1).tagged("").empty());
    save_records(database, 1, {.plays = {{.game = "rush", .level = "a", .tags = {"night easy"}}}});
    CHECK(Progress(database, 1).tagged("night ").size() == 1);
    CHECK(database.integer("SELECT count(*) FROM plays") == plays + 1);
}

TEST_CASE_METHOD(Vault, "the game's connection never waits for a lock") {
    Saves saves(home.path());
    Database other = open();
    other.run_script("BEGIN EXCLUSIVE");
    maintain_until(saves, true);
    CHECK(saves.database().integer("PRAGMA busy_timeout") == 0);
    other.run_script("ROLLBACK");
    maintain_until(saves, false);
    CHECK(saves.database().integer("PRAGMA busy_timeout") == 0);
}

TEST_CASE_METHOD(Vault, "the log is folded into the store only by whoever has it alone") {
    Saves saves(home.path());
    std::optional<Database> other = open();
    const std::string before =
        fmt::format("{}", fs::last_write_time(file).time_since_epoch().count());
    const auto save_megabytes = [&] {
        for (int count = 0; count < 6; ++count) {
            saves.save(ada->account,
                       {.preferences = {{"long", std::string(1 << 20, "ab"[count % 2])}}});
            saves.maintain(now);
        }
    };
    save_megabytes();
    save_records(*other, 1, result(3s));
    CHECK(fs::file_size(log) > 5 << 20);
    CHECK(fmt::format("{}", fs::last_write_time(file).time_since_epoch().count()) == before);

    other.reset();
    save_megabytes();
    CHECK(fs::file_size(log) < 5 << 20);
    CHECK_FALSE(saves.trouble());
    CHECK(best(saves) == 3s);
}

TEST_CASE_METHOD(Vault, "nothing but SQLite opens the store's files, under any name") {
    const Saves saves(home.path());
    const TempFolder elsewhere;
    fs::create_symlink(file, elsewhere.path() / "link.txt");
    fs::create_hard_link(file, elsewhere.path() / "twin.txt");
    const fs::path index = file.string() + "-shm";
    for (const fs::path& path : {file, log, index, tickets_file(home.path()),
                                 elsewhere.path() / "link.txt", elsewhere.path() / "twin.txt"}) {
        CAPTURE(path);
        for (const char* command : {"check", "solve", "verify"}) {
            const CommandResult result = run_command({command, path});
            CHECK_THAT(result.out + result.err, mentions("own saved data"));
        }
        CHECK_THAT(run_command({"account", "import", path}).err, mentions("own saved data"));
        CHECK(run_command({"account", "export", "Ada", "-o", path}).status == 1);
        CHECK(run_command({"print", source_path("tests/fixtures/levels/v1/seeded.txt"), "-o", path})
                  .status != 0);
        CHECK_FALSE(write_file_atomically(path, "text").has_value());
    }
    std::ignore = run_command({"check", elsewhere.path()});
    CHECK(is_locked(file));
    CHECK(is_locked(index));
    CHECK(best_in_store() == 9s);
}

TEST_CASE_METHOD(Vault,
                 "a store that can't be written at launch is read, played on and caught up") {
    const bool is_full = GENERATE(false, true);
    const std::string left = GENERATE("nothing", "a log", "a log and its index");
    CAPTURE(is_full, left);
    if (left != "nothing") {
        Database database = open();
        save_records(database, 1, result(8s));
        database.set_checkpoint_on_close(false);
    }
    if (left == "a log") {
        fs::remove(file.string() + "-shm");
    }
    std::optional<FullDisk> full;
    std::optional<ReadOnlyFolder> read_only;
    if (is_full) {
        full.emplace();
    } else {
        read_only.emplace(home.path());
    }
    CHECK_THAT(run_command({"account", "list"}).out, mentions("Ada"));
    CHECK(run_command({"account", "issue", "Cy"}).status == 1);

    Saves saves(home.path());
    maintain_until(saves, true);
    CHECK(saves.trouble()->kind() == Kind::unwritable);
    CHECK(best(saves) == (left == "nothing" ? 9s : 8s));
    saves.save(Accounts(saves.database()).sign_in(ada->ticket.digits(), noon).value(), result(5s));
    saves.maintain(now += 1min);
    CHECK(saves.trouble());
    CHECK(best(saves) == 5s);
    CHECK(saves.count_unsaved() == 1);

    full.reset();
    read_only.reset();
    maintain_until(saves, false);
    CHECK(best_in_store() == 5s);
    CHECK(saves.count_unsaved() == 0);
}

TEST_CASE_METHOD(Vault, "a read-only store with a hot journal never shows half a transaction") {
    const ScratchHome cut_off;
    {
        Database database = open();
        // With so small a cache, the unfinished write reaches the file itself.
        database.run_script("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN; "
                            "UPDATE accounts SET name = 'Half'; "
                            "INSERT INTO gate_preferences VALUES ('long', zeroblob(1000000))");
        fs::copy(home.path(), cut_off.path(), fs::copy_options::recursive);
    }
    REQUIRE_THAT(read_bytes(store_file(cut_off.path())), mentions("Half"));
    {
        const ReadOnlyFolder read_only(cut_off.path());
        const CommandResult listed = run_command({"account", "list"});
        CHECK(listed.status == 1);
        CHECK_THAT(listed.err, mentions("read-only"));
        Saves saves(cut_off.path());
        CHECK(Accounts(saves.database()).all().at(0).name == "Ada");
    }
    CHECK_THAT(run_command({"account", "list"}).out, mentions("Ada"));
}

TEST_CASE_METHOD(Vault, "a disk that fills in mid-run loses nothing, whatever another copy saves") {
    std::optional<Saves> saves(std::in_place, home.path());
    const AttemptId early = saves->new_id();
    const AttemptId late = saves->new_id();
    const auto save = [&](AttemptId id, const Sprinter& runner) {
        saves->save(ada->account, {.categories = {CategoryRuns::of(runner.run, "Ada", id, noon)}});
    };
    Sprinter first;
    Sprinter second;
    save(early, first.clear({1000}));
    {
        const FullDisk full;
        save(early, first.clear({1000, 1000}));
        save(late, second.clear({2000}));
        saves->save(ada->account, result(4s));
        REQUIRE(saves->trouble());
        CHECK_THAT(saves->trouble()->what(), mentions("full"));

        const Runs seen(saves->database(), &saves->waiting());
        CHECK(seen.records(1, small_pack()).attempts == 2);
        CHECK(seen.leaderboard(small_pack()).at(0).attempt.total().game == 3s);
        CHECK(seen.replay(early).has_value());
    }
    Saves other(home.path());
    other.save(ada->account, result(6s));
    other.save(ada->account, {.categories = {CategoryRuns::of(Sprinter().finish(1500ms).run, "Ada",
                                                              other.new_id(), noon)}});

    if (GENERATE(false, true)) {
        maintain_until(*saves, false);
    }
    save(late, second.clear({2000, 2000}));
    saves.reset();

    std::multiset<Millis> totals;
    for (const Attempt& attempt : Runs(other.database()).history(1, small_pack()).attempts) {
        totals.insert(attempt.total().game);
    }
    CHECK(totals == std::multiset<Millis>{3s, 6s, 9s});
    CHECK(Runs(other.database()).records(1, small_pack()).attempts == 3);
    CHECK(other.database().integer("SELECT count(*) FROM plays JOIN tries ON play = id "
                                   "AND plays.time = tries.time") == 3);
}

TEST_CASE("where a log's index can't be made, the store saves without a log") {
    const TempFolder home;
    fs::create_symlink("nowhere/at/all", store_file(home.path()).string() + "-shm");
    {
        Saves saves(home.path());
        Accounts(saves.database()).set_booth_open(false);
        CHECK_FALSE(saves.trouble());
    }
    Database database = open_store(home.path());
    CHECK_FALSE(Accounts(database).is_booth_open());
}

TEST_CASE_METHOD(Vault, "a store that another computer has open is left to it") {
    std::optional<FileLock> theirs(std::in_place, home.path() / "locks/computer-other",
                                   FileLock::Mode::shared);
    Saves saves(home.path());
    CHECK_THAT(saves.trouble().value().what(), mentions("another computer"));
    saves.save(Accounts(saves.database()).sign_in(ada->ticket.digits(), noon).value(), result(4s));
    CHECK_FALSE(fs::exists(log));
    theirs.reset();
    maintain_until(saves, false);
    CHECK(best_in_store() == 4s);
}

TEST_CASE_METHOD(Vault, "a data folder that is deleted during play can be brought back whole") {
    Saves saves(home.path());
    fs::remove_all(home.path());
    saves.save(ada->account, result(4s));
    saves.maintain(now);
    REQUIRE(saves.needs_a_decision());
    saves.replace_damaged(latest_good_backup(home.path()).value());
    CHECK(best_in_store() == 4s);
    CHECK(open().integer("SELECT count(*) FROM plays") == 2);
}

TEST_CASE_METHOD(Vault, "a newer store is refused with its log, and can't be restored over") {
    {
        Database database = open();
        back_up(database, noon);
        database.run_script("PRAGMA user_version = 999");
        database.set_checkpoint_on_close(false);
    }
    const std::string before = read_bytes(file) + read_bytes(log);
    {
        Saves saves(home.path());
        CHECK(saves.trouble().value().kind() == Kind::refused);
        saves.save(ada->account, result(4s));
        saves.maintain(now += 1h);
    }
    for (const char* verb : {"list", "restore"}) {
        CHECK_THAT(run_command({"account", verb}).err,
                   mentions("a newer") && mentions(file.string()));
    }
    CHECK(read_bytes(file) + read_bytes(log) == before);
}

} // namespace wonderland::test
