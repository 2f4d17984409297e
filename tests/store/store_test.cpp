#include "store/preferences.hpp"
#include "store/progress.hpp"
#include "store/store.hpp"
#include "support/level_text.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;
using Reason = Refusal::Reason;

namespace {

constexpr HashCost cheap{1, 8192};
constexpr WallTime noon{1'800'000'000s};
const std::string never_issued = "0000 0000 0000 1225";
const std::string mistyped = "0000 0000 0000 1226";
const std::string small = "grid: 123\nfind: 123\n";

struct Booth {
    TempFolder home;
    Database database = open_store(home.path(), cheap);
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
        bytes += read_bytes(entry.path());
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
    for (const fs::path& file : files_in(home.path())) {
        CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }
}

TEST_CASE_METHOD(Booth, "a typo and a ticket that was never issued are told apart") {
    issue("Ada");
    CHECK(refusal("1234") == Reason::malformed);
    CHECK_THAT(accounts.sign_in(mistyped, noon).error().message, mentions("typo"));
    CHECK_THAT(accounts.sign_in(never_issued, noon).error().message, mentions("no such ticket"));
}

TEST_CASE_METHOD(Booth, "repeated misses slow sign-in down, until one succeeds") {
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
    CHECK(accounts.wait_left(now + 60s) == 0s);
}

TEST_CASE_METHOD(Booth, "only a remembered player signs in without the number") {
    const AccountId id = issue("Ada").account.id;
    issue("Bo");
    CHECK_FALSE(accounts.sign_in_remembered(id).has_value());
    accounts.set_remembered(id, true);
    CHECK(accounts.remembered().size() == 1);
    CHECK(accounts.sign_in_remembered(id)->name == "Ada");
    accounts.set_remembered(id, false);
    CHECK(accounts.remembered().empty());
    CHECK_FALSE(accounts.sign_in_remembered(id).has_value());
}

TEST_CASE_METHOD(Booth, "revoking locks a player out, and reissuing brings their progress back") {
    const auto [account, old] = issue("Ada");
    Progress(database, account.id).add(level_of(small), {true, 5s}, noon);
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
    Progress ada(database, issue("Ada").account.id);
    const Progress bo(database, issue("Bo").account.id);
    const Level level = level_of(small);
    ada.add(level, {.cleared = false, .time = 1s}, noon);
    CHECK_FALSE(ada.record(content_id(level)).is_cleared());
    ada.add(level, {.cleared = true, .time = 2s, .assisted = true}, noon);
    CHECK(ada.record(content_id(level)).medal({5s, 6s, 7s}) == Medal::none);
    ada.add(level_of("title: Renamed\n" + small), {true, 6s}, noon);
    ada.add(level, {true, 9s}, noon);
    CHECK(ada.record(content_id(level)) == Record{6s, 2s});
    CHECK(ada.record(content_id(level_of(small + "spot: yes"))) == Record{});
    CHECK(bo.record(content_id(level)) == Record{});

    const Level endless = level_of("game: memory-trail\nrounds: endless");
    ada.add(endless, {.score = 8}, noon);
    ada.add(endless, {.score = 5}, noon);
    CHECK(ada.games().at(std::string(endless.game->id)) == 8);
    CHECK_FALSE(ada.games()[std::string(level.game->id)]);
}

TEST_CASE_METHOD(Booth, "saving some preferences keeps the others") {
    const AccountId ada = issue("Ada").account.id;
    save_preferences(database, ada, {{"a", "1"}, {"b", "2"}});
    save_preferences(database, ada, {{"b", ""}});
    save_preferences(database, std::nullopt, {{"a", "gate"}});
    CHECK(load_preferences(database, ada) == StoredPreferences{{"a", "1"}, {"b", ""}});
    CHECK(load_preferences(database, std::nullopt) == StoredPreferences{{"a", "gate"}});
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
    CHECK_THROWS_WITH(open_store(home.path(), cheap), mentions(cause));
    CHECK(files_in(home.path()) == std::vector{file});
    CHECK(read_bytes(file) == before);
}

TEST_CASE("a store of every schema still opens, signs its player in and has their records") {
    const int schema = GENERATE(range(1, schema_version + 1));
    const TempFolder home;
    Database(store_file(home.path()))
        .run_script(
            read_bytes(source_path(fmt::format("tests/fixtures/saves/schema-{}.sql", schema)))
                .c_str());
    Database database = open_store(home.path());
    const Account account = Accounts(database).sign_in("5739 5253 8974 7055", noon).value();
    CHECK(account.name == "Zoë");
    const Level level =
        level_of(read_bytes(source_path("tests/fixtures/levels/v1/numbers-search.txt")));
    const Progress progress(database, account.id);
    CHECK(progress.record(content_id(level)).best_time == 12'345ms);
    CHECK(load_preferences(database, account.id).at("sample") == "kept");
    CHECK(progress.record(content_id(level)).cleared_unranked == (schema >= 2));
    CHECK(database.integer("SELECT count(*) FROM tries") == (schema >= 2 ? 1 : 0));
}
