#include "cli/command_line.hpp"

#include "cli/commands.hpp"
#include "engine/base/unicode.hpp"
#include "platform/disk.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>

// The only file that includes CLI11, which is slow to compile.

namespace wonderland {
namespace {

using Chosen = std::function<Exit(const Console&)>;

// CLI11 splits an argument in square brackets into a list, which would break JSON and some file
// names. Such an argument gets this on its end, and loses it before anything else sees it.
constexpr char bracket_guard = '\x01';

std::string unguarded(std::string text) {
    std::erase(text, bracket_guard);
    return text;
}

/// Adds an option that stores its value in `given`.
CLI::Option* add_option(CLI::App& app, const Parameter& parameter, Arguments& given) {
    const std::string& name = parameter.name;
    const std::string names =
        parameter.short_name.empty() ? name : parameter.short_name + "," + name;
    switch (parameter.kind) {
    case Parameter::Kind::flag:
        return app.add_flag(names, given.flags[name], parameter.help);
    case Parameter::Kind::list:
        return app.add_option(names, given.lists[name], parameter.help)
            ->allow_extra_args(parameter.is_operand());
    case Parameter::Kind::number:
        return app.add_option(names, given.numbers[name], parameter.help);
    case Parameter::Kind::text:
        break;
    }
    return app.add_option(names, given.texts[name], parameter.help);
}

void add_checks(CLI::Option& option, const Parameter& parameter) {
    const std::vector<std::string> choices(parameter.choices.begin(), parameter.choices.end());
    if (parameter.most) {
        option.check(CLI::Range(1, *parameter.most));
    } else if (parameter.kind == Parameter::Kind::number) {
        std::vector<int> numbers(choices.size());
        std::ranges::transform(choices, numbers.begin(),
                               [](const auto& text) { return std::stoi(text); });
        option.check(CLI::IsMember(numbers));
    } else if (parameter.match == Parameter::Match::any_case) {
        option.transform(CLI::IsMember(choices, CLI::ignore_case));
    } else if (parameter.match == Parameter::Match::exact && !choices.empty()) {
        option.check(CLI::IsMember(choices));
    }
    if (!parameter.needs.empty()) {
        option.needs(parameter.needs);
    }
    if (!parameter.excludes.empty()) {
        option.excludes(parameter.excludes);
    }
}

/// Sets the parser up so that the innermost command given becomes `chosen`.
void define(CLI::App& app, const Command& command, Chosen& chosen) {
    const auto given = std::make_shared<Arguments>();
    for (const Parameter& parameter : command.parameters) {
        CLI::Option* option = add_option(app, parameter, *given);
        add_checks(*option, parameter);
        option->type_name(parameter.value_name)
            ->required(parameter.is_required)
            ->transform(unguarded);
    }
    app.set_version_flag("--version", "Wacky Wonderland " WONDERLAND_VERSION,
                         "Print the version and exit");
    app.footer(command.footer);
    app.require_subcommand(command.run ? 0 : 1, 1);
    for (const Command& subcommand : command.subcommands) {
        define(*app.add_subcommand(subcommand.name, subcommand.help), subcommand, chosen);
    }
    app.callback([&command, &chosen, given] {
        if (!chosen) { // A subcommand's callback comes before its parent's.
            chosen = std::bind_front(command.run, *given);
        }
    });
}

} // namespace

void Console::report(std::string_view severity, std::string_view message) const {
    err << "wonderland: " << severity << ": " << printable(message) << '\n';
}

Exit Console::fail(std::string_view message, Exit status) const {
    report("error", message);
    return status;
}

Exit Console::deliver(std::string_view text, const std::optional<std::string>& file) const {
    if (!file) {
        out << text;
        return Exit::success;
    }
    const auto written = write_file_atomically(*file, text);
    return written ? Exit::success : fail(written.error());
}

Parameter out_option(std::string value_name) {
    return {.name = "--out",
            .help = "The file to write, in place of standard output",
            .value_name = std::move(value_name),
            .short_name = "-o"};
}

Command program_command() {
    return {
        .name = "wonderland",
        .help =
            "Wacky Wonderland, an arcade of number puzzles. With no subcommand, it opens the game.",
        .run = open_game,
        .parameters = {flag("--speak", "Open the game with its screens spoken aloud")},
        .subcommands = {play_command(), check_command(), solve_command(), generate_command(),
                        daily_command(), convert_command(), print_command(), share_command(),
                        rule_command(), verify_command(), editions_command(), splits_command(),
                        results_command(), account_command()}};
}

Exit run_command_line(std::vector<std::string> arguments, const Console& console) {
    const Command program = program_command();
    CLI::App app(program.help, program.name);
    Chosen chosen;
    define(app, program, chosen);

    for (std::string& argument : arguments) {
        if (argument.starts_with('[') && argument.ends_with(']')) {
            argument += bracket_guard;
        }
    }
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request, console.out, console.err);
        return Exit::success;
    } catch (const CLI::ParseError& error) {
        return console.fail(unguarded(error.what()) + " (see --help)", Exit::usage);
    }

    try {
        const Exit status = chosen(console);
        return console.out.flush() ? status : console.fail("can't write to standard output");
    } catch (const std::exception& error) {
        return console.fail(error.what());
    }
}

} // namespace wonderland
