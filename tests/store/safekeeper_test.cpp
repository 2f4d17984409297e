#include "store/progress.hpp"
#include "store/runs.hpp"
#include "store/safekeeper.hpp"
#include "support/bad_disks.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"
#include "support/scratch_home.hpp"
#include "support/sprinter.hpp"

#include <thread>

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Kind = StoreError::Kind;

constexpr HashCost cheap{1, 8192};
constexpr WallTime noon{1'800'000'000s};

/// A data folder in which Ada has one play, of 9 seconds.
struct Vault {
    Vault() {
        Database database = open_store(home.path(), cheap);
        ada = Accounts(database).issue("Ada", noon).value();
        play(database, 9s);
    }

    void play(Database& database, Millis time, AccountId account = 1) const {
        Progress(database, account).add(level, {true, time}, noon, {.tries = {{"up", true, time}}});
    }

    std::optional<Millis> best(Database& database, AccountId account = 1) const {
        return Progress(database, account).record(content_id(level)).best_time;
    }

    [[nodiscard]] std::optional<Millis> best_on_disk(AccountId account = 1) const {
        Database database = open_store(home.path(), cheap, Scrutiny::thorough);
        return best(database, account);
    }

    /// Lets time pass until the keeper has trouble, or has none.
    void tend_until(Safekeeper& keeper, bool has_trouble) {
        for (int turn = 0; turn < 20'000 && keeper.trouble().has_value() != has_trouble; ++turn) {
            keeper.tend(now += 1s);
            std::this_thread::sleep_for(1ms);
        }
        REQUIRE(keeper.trouble().has_value() == has_trouble);
    }

    /// Leaves a play of 8 seconds in the log alone, as a kill does.
    void leave_log() const {
        Database database = open_store(home.path());
        play(database, 8s);
        database.set_checkpoint_on_close(false);
    }

    ScratchHome home;
    fs::path file = store_file(home.path());
    Level level = small_pack().levels().front();
    std::optional<IssuedTicket> ada;
    Instant now;
};

} // namespace

