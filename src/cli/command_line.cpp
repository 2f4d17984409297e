#include "cli/command_line.hpp"

#include "cli/commands.hpp"
#include "cli/outline.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/registry.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <functional>

// The only file that includes CLI11, which is slow to compile.

namespace wonderland {
namespace {

using Chosen = std::function<Exit(const Console&)>;

/// Adds a subcommand that, when it is the one given, becomes `chosen`.
template <class Command>
std::pair<CLI::App&, Command&> add(CLI::App& parent, Chosen& chosen, const std::string& name,
                                   const std::string& help) {
    const auto command = std::make_shared<Command>();
    CLI::App* app = parent.add_subcommand(name, help);
    app->callback([&chosen, command] {
        chosen = [command](const Console& console) { return run(*command, console); };
    });
    return {*app, *command};
}

void add_level_commands(CLI::App& root, Chosen& chosen) {
    auto [play, to_play] =
        add<PlayCommand>(root, chosen, "play", "Test-play a level: no login, and nothing saved");
    play.add_option("FILE", to_play.file, "The level")->required();
    play.add_option("--record", to_play.record, "Write the replay when the level is cleared")
        ->type_name("OUT");

    auto [check, to_check] =
        add<CheckCommand>(root, chosen, "check", "Validate levels and prove that each can be won");
    check.add_option("PATH", to_check.paths, "Levels, or folders to search for them")->required();

    auto [solve, to_solve] = add<SolveCommand>(root, chosen, "solve", "Show a level's solution");
    solve.add_option("FILE", to_solve.file, "The level")->required();
    solve.add_flag("--json", to_solve.json, "Write JSON, with rows and columns from 0");
}

void add_export_commands(CLI::App& root, Chosen& chosen) {
    auto [convert, to_convert] = add<ConvertCommand>(
        root, chosen, "convert", "Write a level in another form to standard output");
    convert.add_option("FILE", to_convert.file, "The level, in any layout that can be read")
        ->required();
    convert.add_option("--to", to_convert.to, "The form")
        ->required()
        ->check(CLI::IsMember({"level", "csv", "json", "ipuz"}));

    auto [print, to_print] = add<PrintCommand>(root, chosen, "print", "Make a PDF sheet or book");
    print.add_option("PATH", to_print.paths, "Levels, or folders to search for them")->required();
    print.add_option("-o,--out", to_print.out, "The PDF to write")
        ->type_name("OUT.pdf")
        ->required();
    print.add_option("--paper", to_print.paper, "The paper size; a4 by default")
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
    print.add_option("--per-page", to_print.per_page, "Puzzles on a page")
        ->check(CLI::IsMember({1, 2, 4}));
    print.add_flag("--large-print", to_print.large_print, "Larger, bolder type");
    print.add_flag("--no-answers", to_print.no_answers, "Leave out the answer pages");
    print.add_option("--title", to_print.title, "The book's title");
}

void add_generate(CLI::App& root, Chosen& chosen) {
    auto [app, command] =
        add<GenerateCommand>(root, chosen, "generate", "Write a new level to standard output");
    app.add_option("GAME", command.game, list_choices(game_ids()))->required();
    app.add_option("--seed", command.seed, "Any text. The same seed gives the same level");
    app.add_option("--size", command.size, "The board's size")->type_name("ROWSxCOLS");
    app.add_option("--difficulty", command.difficulty, list_choices(difficulty_names));
    app.add_option("--targets", command.targets, "How many targets, or trails")->type_name("N");
    app.add_option("--length", command.length, "Their length, such as 5 or 4..6")->type_name("L");
    CLI::Option* find =
        app.add_option("--find", command.find, "Your own targets")->type_name("A,B,C");
    app.add_option("--list", command.list, "A file that lists your own targets")
        ->type_name("FILE")
        ->excludes(find);
    app.add_option("--set", command.settings, "Any other level setting, such as shape=heart")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    CLI::Option* out = app.add_option("--out", command.out, "Write numbered files into this folder")
                           ->type_name("DIR");
    app.add_option("--count", command.count, "How many levels to write")
        ->check(CLI::Range(1, limits::generated_levels))
        ->needs(out);
}

void add_rule(CLI::App& root, Chosen& chosen) {
    auto [app, command] =
        add<RuleCommand>(root, chosen, "rule", "Evaluate one of the games' rules");
    CLI::Option* name = app.add_option("NAME", command.name, "The rule");
    app.add_option("ARG", command.arguments, "Its arguments, each as JSON");
    app.add_flag("--batch", command.batch,
                 R"(Answer one ["name", arg, ...] per line of standard input)")
        ->excludes(name);
    app.footer("Rules:\n" + list_rules());
}

void add_run_commands(CLI::App& root, Chosen& chosen) {
    auto [verify, to_verify] = add<VerifyCommand>(
        root, chosen, "verify", "Play a replay without a display, and print its splits and time");
    verify.add_option("REPLAY", to_verify.file, "The replay")->required();

    auto [editions, to_editions] = add<EditionsCommand>(
        root, chosen, "editions", "List the editions of the shipped speedrun categories");
    editions.add_flag("--next", to_editions.next,
                      "Write the new editions that the shipped levels now call for");

    using Verb = SplitsCommand::Verb;
    CLI::App& splits =
        *root.add_subcommand("splits", "List and export a player's splits")->require_subcommand(1);
    const auto verb = [&](Verb which, const std::string& name, const std::string& help) {
        auto added = add<SplitsCommand>(splits, chosen, name, help);
        added.second.verb = which;
        added.first.add_option("--player", added.second.player,
                               "An id or a name, if this machine has several players");
        added.first.add_flag("--marked", added.second.marked, "The runs that are ranked apart");
        return added;
    };
    verb(Verb::list, "list", "List the categories that a player has run");
    auto [save, to_save] = verb(Verb::save, "export", "Write a LiveSplit splits file");
    save.add_option("CATEGORY", to_save.category,
                    "A tag from the list, or part of a name, if the player has run several");
    save.add_option("-o,--out", to_save.out, "The file to write, in place of standard output")
        ->type_name("OUT.lss");
}

void add_account(CLI::App& root, Chosen& chosen) {
    using Verb = AccountCommand::Verb;
    CLI::App& account =
        *root.add_subcommand("account", "Manage this machine's tickets")->require_subcommand(1);
    const auto verb = [&](Verb which, const std::string& name, const std::string& help) {
        auto added = add<AccountCommand>(account, chosen, name, help);
        added.second.verb = which;
        return added;
    };
    auto [issue, to_issue] =
        verb(Verb::issue, "issue", "Issue a ticket, and show its number this once");
    issue.add_option("NAME", to_issue.argument, "The player's name")->required();
    verb(Verb::list, "list", "List the players");
    auto [revoke, to_revoke] =
        verb(Verb::revoke, "revoke", "Lock a player out, keeping their progress");
    revoke.add_option("PLAYER", to_revoke.argument, "An id from the list, or a name")->required();
    auto [reissue, to_reissue] =
        verb(Verb::reissue, "reissue", "Give a player a new number for the same progress");
    reissue.add_option("PLAYER", to_reissue.argument, "An id from the list, or a name")->required();
    auto [remove, to_remove] =
        verb(Verb::remove, "delete", "Remove a player and all their records, for good");
    remove.add_option("PLAYER", to_remove.argument, "An id from the list, or a name")->required();
    remove.add_flag("--yes", to_remove.is_confirmed, "Don't ask first");
    auto [booth, to_set] =
        verb(Verb::booth, "booth", "Let newcomers take tickets, or make the game members-only");
    booth.add_option("STATE", to_set.argument, "Leave it out to see which it is")
        ->check(CLI::IsMember({"open", "closed"}));
    auto [save, to_save] =
        verb(Verb::save, "export", "Write a player's profile, to take to another machine");
    save.add_option("PLAYER", to_save.argument, "An id from the list, or a name")->required();
    save.add_option("-o,--out", to_save.out, "The file to write, in place of standard output")
        ->type_name("OUT.profile");
    auto [load, to_load] =
        verb(Verb::load, "import", "Add a player from a profile, and show their new number");
    load.add_option("FILE", to_load.argument, "The profile")->required();
    auto [restore, to_restore] =
        verb(Verb::restore, "restore", "Set damaged saved data aside, and bring back its backup");
    restore.add_flag("--afresh", to_restore.afresh, "Start with no players instead");
}

// CLI11 splits an argument in square brackets into a list, which would break JSON and some file
// names. Such an argument gets a shield on its end, and loses it before anything else sees it.
constexpr char shield = '\x01';

void finish_setup(CLI::App& app) {
    for (CLI::Option* option : app.get_options()) {
        option->transform([](std::string value) {
            std::erase(value, shield);
            return value;
        });
    }
    app.set_version_flag("--version", "Wacky Wonderland " WONDERLAND_VERSION,
                         "Print the version and exit");
    for (CLI::App* subcommand : app.get_subcommands({})) {
        finish_setup(*subcommand);
    }
}

void define(CLI::App& app, Chosen& chosen) {
    app.name("wonderland");
    app.description(
        "Wacky Wonderland, an arcade of number puzzles. With no subcommand, it opens the game.");
    app.require_subcommand(0, 1);

    add_level_commands(app, chosen);
    add_generate(app, chosen);
    add_export_commands(app, chosen);
    add_rule(app, chosen);
    add_run_commands(app, chosen);
    add_account(app, chosen);
    finish_setup(app);
}

/// The words that CLI11 checks a value against, or else those of a help that is just "a, b or c".
std::vector<std::string> choices_of(const CLI::Option& option) {
    const std::string type = option.get_type_name();
    if (const auto brace = type.find('{'); brace != std::string::npos) {
        return CLI::detail::split(type.substr(brace + 1, type.find('}') - brace - 1), ',');
    }
    const std::string& help = option.get_description();
    auto words = CLI::detail::split(CLI::detail::find_and_replace(help, ",", ""), ' ');
    std::erase(words, "or");
    const std::vector<std::string_view> views(words.begin(), words.end());
    return words.size() > 1 && list_choices(views) == help ? words : std::vector<std::string>{};
}

Outline::Parameter outline_of(const CLI::Option& option) {
    Outline::Parameter parameter{.help = option.get_description(),
                                 .choices = choices_of(option),
                                 .is_required = option.get_required()};
    if (!option.nonpositional()) {
        parameter.value = option.get_name();
        parameter.repeats = option.get_items_expected_max() > 1;
        return parameter;
    }
    parameter.names = CLI::detail::split(option.get_name(false, true), ',');
    if (option.get_items_expected_max() > 0) {
        const std::string type = option.get_type_name();
        parameter.value = type.find('{') == std::string::npos
                              ? type.substr(0, type.find(':'))
                              : CLI::detail::join(parameter.choices, "|");
    }
    return parameter;
}

Outline outline_of(const CLI::App& app, const std::string& path) {
    Outline outline{app.get_name(), path, app.get_description(), app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        if (option != app.get_help_ptr() && option != app.get_version_ptr()) {
            (option->nonpositional() ? outline.options : outline.operands)
                .push_back(outline_of(*option));
        }
    }
    for (const CLI::App* subcommand : app.get_subcommands({})) {
        outline.subcommands.push_back(outline_of(*subcommand, path + " " + subcommand->get_name()));
    }
    return outline;
}

} // namespace

Outline outline_command_line() {
    CLI::App app;
    Chosen chosen;
    define(app, chosen);
    return outline_of(app, app.get_name());
}

Exit run_command_line(std::vector<std::string> arguments, const Console& console) {
    CLI::App app;
    Chosen chosen = [](const Console& given) { return run(OpenCommand{}, given); };
    define(app, chosen);

    for (std::string& argument : arguments) {
        if (argument.starts_with('[') && argument.ends_with(']')) {
            argument += shield;
        }
    }
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request, console.out, console.err);
        return Exit::success;
    } catch (const CLI::ParseError& error) {
        std::string message = error.what();
        std::erase(message, shield);
        return console.fail(message + " (see --help)", Exit::usage);
    }

    try {
        const Exit status = chosen(console);
        return console.out.flush() ? status : console.fail("can't write to standard output");
    } catch (const std::exception& error) {
        return console.fail(error.what());
    }
}

} // namespace wonderland
