#include "cli/commands.hpp"
#include "cli/saved_data.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/profile_file.hpp"
#include "files/run_files.hpp"
#include "platform/folders.hpp"
#include "store/accounts.hpp"
#include "store/backups.hpp"
#include "store/profile.hpp"
#include "store/store.hpp"

#include <istream>
#include <ostream>

namespace wonderland {
namespace {

using Verb = AccountCommand::Verb;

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

Exit list_accounts(const Accounts& accounts, const Console& console) {
    console.out << fmt::format("{:>4}  {:<10}  {:<10}  {}\n", "ID", "ISSUED", "TICKET", "NAME");
    for (const Account& account : accounts.all()) {
        const std::chrono::year_month_day day{
            std::chrono::floor<std::chrono::days>(account.issued)};
        const std::string_view standing = account.remembered ? "remembered" : "valid";
        console.out << fmt::format(
            "{:>4}  {:04}-{:02}-{:02}  {:<10}  {}\n", account.id, static_cast<int>(day.year()),
            static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()),
            account.ticket_hash.empty() ? "revoked" : standing, account.name);
    }
    return Exit::success;
}

Exit export_to(const std::optional<std::string>& out, const std::string& profile,
               const Console& console) {
    if (!out) {
        console.out << profile;
        return Exit::success;
    }
    if (std::error_code absent;
        std::filesystem::file_size(*out, absent) > 0 && !absent && !is_profile_file(*out)) {
        return console.fail(
            fmt::format("{} is there already, and is no profile: name another file", *out));
    }
    const auto written = write_file_atomically(*out, profile);
    return written ? Exit::success : console.fail(written.error());
}

Exit import_from(const std::string& file, Database& database, const Console& console) {
    const auto profile = read_profile(file);
    const auto issued = profile.and_then(
        [&](const Profile& read) { return import_profile(database, read, wall_time_now()); });
    if (!issued) {
        return console.fail(fmt::format("can't import {}: {}", file, issued.error()));
    }
    console.out << fmt::format("Imported {}.\n", profile->tally());
    return show_ticket(*issued, console);
}

Exit remove(const Account& account, bool is_confirmed, Database& database, const Console& console) {
    const Profile records = export_profile(database, account);
    const std::string who =
        fmt::format("{} (id {}), with {}", account.name, account.id, records.tally());
    if (!is_confirmed) {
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

Exit restore(bool afresh, const Console& console) {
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

Exit run_on_player(const AccountCommand& command, Database& database, const Console& console) {
    Accounts accounts(database);
    const auto account = accounts.find(command.argument);
    if (!account) {
        return console.fail(account.error());
    }
    if (command.verb == Verb::save) {
        return export_to(command.out, write_profile(export_profile(database, *account)), console);
    }
    if (command.verb == Verb::remove) {
        return remove(*account, command.is_confirmed, database, console);
    }
    if (command.verb == Verb::reissue) {
        return show_ticket(accounts.reissue(account->id, wall_time_now()), console);
    }
    accounts.revoke(account->id);
    console.out << fmt::format(
        "Revoked the ticket of {} (id {}). Their progress is kept for a reissue.\n", account->name,
        account->id);
    return Exit::success;
}

Exit run_on_store(const AccountCommand& command, Database& database, const Console& console) {
    Accounts accounts(database);
    switch (command.verb) {
    case Verb::list:
        return list_accounts(accounts, console);
    case Verb::booth:
        if (!command.argument.empty()) {
            accounts.set_booth_open(command.argument == "open");
        }
        return show_booth(accounts, console);
    case Verb::issue: {
        const auto issued = accounts.issue(command.argument, wall_time_now());
        return issued ? show_ticket(*issued, console) : console.fail(issued.error());
    }
    case Verb::load:
        return import_from(command.argument, database, console);
    default:
        return run_on_player(command, database, console);
    }
}

} // namespace

Exit run(const AccountCommand& command, const Console& console) {
    if (command.verb == Verb::restore) {
        return restore(command.afresh, console);
    }
    const bool only_reads = command.verb == Verb::list || command.verb == Verb::save ||
                            (command.verb == Verb::booth && command.argument.empty());
    return with_saved_data(
        only_reads ? Intent::read : Intent::change, console,
        [&](Database& database) { return run_on_store(command, database, console); });
}

} // namespace wonderland
