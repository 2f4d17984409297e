#include "cli/commands.hpp"
#include "engine/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <iostream>
#include <ranges>

// Run by the build. It reads the manual page's frame from standard input, and writes the page and
// the completions into the working folder.

namespace wonderland {
namespace {

/// Each with all the words that name it, such as `wonderland account list`.
using NamedCommands = std::vector<std::pair<std::string, Command>>;

/// Adds the command, and then all that are under it.
void flatten(const Command& command, const std::string& path, NamedCommands& all) {
    all.emplace_back(path, command);
    for (const Command& subcommand : command.subcommands) {
        flatten(subcommand, path + " " + subcommand.name, all);
    }
}

auto options_of(const Command& command) {
    return command.parameters | std::views::filter(std::not_fn(&Parameter::is_operand));
}

auto operands_of(const Command& command) {
    return command.parameters | std::views::filter(&Parameter::is_operand);
}

std::vector<std::string> names_of(const Parameter& option) {
    return option.short_name.empty() ? std::vector{option.name}
                                     : std::vector{option.short_name, option.name};
}

// The manual page.

/// Keeps roff from taking any of the text for a request, an escape or a hyphen.
std::string escaped(std::string_view text) {
    std::string roff;
    for (const char character : text) {
        if ((character == '.' || character == '\'') && (roff.empty() || roff.back() == '\n')) {
            roff += "\\&";
        }
        if (character == '\\') {
            roff += "\\e";
        } else if (character == '-') {
            roff += "\\-";
        } else {
            roff += character;
        }
    }
    return roff;
}

std::string term_for(const Parameter& parameter) {
    if (parameter.is_operand()) {
        return fmt::format(R"(\fI{}\fR{})", escaped(parameter.name),
                           parameter.kind == Parameter::Kind::list ? "..." : "");
    }
    const std::string names = fmt::format(R"(\fB{}\fR)", escaped(join(names_of(parameter), ", ")));
    const bool lists_choices =
        !parameter.choices.empty() && parameter.match != Parameter::Match::none;
    const std::string value =
        lists_choices ? fmt::to_string(fmt::join(parameter.choices, "|")) : parameter.value_name;
    return parameter.kind == Parameter::Kind::flag
               ? names
               : fmt::format(R"({} \fI{}\fR)", names, escaped(value));
}

std::string usage_of(const std::string& path, const Command& command) {
    std::string usage = fmt::format(R"(\fB{}\fR)", escaped(path));
    bool has_optional = false;
    for (Parameter option : options_of(command)) {
        option.short_name.clear();
        usage += option.is_required ? " " + term_for(option) : "";
        has_optional = has_optional || !option.is_required;
    }
    usage += has_optional ? R"( [\fIOPTION\fR...])" : "";
    for (const Parameter& operand : operands_of(command)) {
        usage += operand.is_required ? " " + term_for(operand) : " [" + term_for(operand) + "]";
    }
    return command.subcommands.empty() ? usage : usage + R"( \fICOMMAND\fR)";
}

std::string describe(auto parameters) {
    std::string roff;
    for (const Parameter& parameter : parameters) {
        roff += fmt::format(".TP\n{}\n{}\n", term_for(parameter), escaped(parameter.help));
    }
    return roff;
}

std::string describe_commands(const NamedCommands& all) {
    std::string roff;
    for (const auto& [path, command] : all | std::views::drop(1)) {
        roff += fmt::format(".SS {}\n{}\n.PP\n{}.\n{}{}", escaped(path.substr(path.find(' ') + 1)),
                            usage_of(path, command), escaped(command.help),
                            describe(operands_of(command)), describe(options_of(command)));
        if (!command.footer.empty()) {
            roff += fmt::format(".PP\n.nf\n{}\n.fi\n", escaped(command.footer));
        }
    }
    return roff;
}

// The shells' completions.

std::vector<std::string> operand_choices(const Command& command) {
    std::vector<std::string> words;
    for (const Parameter& operand : operands_of(command)) {
        words.insert(words.end(), operand.choices.begin(), operand.choices.end());
    }
    return words;
}

/// Each of them quoted, with `separator` between.
std::string subcommand_paths(const NamedCommands& all, std::string_view separator) {
    std::vector<std::string> paths;
    for (const auto& [path, command] : all | std::views::drop(1)) {
        paths.push_back("'" + path + "'");
    }
    return fmt::to_string(fmt::join(paths, separator));
}

/// Code for both bash and zsh. From the words `before` the cursor and the `current` one, it sets
/// `choices`, or leaves them empty if a file's name will do.
std::string choose_words(const NamedCommands& all) {
    std::string for_values;
    std::string for_commands;
    for (const auto& [path, command] : all) {
        std::vector<std::string> options{"--help", "--version"};
        for (const Parameter& option : options_of(command)) {
            for (const std::string& name : names_of(option)) {
                options.push_back(name);
                if (option.kind != Parameter::Kind::flag) {
                    for_values += fmt::format("        '{} {}:'*) choices='{}' ;;\n", path, name,
                                              fmt::join(option.choices, " "));
                }
            }
        }
        std::vector<std::string> words = operand_choices(command);
        for (const Command& subcommand : command.subcommands) {
            words.push_back(subcommand.name);
        }
        for_commands += fmt::format("            '{0}:-'*) choices='{1}' ;;\n"
                                    "            '{0}:'*) choices='{2}' ;;\n",
                                    path, fmt::join(options, " "), fmt::join(words, " "));
    }
    return fmt::format(R"(    local command=wonderland word='' choices=''
    for word in "${{before[@]}}"; do
        case "$command $word" in
        {}) command="$command $word" ;;
        esac
    done
    case "$command $word:$current" in
{}        *) case "$command:$current" in
{}        esac ;;
    esac
)",
                       subcommand_paths(all, " | "), for_values, for_commands);
}

