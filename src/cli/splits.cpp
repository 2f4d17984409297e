#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/run_files.hpp"
#include "store/runs.hpp"

namespace wonderland {
namespace {

std::string time_or_dash(std::optional<Millis> time) {
    return time ? format_time(*time) : "-";
}

Result<Account> choose_player(const Accounts& accounts, const std::optional<std::string>& given) {
    if (given) {
        return accounts.find(*given);
    }
    const std::vector<Account> all = accounts.all();
    if (all.size() == 1) {
        return all.front();
    }
    return failure("this machine has {}: name one from 'wonderland account list' with --player",
                   plural(count_of(all), "player"));
}

Result<std::vector<History>> histories_of_player(Database& database, const Arguments& given) {
    return choose_player(Accounts(database), given.texts.at("--player"))
        .map([&](const Account& player) { return Runs(database).histories(player.id); });
}

Ranking ranking_of(const Arguments& given) {
    return given.flags.at("--marked") ? Ranking::marked : Ranking::clean;
}

Result<History> choose_history(std::vector<History> histories, const std::string& given) {
    const std::string wanted = ascii_lower(given);
    std::erase_if(histories, [&](const History& history) {
        return category_tag(history.category_id) != wanted &&
               ascii_lower(history.category_name).find(wanted) == std::string::npos;
    });
    if (histories.size() == 1) {
        return histories.front();
    }
    if (given.empty()) {
        return failure("this player has run {}: give a tag from 'wonderland splits list'",
                       plural(count_of(histories), "category", "categories"));
    }
    return failure("{} matches {} that this player has run: give a tag from 'wonderland splits "
                   "list'",
                   quote(given), plural(count_of(histories), "category", "categories"));
}

Exit list_splits(Database& database, const Arguments& given, const Console& console) {
    const auto histories = histories_of_player(database, given);
    if (!histories) {
        return console.fail(histories.error());
    }
    const auto row = [&](const auto&... cells) {
        console.out << fmt::format("{:<8}  {:>8}  {:>10}  {:>11}  {}\n", cells...);
    };
    row("TAG", "ATTEMPTS", "BEST", "SUM OF BEST", "CATEGORY");
    for (const History& history : *histories) {
        if (const Records records = records_of(history, ranking_of(given)); records.attempts > 0) {
            row(category_tag(history.category_id), records.attempts,
                time_or_dash(sum_of(records.personal_best)), time_or_dash(sum_of(records.golds)),
                printable(history.category_name) +
                    (records.best && records.best->unverified ? " (best is unverified)" : ""));
        }
    }
    return Exit::success;
}

Exit export_lss(Database& database, const Arguments& given, const Console& console) {
    const auto history = histories_of_player(database, given).and_then([&](const auto& all) {
        return choose_history(all, given.text("CATEGORY"));
    });
    return history
               ? console.deliver(write_lss(*history, ranking_of(given)), given.texts.at("--out"))
               : console.fail(history.error());
}

} // namespace

Command splits_command() {
    const Parameter player{"--player", "An id or a name, if this machine has several players"};
    const Parameter marked = flag("--marked", "The runs that are ranked apart");
    const Parameter category{
        "CATEGORY", "A tag from the list, or part of a name, if the player has run several"};
    return {.name = "splits",
            .help = "List and export a player's splits",
            .subcommands = {{"list",
                             "List the categories that a player has run",
                             with_store(Intent::read, list_splits),
                             {player, marked}},
                            {"export",
                             "Write a LiveSplit splits file",
                             with_store(Intent::read, export_lss),
                             {player, marked, category, out_option("OUT.lss")}}}};
}

} // namespace wonderland
