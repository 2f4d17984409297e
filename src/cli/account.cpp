#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/profile_file.hpp"
#include "files/run_files.hpp"
#include "platform/folders.hpp"
#include "store/backups.hpp"
#include "store/profile.hpp"

#include <istream>

namespace wonderland {
namespace {

Exit show_ticket(const IssuedTicket& issued, const Console& console) {
    console.out << fmt::format("Ticket for {} (id {}): {}\n", issued.account.name,
                               issued.account.id, issued.ticket.grouped());
    console.err << "Pass the number on now: it is not stored, and can't be shown again.\n";
    return Exit::success;
}

Exit show_booth(const Accounts& accounts, const Console& console) {
    console.out << (accounts.is_booth_open() ? "The booth is open: anyone can take a ticket.\n"
                                             : "The booth is closed: members only.\n");
    return Exit::success;
}

Exit issue_ticket(Database& database, const Arguments& given, const Console& console) {
    const auto issued = Accounts(database).issue(given.text("NAME"), wall_time_now());
    return issued ? show_ticket(*issued, console) : console.fail(issued.error());
}

Exit list_accounts(Database& database, const Arguments& /*given*/, const Console& console) {
    const auto row = [&](const auto&... cells) {
        console.out << fmt::format("{:>4}  {:<10}  {:<10}  {}\n", cells...);
    };
    row("ID", "ISSUED", "TICKET", "NAME");
    for (const Account& account : Accounts(database).all()) {
        const std::string_view standing = account.remembered ? "remembered" : "valid";
        row(account.id, format_day(std::chrono::floor<std::chrono::days>(account.issued)),
            account.ticket_hash.empty() ? "revoked" : standing, account.name);
    }
    return Exit::success;
}

Exit revoke_ticket(Database& database, const Account& account, const Arguments& /*given*/,
                   const Console& console) {
    Accounts(database).revoke(account.id);
    console.out << fmt::format(
        "Revoked the ticket of {} (id {}). Their progress is kept for a reissue.\n", account.name,
        account.id);
    return Exit::success;
}

Exit reissue_ticket(Database& database, const Account& account, const Arguments& /*given*/,
                    const Console& console) {
    return show_ticket(Accounts(database).reissue(account.id, wall_time_now()), console);
}

Exit delete_player(Database& database, const Account& account, const Arguments& given,
                   const Console& console) {
    const Profile records = export_profile(database, account);
    const std::string who =
        fmt::format("{} (id {}), with {}", account.name, account.id, records.tally());
    if (!given.flags.at("--yes")) {
        console.err << fmt::format("Delete {}? It can't be undone. [y/N] ", who) << std::flush;
        std::string answer;
        std::getline(console.in, answer);
        const auto words = split(answer = ascii_lower(answer), " \t\r");
        if (words.size() != 1 || (words[0] != "y" && words[0] != "yes")) {
            return console.fail("nothing was deleted: answer yes, or add --yes");
        }
    }
    const std::filesystem::path home = home_folder();
    Accounts(database).remove(account.id);
    remove_from_backups(home, account.id);
    remove_saved_replays(home, records);
    std::error_code ignored;
    std::filesystem::remove_all(home / "bookmarks" / std::to_string(account.id), ignored);
    console.out << fmt::format("Deleted {}.\n", who);
    return Exit::success;
}

Exit run_booth(const Arguments& given, const Console& console) {
    const std::string state = given.text("STATE");
    const auto set_and_show = [&](Database& database, const auto&...) {
        if (!state.empty()) {
            Accounts(database).set_booth_open(state == "open");
        }
        return show_booth(Accounts(database), console);
    };
    return with_store(state.empty() ? Intent::read : Intent::change, set_and_show)(given, console);
}

Exit export_player(Database& database, const Account& account, const Arguments& given,
                   const Console& console) {
    const auto& out = given.texts.at("--out");
    if (std::error_code absent;
        out && std::filesystem::file_size(*out, absent) > 0 && !absent && !is_profile_file(*out)) {
        return console.fail(
            fmt::format("{} is there already, and is no profile: name another file", *out));
    }
    return console.deliver(write_profile(export_profile(database, account)), out);
}

Exit import_player(Database& database, const Arguments& given, const Console& console) {
    const std::string file = given.text("FILE");
    const auto profile = read_profile(file);
    const auto issued = profile.and_then(
        [&](const Profile& read) { return import_profile(database, read, wall_time_now()); });
    if (!issued) {
        return console.fail(fmt::format("can't import {}: {}", file, issued.error()));
    }
    console.out << fmt::format("Imported {}.\n", profile->tally());
    return show_ticket(*issued, console);
}

Exit run_restore(const Arguments& given, const Console& console) {
    const bool afresh = given.flags.at("--afresh");
    const std::filesystem::path home = home_folder();
    if (std::error_code absent; !std::filesystem::exists(home, absent)) {
        return console.fail(fmt::format("there is no saved data in {}", home.string()));
    }
    if (!is_store_damaged(home)) {
        return console.fail("the saved data is sound, so nothing was changed");
    }
    const auto backup = afresh ? std::nullopt : latest_good_backup(home);
    if (!afresh && !backup) {
        return console.fail("there is no sound backup: add --afresh to start with no players");
    }
    if (const auto aside = replace_damaged_store(home, backup, wall_time_now())) {
        console.out << fmt::format("The damaged data is kept in {}\n", printable(aside->string()))
                    << (backup ? fmt::format("Restored the backup of {}.\n", backup->when())
                               : "The saved data starts afresh.\n");
        Database store = open_store(home);
        if (const std::string_view advice = Accounts(store).lockout_advice(); !advice.empty()) {
            console.out << advice << '\n';
        }
        return show_booth(Accounts(store), console);
    }
    return Exit::success;
}

/// Like `with_store`, for an action that also takes the account that PLAYER names.
Command::Run with_player(Intent intent, auto action) {
    return with_store(intent, [action](Database& database, const Arguments& given,
                                       const Console& console) {
        const auto account = Accounts(database).find(given.text("PLAYER"));
        return account ? action(database, *account, given, console) : console.fail(account.error());
    });
}

} // namespace

Command account_command() {
    using enum Intent;
    using namespace std::string_view_literals;
    const Parameter player = operand("PLAYER", "An id from the list, or a name");
    const Parameter state{.name = "STATE",
                          .help = "Leave it out to see which it is",
                          .choices = {"open"sv, "closed"sv}};
    Command account{"account", "Manage this machine's tickets"};
    const auto add = [&](const char* name, const char* help, Command::Run run,
                         std::vector<Parameter> parameters = {}) {
        account.subcommands.push_back({name, help, std::move(run), std::move(parameters)});
    };
    add("issue", "Issue a ticket, and show its number this once", with_store(change, issue_ticket),
        {operand("NAME", "The player's name")});
    add("list", "List the players", with_store(read, list_accounts));
    add("revoke", "Lock a player out, keeping their progress", with_player(change, revoke_ticket),
        {player});
    add("reissue", "Give a player a new number for the same progress",
        with_player(change, reissue_ticket), {player});
    add("delete", "Remove a player and all their records, for good",
        with_player(change, delete_player), {player, flag("--yes", "Don't ask first")});
    add("booth", "Let newcomers take tickets, or make the game members-only", run_booth, {state});
    add("export", "Write a player's profile, to take to another machine",
        with_player(read, export_player), {player, out_option("OUT.profile")});
    add("import", "Add a player from a profile, and show their new number",
        with_store(change, import_player), {operand("FILE", "The profile")});
    add("restore", "Set damaged saved data aside, and bring back its backup", run_restore,
        {flag("--afresh", "Start with no players instead")});
    return account;
}

} // namespace wonderland
