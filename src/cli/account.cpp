#include "cli/commands.hpp"
#include "platform/folders.hpp"
#include "store/accounts.hpp"
#include "store/store.hpp"

#include <ostream>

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

Exit list(const Accounts& accounts, const Console& console) {
    console.out << fmt::format("{:>4}  {:<10}  {:<10}  {}\n", "ID", "ISSUED", "TICKET", "NAME");
    for (const Account& account : accounts.all()) {
        const std::chrono::year_month_day day{
            std::chrono::floor<std::chrono::days>(account.issued)};
        const std::string_view standing = account.remembered ? "remembered" : "valid";
        console.out << fmt::format("{:>4}  {:04}-{:02}-{:02}  {:<10}  {}\n", account.id,
                                   static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                                   static_cast<unsigned>(day.day()),
                                   account.revoked ? "revoked" : standing, account.name);
    }
    return Exit::success;
}

} // namespace

Exit run(const AccountCommand& command, const Console& console) {
    using Verb = AccountCommand::Verb;
    Database database = open_store(home_folder());
    Accounts accounts(database);

    if (command.verb == Verb::list) {
        return list(accounts, console);
    }
    if (command.verb == Verb::booth) {
        if (!command.argument.empty()) {
            accounts.set_booth_open(command.argument == "open");
        }
        return show_booth(accounts, console);
    }
    if (command.verb == Verb::issue) {
        const auto issued = accounts.issue(command.argument, wall_time_now());
        return issued ? show_ticket(*issued, console) : console.fail(issued.error());
    }

    const auto account = accounts.find(command.argument);
    if (!account) {
        return console.fail(account.error());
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

} // namespace wonderland