TEST_CASE_METHOD(Vault,
                 "a store that can't be written at launch is read, played on and caught up") {
    const bool is_full = GENERATE(false, true);
    const std::string left = GENERATE("nothing", "a log", "a log and its index");
    CAPTURE(is_full, left);
    if (left != "nothing") {
        leave_log();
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

    Safekeeper keeper(home.path());
    tend_until(keeper, true);
    CHECK(keeper.trouble()->kind() == Kind::unavailable);
    Database& database = keeper.database();
    CHECK(best(database) == (left == "nothing" ? 9s : 8s));
    CHECK(Accounts(database).sign_in(ada->ticket.digits(), noon).has_value());
    const IssuedTicket bo = Accounts(database).issue_at_booth("Bo", noon).value();
    play(database, 5s, bo.account.id);
    keeper.tend(now += 1min);
    CHECK(keeper.trouble());
    CHECK(best(database, bo.account.id) == 5s);

    full.reset();
    read_only.reset();
    tend_until(keeper, false);
    CHECK(best_on_disk(bo.account.id) == 5s);
    CHECK(Accounts(database).sign_in(bo.ticket.digits(), noon)->id == bo.account.id);
}

TEST_CASE_METHOD(Vault, "with no store and no room for one, the first is written when there is") {
    fs::remove(file);
    std::optional<FullDisk> full(std::in_place);
    Safekeeper keeper(home.path());
    REQUIRE(keeper.trouble());
    const AccountId bo = Accounts(keeper.database()).issue("Bo", noon).value().account.id;
    play(keeper.database(), 5s, bo);
    keeper.tend(now += 1min);
    full.reset();
    tend_until(keeper, false);
    CHECK(best_on_disk(bo) == 5s);
}

TEST_CASE_METHOD(Vault, "a disk that fills in mid-run loses nothing, whatever another copy saves") {
    std::optional<Safekeeper> keeper(std::in_place, home.path());
    RunSaver early(keeper->database(), 1);
    RunSaver late(keeper->database(), 1);
    Sprinter first;
    Sprinter second;
    early.save(first.clear({1000}).run, noon);
    {
        const FullDisk full;
        early.save(first.clear({1000, 1000}).run, noon);
        late.save(second.clear({2000}).run, noon);
        play(keeper->database(), 4s);
        REQUIRE(keeper->trouble());
        CHECK_THAT(keeper->trouble()->what(), mentions("full"));
    }
    Database other = open_store(home.path());
    play(other, 6s);
    RunSaver(other, 1).save(Sprinter().clear({3000, 3000, 3000}).run, noon);

    if (GENERATE(false, true)) {
        tend_until(*keeper, false);
    }
    late.save(second.clear({2000, 2000}).run, noon);
    keeper.reset();

    std::vector<Millis> totals;
    for (const Attempt& attempt : Runs(other).history(1, small_pack()).attempts) {
        totals.push_back(attempt.total().game);
    }
    CHECK(totals == std::vector<Millis>{3s, 9s, 6s});
    CHECK(Runs(other).records(1, small_pack()).attempts == 3);
    CHECK(other.integer("SELECT count(*) FROM plays JOIN tries ON play = id "
                        "AND plays.time = tries.time") == 3);
}

TEST_CASE("where a log's index can't be made, the store saves without a log") {
    const TempFolder home;
    fs::create_symlink("nowhere/at/all", store_file(home.path()).string() + "-shm");
    {
        Safekeeper keeper(home.path());
        Accounts(keeper.database()).set_booth_open(false);
        CHECK_FALSE(keeper.trouble());
    }
    Database database = open_store(home.path());
    CHECK_FALSE(Accounts(database).is_booth_open());
}

TEST_CASE_METHOD(Vault, "a data folder that is deleted during play is written again") {
    Safekeeper keeper(home.path());
    fs::remove_all(home.path());
    play(keeper.database(), 4s);
    CHECK(keeper.trouble());
    tend_until(keeper, false);
    CHECK(best_on_disk() == 4s);
}

TEST_CASE_METHOD(Vault, "a damaged store is untouched until it is set aside for its backup") {
    back_up(home.path(), noon);
    {
        Database database = open_store(home.path());
        play(database, 7s);
    }
    const std::string harm = GENERATE("header", "cut", "emptied", "accounts", "tries");
    CAPTURE(harm);
    if (harm == "header") {
        scribble(file, 0, 40);
    } else if (harm == "cut" || harm == "emptied") {
        fs::resize_file(file, harm == "cut" ? fs::file_size(file) / 2 : 0);
    } else {
        ruin_table(file, harm);
    }
    const std::string damaged = read_bytes(file);
    {
        Safekeeper unaware(home.path());
        tend_until(unaware, true);
    }
    CHECK(read_bytes(file) == damaged);
    REQUIRE(list_backups(home.path()).size() == 1);

    Safekeeper keeper(home.path());
    REQUIRE(keeper.trouble().value().kind() == Kind::damaged);
    const auto backup = latest_good_backup(home.path());
    CHECK(backup.value().made == noon);
    const bool restores = GENERATE(true, false);
    const std::string bookmark = home.write("bookmarks/1/left.bookmark", "");
    const std::string latecomers = home.write("bookmarks/2/left.bookmark", "");
    const fs::path aside = keeper.replace_damaged(restores ? backup : std::nullopt).value();
    CHECK(read_bytes(aside / file.filename()) == damaged);
    CHECK_FALSE(keeper.trouble());
    CHECK(best(keeper.database()) == (restores ? std::optional<Millis>(9s) : std::nullopt));
    CHECK(fs::exists(bookmark) == restores);
    CHECK_FALSE(fs::exists(latecomers));
    CHECK(fs::exists(aside / "bookmarks/2/left.bookmark"));
    CHECK(list_backups(restores ? home.path() : aside).size() == 1);
}

TEST_CASE_METHOD(Vault, "damage that a query meets stops all writing to the file") {
    ruin_table(file, "bests");
    const std::string damaged = read_bytes(file);
    {
        Safekeeper keeper(home.path());
        CHECK_THROWS_AS(best(keeper.database()), StoreError);
        Accounts(keeper.database()).set_booth_open(false);
        CHECK(keeper.trouble().value().kind() == Kind::damaged);
    }
    CHECK(read_bytes(file) == damaged);
    CHECK_THROWS_WITH(open_store(home.path()), mentions("damaged"));
}

TEST_CASE_METHOD(Vault, "backups are thinned out, and a damaged one is passed over") {
    for (const auto age : {216h, 120h, 96h, 73h, 72h, 48h, 24h, 3h, 2h, 1h, 0h}) {
        back_up(home.path(), noon - age);
    }
    const auto backups = list_backups(home.path());
    std::vector<Millis> ages;
    for (const Backup& backup : backups) {
        ages.push_back(noon - backup.made);
        CHECK(fs::status(backup.file).permissions() == fs::perms{0600});
    }
    CHECK(ages == std::vector<Millis>{0h, 1h, 2h, 24h, 48h, 72h, 96h});
    CHECK(files_in(home.path() / "backups").size() == backups.size());
    ruin_table(backups[0].file, "plays");
    CHECK(latest_good_backup(home.path()).value().made == noon - 1h);
}

TEST_CASE_METHOD(Vault, "leaving the game backs up what was saved") {
    play(Safekeeper(home.path()).database(), 3s);
    Database copy(latest_good_backup(home.path()).value().file);
    CHECK(best(copy) == 3s);
}

TEST_CASE_METHOD(Vault, "a newer store is refused with its log, and can't be restored over") {
    back_up(home.path(), noon);
    {
        Database database = open_store(home.path());
        database.run_script("PRAGMA user_version = 999");
        database.set_checkpoint_on_close(false);
    }
    const std::string before = read_bytes(file) + read_bytes(log_file(home.path()));
    {
        Safekeeper keeper(home.path());
        CHECK(keeper.trouble().value().kind() == Kind::refused);
        Accounts(keeper.database()).set_booth_open(false);
        keeper.tend(now += 1h);
    }
    for (const char* verb : {"list", "restore"}) {
        CHECK_THAT(run_command({"account", verb}).err,
                   mentions("a newer") && mentions(file.string()));
    }
    CHECK(read_bytes(file) + read_bytes(log_file(home.path())) == before);
}

TEST_CASE_METHOD(Vault, "the command line offers the backup, and restores only a damaged store") {
    CHECK_THAT(run_command({"account", "restore"}).err, mentions("is sound"));
    REQUIRE(run_command({"account", "issue", "Bo"}).status == 0);
    const std::string when = list_backups(home.path()).at(0).when();
    scribble(file, 0, 40);
    CHECK_THAT(run_command({"account", "list"}).err, mentions("account restore") && mentions(when));
    CHECK_THAT(run_command({"account", "restore"}).out, mentions(when) && mentions("damaged"));
    CHECK_THAT(run_command({"account", "list"}).out, mentions("Bo"));

    fs::remove_all(home.path() / "backups");
    scribble(file, 0, 40);
    CHECK_THAT(run_command({"account", "restore"}).err, mentions("--afresh"));
    CHECK(run_command({"account", "restore", "--afresh"}).status == 0);
    CHECK_THAT(run_command({"account", "list"}).out, !mentions("Bo"));
    CHECK(files_in(home.path() / "damaged").size() == 2);
}

} // namespace wonderland::test