std::string quoted_for_fish(std::string_view text) {
    std::string quoted = "'";
    for (const char character : text) {
        quoted += character == '\'' || character == '\\' ? "\\" : "";
        quoted += character;
    }
    return quoted + "'";
}

std::string fish_flags(const Parameter& option) {
    std::string flags;
    for (const std::string& name : names_of(option)) {
        flags += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    if (!option.choices.empty()) {
        flags += fmt::format(" -x -a '{}'", fmt::join(option.choices, " "));
    } else if (option.kind != Parameter::Kind::flag) {
        flags += " -r";
    }
    return flags + " -d " + quoted_for_fish(option.help);
}

std::string bash_completion(const NamedCommands& all) {
    return fmt::format(R"sh(_wonderland() {{
    local before=("${{COMP_WORDS[@]:1:COMP_CWORD-1}}") current=${{COMP_WORDS[COMP_CWORD]}}
{}    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}}
complete -o default -F _wonderland wonderland
)sh",
                       choose_words(all));
}

std::string zsh_completion(const NamedCommands& all) {
    return fmt::format(R"sh(#compdef wonderland
    local before=("${{(@)words[2,CURRENT-1]}}") current=$words[CURRENT]
{}    compadd -- ${{=choices}} || _files
)sh",
                       choose_words(all));
}

std::string fish_completion(const NamedCommands& all) {
    std::string script = fmt::format(R"sh(function __wonderland_at
    set -l command wonderland
    for word in (commandline -opc)[2..]
        contains -- "$command $word" {}; and set command "$command $word"
    end
    test "$command" = "$argv"
end
complete -c wonderland -l help -d 'Print the help and exit'
complete -c wonderland -l version -d 'Print the version and exit'
)sh",
                                     subcommand_paths(all, " "));
    for (const auto& [path, command] : all) {
        const std::string here =
            fmt::format("complete -c wonderland -n '__wonderland_at {}'", path);
        for (const Command& subcommand : command.subcommands) {
            script += fmt::format("{} -f -a {} -d {}\n", here, subcommand.name,
                                  quoted_for_fish(subcommand.help));
        }
        if (const auto words = operand_choices(command); !words.empty()) {
            script += fmt::format("{} -f -a '{}'\n", here, fmt::join(words, " "));
        }
        for (const Parameter& option : options_of(command)) {
            script += here + fish_flags(option) + "\n";
        }
    }
    return script;
}

} // namespace
} // namespace wonderland

int main() {
    using namespace wonderland;
    NamedCommands all;
    flatten(program_command(), "wonderland", all);
    std::string page;
    for (std::string line; std::getline(std::cin, line);) {
        page += line + '\n';
        if (line == ".SH COMMANDS") {
            page += describe_commands(all);
        }
    }
    for (const auto& [name, text] : {std::pair{"wonderland.6", page},
                                     {"wonderland.bash", bash_completion(all)},
                                     {"_wonderland", zsh_completion(all)},
                                     {"wonderland.fish", fish_completion(all)}}) {
        if (!(std::ofstream(name) << text << std::flush)) {
            std::cerr << "can't write " << name << '\n';
            return 1;
        }
    }
}
