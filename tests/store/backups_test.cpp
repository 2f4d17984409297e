#include "files/run_files.hpp"
#include "store/runs.hpp"
#include "store/vault.hpp"
#include "support/bad_disks.hpp"
#include "support/command.hpp"
#include "support/mentions.hpp"

namespace wonderland::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Kind = StoreError::Kind;

} // namespace

TEST_CASE_METHOD(Vault, "a damaged store is untouched until it is set aside for its backup") {
    back_up(open(), noon);
    {
        Database database = open();
        save_records(database, 1, result(7s));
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
        Saves unaware(home.path());
        maintain_until(unaware, true);
    }
    CHECK(read_bytes(file) == damaged);
    REQUIRE(list_backups(home.path()).size() == 1);

    Saves saves(home.path());
    REQUIRE(saves.trouble().value().kind() == Kind::damaged);
    const auto backup = latest_good_backup(home.path());
    CHECK(backup.value().made == noon);
    const bool restores = GENERATE(true, false);
    const std::string bookmark = home.write("bookmarks/1/left.bookmark", "");
    const fs::path aside = saves.replace_damaged(restores ? backup : std::nullopt).value();
    CHECK(read_bytes(aside / file.filename()) == damaged);
    CHECK_FALSE(saves.trouble());
    CHECK(best(saves) == (restores ? std::optional<Millis>(9s) : std::nullopt));
    CHECK(fs::exists(bookmark) == restores);
    CHECK(list_backups(restores ? home.path() : aside).size() == 1);
}

TEST_CASE_METHOD(Vault, "damage that a query meets stops all writing, and results wait it out") {
    back_up(open(), noon);
    ruin_table(file, "bests");
    const std::string damaged = read_bytes(file);
    {
        Saves saves(home.path());
        saves.save(ada->account, result(4s));
        CHECK(saves.trouble().value().kind() == Kind::damaged);
        CHECK_THROWS_AS(Accounts(saves.database()).set_booth_open(false), StoreError);
    }
    CHECK(read_bytes(file) == damaged);
    CHECK_THROWS_WITH(open(), mentions("damaged"));
    REQUIRE(run_command({"account", "restore"}).status == 0);
    CHECK_THAT(run_command({"account", "export", "Ada"}).out, mentions("\"time\":4000"));
}

TEST_CASE_METHOD(Vault, "a restore never undoes a change to who may get in") {
    std::vector<IssuedTicket> others;
    std::optional<IssuedTicket> reissued;
    {
        Database database = open();
        Accounts accounts(database);
        for (const char* name : {"Reissued", "Deleted", "Forgotten"}) {
            others.push_back(accounts.issue(name, noon).value());
            accounts.set_remembered(others.back().account.id, true);
            save_records(database, others.back().account.id, result(5s));
        }
        // Too large to be backed up after each command.
        database.run_script("INSERT INTO gate_preferences VALUES ('long', zeroblob(17 << 20))");
        back_up(database, noon);
        reissued = accounts.reissue(2, noon);
        accounts.remove(3);
        accounts.set_remembered(4, false);
        others.push_back(accounts.issue("Latecomer", noon).value());
    }
    REQUIRE(run_command({"account", "revoke", "Ada"}).status == 0);
    REQUIRE(run_command({"account", "booth", "closed"}).status == 0);
    REQUIRE(list_backups(home.path()).size() == 1);
    GENERATE(true, false) ? scribble(file, 0, 40) : void(fs::remove(file));
    REQUIRE(run_command({"account", "restore"}).status == 0);

    Database database = open();
    Accounts accounts(database);
    WallTime when = noon;
    const auto gets_in = [&](const IssuedTicket& issued) {
        return accounts.sign_in(issued.ticket.digits(), when += 1h).has_value();
    };
    CHECK_FALSE(accounts.is_booth_open());
    CHECK(accounts.remembered().empty());
    CHECK_FALSE(gets_in(*ada));
    CHECK_FALSE(gets_in(others[0]));
    CHECK(gets_in(*reissued));
    CHECK_FALSE(gets_in(others[1]));
    CHECK(gets_in(others[2]));
    CHECK(gets_in(others[3]));
    CHECK(best_in_store(2) == 5s);
    CHECK_FALSE(best_in_store(3));
}

