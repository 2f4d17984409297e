#include "cli/commands.hpp"
#include "cli/saved_data.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "files/run_files.hpp"
#include "files/text_file.hpp"
#include "store/runs.hpp"

#include <ostream>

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

Exit list_histories(const std::vector<History>& histories, Ranking ranking,
                    const Console& console) {
    const auto row = [&](const auto&... cells) {
        console.out << fmt::format("{:<8}  {:>8}  {:>10}  {:>11}  {}\n", cells...);
    };
    row("TAG", "ATTEMPTS", "BEST", "SUM OF BEST", "CATEGORY");
    for (const History& history : histories) {
        if (const Records records = records_of(history, ranking); records.attempts > 0) {
            row(category_tag(history.category_id), records.attempts,
                time_or_dash(sum_of(records.personal_best)), time_or_dash(sum_of(records.golds)),
                printable(history.category_name) +
                    (records.best && records.best->unverified ? " (best is unverified)" : ""));
        }
    }
    return Exit::success;
}

Exit run_on_store(const SplitsCommand& command, Database& database, const Console& console) {
    const auto player = choose_player(Accounts(database), command.player);
    if (!player) {
        return console.fail(player.error());
    }
    const std::vector<History> histories = Runs(database).histories(player->id);
    const Ranking ranking = command.marked ? Ranking::marked : Ranking::clean;
    if (command.verb == SplitsCommand::Verb::list) {
        return list_histories(histories, ranking, console);
    }

    const auto history = choose_history(histories, command.category);
    if (!history) {
        return console.fail(history.error());
    }
    const std::string text = write_lss(*history, ranking);
    if (!command.out) {
        console.out << text;
        return Exit::success;
    }
    const auto written = write_file_atomically(*command.out, text);
    return written ? Exit::success : console.fail(written.error());
}

} // namespace

Exit run(const SplitsCommand& command, const Console& console) {
    return with_saved_data(Intent::read, console, [&](Database& database) {
        return run_on_store(command, database, console);
    });
}

} // namespace wonderland
