#include "store/progress.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/stored.hpp"
#include "support/temp_folder.hpp"

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;
using Reason = Refusal::Reason;

namespace {

constexpr WallTime noon{1'800'000'000s};
const std::string never_issued = "0000 0000 0000 1225";
const std::string mistyped = "0000 0000 0000 1226";
const std::string small = "grid: 123\nfind: 123\n";

struct Booth {
    TempFolder home;
    Database database = open_store(home.path(), cheap_hashes);
    Accounts accounts{database};

    IssuedTicket issue(std::string_view name) { return accounts.issue(name, noon).value(); }

    /// Why the number is refused, if it is.
    std::optional<Reason> refusal(const std::string& typed, WallTime at = noon) {
        const auto account = accounts.sign_in(typed, at);
        return account ? std::nullopt : std::optional(account.error().reason);
    }
};

} // namespace

TEST_CASE_METHOD(Booth, "a ticket signs its own player in, after a restart too") {
    const auto first = issue("Ada");
    const auto second = issue("Ada");
    Database reopened = open_store(home.path());
    CHECK(Accounts(reopened).sign_in(first.ticket.grouped(), noon)->id == first.account.id);
    CHECK(Accounts(reopened).sign_in(second.ticket.digits(), noon)->id == second.account.id);
}

TEST_CASE_METHOD(Booth, "the number is nowhere on disk, and only its owner can read the store") {
    namespace fs = std::filesystem;
    const auto [account, ticket] = issue("Ada");
    accounts.sign_in(ticket.digits(), noon).value();
    accounts.set_remembered(account.id, true);
    std::string bytes;
    for (const auto& entry : fs::directory_iterator(home.path())) {
        bytes += entry.is_regular_file() ? read_bytes(entry.path()) : "";
    }
    std::string as_integer;
    for (auto number = std::stoull(ticket.digits()); number > 0; number >>= 8U) {
        as_integer.insert(0, 1, static_cast<char>(number & 0xFFU));
    }
    CHECK(bytes.find("Ada") != std::string::npos);
    for (const std::string& form :
         {ticket.digits().substr(0, 8), ticket.digits().substr(8), ticket.grouped(), as_integer}) {
        CHECK(bytes.find(form) == std::string::npos);
    }
    for (const char* name : {"wonderland.db", "wonderland.db-wal", "tickets.db"}) {
        CHECK(fs::status(home.path() / name).permissions() == fs::perms{0600});
    }
}

TEST_CASE_METHOD(Booth, "a typo and a ticket that was never issued are told apart") {
    issue("Ada");
    CHECK(refusal("1234") == Reason::malformed);
    CHECK_THAT(accounts.sign_in(mistyped, noon).error().message, mentions("typo"));
    CHECK_THAT(accounts.sign_in(never_issued, noon).error().message, mentions("no such ticket"));
}

TEST_CASE_METHOD(Booth, "repeated misses slow sign-in down, and only time wears that off") {
    const auto ticket = issue("Ada").ticket.digits();
    WallTime now = noon;
    std::vector<Millis> waits;
    for (int miss = 0; miss < 10; ++miss) {
        now += accounts.wait_left(now);
        REQUIRE(refusal(never_issued, now) == Reason::no_such_ticket);
        waits.push_back(accounts.wait_left(now));
    }
    CHECK(waits == std::vector<Millis>{0s, 0s, 2s, 4s, 8s, 16s, 32s, 60s, 60s, 60s});
    CHECK(refusal(ticket, now + 59s) == Reason::too_soon);
    Database reopened = open_store(home.path());
    CHECK(Accounts(reopened).wait_left(now) == 60s);
    CHECK(accounts.wait_left(now - 24h) == 0s);

    CHECK_FALSE(refusal(ticket, now + 60s));
    CHECK(refusal(mistyped, now + 60s) == Reason::typo);
    CHECK(accounts.wait_left(now + 60s) == 60s);

    CHECK(refusal(mistyped, now += 11min) == Reason::typo);
    CHECK(accounts.wait_left(now) == 4s);
    CHECK(refusal(mistyped, now += 1h) == Reason::typo);
    CHECK(accounts.wait_left(now) == 0s);
}

TEST_CASE_METHOD(Booth, "misses count while the store is locked") {
    database.run_script("PRAGMA busy_timeout = 0");
    Database other = open_store(home.path());
    other.run_script("BEGIN EXCLUSIVE");
    for (int miss = 0; miss < 3; ++miss) {
        REQUIRE(refusal(never_issued) == Reason::no_such_ticket);
    }
    CHECK(refusal(never_issued) == Reason::too_soon);
}

TEST_CASE_METHOD(Booth, "revoking locks a player out, and reissuing brings their progress back") {
    const auto [account, old] = issue("Ada");
    add_play(database, account.id, level_of(small), {true, 5s}, noon);
    accounts.set_remembered(account.id, true);
    accounts.revoke(account.id);
    accounts.set_remembered(account.id, true);
    CHECK(accounts.remembered().empty());
    CHECK(refusal(old.digits()) == Reason::no_such_ticket);

    const auto second = accounts.reissue(account.id, noon).ticket;
    accounts.set_remembered(account.id, true);
    const auto third = accounts.reissue(account.id, noon).ticket;
    CHECK(accounts.remembered().empty());
    CHECK(refusal(second.digits()) == Reason::no_such_ticket);
    const AccountId id = accounts.sign_in(third.digits(), noon).value().id;
    CHECK(Progress(database, id).record(content_id(level_of(small))).best_time == 5s);
}

TEST_CASE_METHOD(Booth, "a closed booth turns newcomers away and lets members in") {
    const auto member = accounts.issue_at_booth("Ada", noon).value().ticket;
    accounts.set_booth_open(false);
    CHECK_THAT(accounts.issue_at_booth("Bo", noon).error(), mentions("closed"));
    CHECK_FALSE(refusal(member.digits()));
    CHECK(accounts.issue("Cy", noon).has_value());
}

TEST_CASE_METHOD(Booth, "a name is kept as text, or refused if it can't be shown") {
    for (const char* name : {"'); DROP TABLE plays;--", "%s {} \"x\"", "../../x", "美咲"}) {
        CHECK(issue(name).account.name == name);
        CHECK(accounts.find(name).value().name == name);
    }
    CHECK(issue("  Zoe\u0308 \t Ann\n").account.name == "Zoë Ann");
    std::string piled = "a";
    for (int count = 0; count < 500; ++count) {
        piled += "\u0316";
    }
    for (const std::string& name :
         std::vector<std::string>{"", " \t", "\u200B", "a\x1b[2J", "a\xFF", "a\u202E",
                                  std::string("a\0b", 3), std::string(25, 'a'), piled}) {
        CHECK_FALSE(accounts.issue(name, noon).has_value());
    }
    CHECK(accounts.all().size() == 5);
}

TEST_CASE_METHOD(Booth, "a player is found by id, or by a name that only they have") {
    issue("Ada");
    issue("Bo");
    issue("bo");
    CHECK(accounts.find("ADA")->id == 1);
    CHECK(accounts.find("3")->name == "bo");
    CHECK_THAT(accounts.find("Bo").error(), mentions("one of the ids 2, 3"));
    CHECK_FALSE(accounts.find("4").has_value());
}

TEST_CASE_METHOD(Booth, "records are each player's own, filed by content, with hints apart") {
    const AccountId id = issue("Ada").account.id;
    const Progress ada(database, id);
    const Progress bo(database, issue("Bo").account.id);
    const Level level = level_of(small);
    add_play(database, id, level, {.cleared = false, .time = 1s}, noon);
    CHECK_FALSE(ada.record(content_id(level)).is_cleared());
    add_play(database, id, level, {.cleared = true, .time = 2s, .assisted = true}, noon);
    CHECK(ada.record(content_id(level)).medal_tries.empty());
    add_play(database, id, level_of("title: Renamed\n" + small), {true, 6s}, noon);
    add_play(database, id, level, {true, 9s}, noon);
    CHECK(ada.record(content_id(level)) == Record{6s, 2s, {}, false, {{level.medals(), 6s}}});
    CHECK(ada.record(content_id(level_of(small + "spot: yes"))) == Record{});
    CHECK(bo.record(content_id(level)) == Record{});

    const Level endless = level_of("game: memory-trail\nrounds: endless");
    add_play(database, id, endless, {.score = 8}, noon);
    add_play(database, id, endless, {.score = 5}, noon);
    CHECK(ada.bests().games.at(std::string(endless.game->id)) == 8);
    CHECK_FALSE(ada.bests().games.at(std::string(level.game->id)));
}

TEST_CASE_METHOD(Booth, "saving some preferences keeps the others") {
    const AccountId ada = issue("Ada").account.id;
    save_records(database, ada, {.preferences = {{"a", "1"}, {"b", "2"}}});
    save_records(database, ada, {.preferences = {{"b", ""}}});
    save_records(database, nobody, {.preferences = {{"a", "gate"}}});
    CHECK(Progress(database, ada).preferences() == StoredPreferences{{"a", "1"}, {"b", ""}});
    CHECK(Progress(database, nobody).preferences() == StoredPreferences{{"a", "gate"}});
}

TEST_CASE("a file that is not a store this program can use is refused and left as it was") {
    const auto [script, cause] = GENERATE(table<std::string, std::string>({
        {"PRAGMA application_id = 1463894859; PRAGMA user_version = 999", "a newer Wacky"},
        {"PRAGMA journal_mode = WAL; PRAGMA application_id = 1463894859; PRAGMA user_version = 999",
         "a newer Wacky"},
        {"CREATE TABLE recipes (name)", "another program's"},
        {"PRAGMA application_id = 7", "another program's"},
        {"", "not a database"},
    }));
    const TempFolder home;
    const auto file = store_file(home.path());
    if (script.empty()) {
        home.write(file.filename(), std::string(4000, 'x'));
    } else {
        Database(file).run_script(script.c_str());
    }
    const std::string before = read_bytes(file);
    CHECK_THROWS_WITH(open_store(home.path(), cheap_hashes), mentions(cause));
    CHECK(files_in(home.path()) == std::vector{home.path() / "locks", file});
    CHECK(read_bytes(file) == before);
}