TEST_CASE_METHOD(Vault, "a closed booth stays closed through damage and a fresh start") {
    REQUIRE(run_command({"account", "booth", "closed"}).status == 0);
    const std::string also = GENERATE("", "tickets.db", "backups");
    scribble(file, 0, 40);
    also == "tickets.db" ? scribble(tickets_file(home.path()), 0, 40)
                         : void(also == "backups" && fs::remove_all(home.path() / also) > 0);
    {
        Saves saves(home.path());
        CHECK_FALSE(Accounts(saves.database()).is_booth_open());
        // With both copies unreadable, nothing shows that Ada wasn't revoked.
        CHECK(Accounts(saves.database()).sign_in(ada->ticket.digits(), noon).has_value() ==
              (also != "tickets.db"));
    }
    REQUIRE(run_command({"account", "restore", "--afresh"}).status == 0);
    CHECK_THAT(run_command({"account", "booth"}).out, mentions("closed"));
    CHECK_THAT(run_command({"account", "list"}).out, !mentions("Ada"));
}

TEST_CASE_METHOD(Vault, "with the copy of the tickets gone, a restore lets nobody in and says so") {
    back_up(open(), noon);
    scribble(file, 0, 40);
    fs::remove(tickets_file(home.path()));
    CHECK_THAT(run_command({"account", "restore"}).out, mentions("reissue") && mentions("closed"));
    CHECK_THAT(run_command({"account", "list"}).out, mentions("revoked"));
    CHECK(best_in_store() == 9s);
}

TEST_CASE_METHOD(Vault, "starting afresh can be undone by moving the backups back") {
    back_up(open(), noon);
    scribble(file, 0, 40);
    const fs::path aside = replace_damaged_store(home.path(), std::nullopt, noon).value();
    fs::remove(file);
    fs::rename(aside / "backups", home.path() / "backups");
    if (GENERATE(false, true)) {
        fs::rename(tickets_file(aside), tickets_file(home.path()));
    }
    REQUIRE(run_command({"account", "restore"}).status == 0);
    CHECK(best_in_store() == 9s);
}

TEST_CASE_METHOD(Vault, "backups are thinned out, and a damaged one is passed over") {
    for (const auto age : {216h, 120h, 96h, 73h, 72h, 48h, 24h, 3h, 2h, 1h, 0h}) {
        back_up(open(), noon - age);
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
    Saves(home.path()).save(ada->account, result(3s));
    const Database copy(latest_good_backup(home.path()).value().file);
    CHECK(Progress(copy, 1).record(content_id(level)).best_time == 3s);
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

TEST_CASE_METHOD(Vault, "deleting a player asks first, and then leaves no trace of them") {
    const std::string name = "Zebedee";
    {
        Database database = open();
        const AccountId id = Accounts(database).issue(name, noon).value().account.id;
        Sprinter runner;
        save_run(database, id, runner.finish().run, noon);
        save_records(database, id, result(5s));
        save_records(database, id, {.preferences = {{"pet", name}}});
        save_replay(home.path(), replay_of(runner.run, name).value()).value();
        save_replay(home.path(), runner.replay()).value();
        home.write("bookmarks/2/left.bookmark", name);
        back_up(database, noon);
    }
    const CommandResult asked =
        run_command({"account", "delete", name}, GENERATE("", "\n", "no\n"));
    CHECK(asked.status == 1);
    CHECK_THAT(asked.err, mentions("1 play and 1 run") && mentions("--yes"));
    REQUIRE(best_in_store(2) == 5s);

    const bool answers = GENERATE(true, false);
    const CommandResult deleted = answers ? run_command({"account", "delete", name}, " Y\r\n")
                                          : run_command({"account", "delete", name, "--yes"});
    REQUIRE(deleted.status == 0);
    for (const auto& entry : fs::recursive_directory_iterator(home.path())) {
        CAPTURE(entry.path());
        CHECK((entry.is_directory() || read_bytes(entry.path()).find(name) == std::string::npos));
    }
    CHECK(best_in_store() == 9s);
    CHECK(files_in(home.path() / "replays").size() == 1);
    CHECK(list_backups(home.path()).size() == 2);
    CHECK(Runs(open()).leaderboard(small_pack()).empty());
    CHECK_THAT(run_command({"account", "issue", "Next"}).out, mentions("id 3"));
}

} // namespace wonderland::test
