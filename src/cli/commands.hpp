#pragma once

#include "cli/command_line.hpp"

#include <functional>
#include <map>

namespace wonderland {

class Database;

/// An option or an operand of a command.
struct Parameter {
    enum class Kind { text, list, number, flag };
    /// How the parser holds a value to the `choices`. With `none` they are only suggestions.
    enum class Match { exact, any_case, none };

    std::string name; ///< Such as `--out`, or `FILE` for an operand.
    std::string help;
    Kind kind = Kind::text;
    bool is_required = false;
    std::string value_name = kind == Kind::number ? "INT" : "TEXT";
    std::string short_name; ///< Such as `-o`.
    std::vector<std::string_view> choices;
    Match match = Match::exact;
    std::optional<int> most; ///< Of a number that counts from 1.
    std::string needs;       ///< An earlier parameter that must come with this one.
    std::string excludes;    ///< One that must not.

    [[nodiscard]] bool is_operand() const { return !name.starts_with('-'); }
};

[[nodiscard]] inline Parameter operand(std::string name, std::string help,
                                       Parameter::Kind kind = Parameter::Kind::text) {
    return {std::move(name), std::move(help), kind, true};
}

[[nodiscard]] inline Parameter flag(std::string name, std::string help) {
    return {std::move(name), std::move(help), Parameter::Kind::flag, false, ""};
}

/// The option that names the file for `Console::deliver`.
[[nodiscard]] Parameter out_option(std::string value_name);

/// What was given for each of a command's parameters, by its kind and its name.
struct Arguments {
    std::map<std::string, std::optional<std::string>> texts;
    std::map<std::string, std::vector<std::string>> lists;
    std::map<std::string, std::optional<int>> numbers;
    std::map<std::string, bool> flags;

    /// Empty if it was left out.
    [[nodiscard]] std::string text(const std::string& name) const {
        return texts.at(name).value_or("");
    }
};

/// The parser, the help, the manual page and the shells' completions are all made from this.
struct Command {
    using Run = std::function<Exit(const Arguments&, const Console&)>;

    std::string name;
    std::string help;
    Run run; ///< Empty if a subcommand must be chosen.
    std::vector<Parameter> parameters;
    std::vector<Command> subcommands;
    std::string footer;
};

/// The whole program, with these as its subcommands. Each is in the file of its name.
[[nodiscard]] Command program_command();
[[nodiscard]] Command play_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command solve_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command daily_command();
[[nodiscard]] Command convert_command();
[[nodiscard]] Command print_command();
[[nodiscard]] Command share_command();
[[nodiscard]] Command rule_command();
[[nodiscard]] Command verify_command();
[[nodiscard]] Command results_command();
[[nodiscard]] Command editions_command();
[[nodiscard]] Command splits_command();
[[nodiscard]] Command account_command();

/// What the program does with no subcommand.
Exit open_game(const Arguments& given, const Console& console);

enum class Intent { read, change };
using StoreAction = std::function<Exit(Database&, const Arguments&, const Console&)>;
/// Runs the action on the store in the data folder, which can be read even on a full or read-only
/// disk. A change is backed up, and a failure of the store is reported with what to do next.
[[nodiscard]] Command::Run with_store(Intent intent, StoreAction action);

} // namespace wonderland
