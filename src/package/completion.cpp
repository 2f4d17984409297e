#include "package/manual.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wonderland {
namespace {

using Parameter = Outline::Parameter;

std::vector<std::string> operand_choices(const Outline& command) {
    std::vector<std::string> words;
    for (const Parameter& operand : command.operands) {
        words.insert(words.end(), operand.choices.begin(), operand.choices.end());
    }
    return words;
}

/// Each of them quoted, with `separator` between.
std::string subcommand_paths(const Outline& program, std::string_view separator) {
    std::vector<std::string> paths;
    for (const Outline* command : flatten(program)) {
        if (command != &program) {
            paths.push_back("'" + command->path + "'");
        }
    }
    return fmt::to_string(fmt::join(paths, separator));
}

/// Code for both bash and zsh. From the words `before` the cursor and the `current` one, it sets
/// `choices`, or leaves them empty if a file's name will do.
std::string choose_words(const Outline& program) {
    std::string for_values;
    std::string for_commands;
    for (const Outline* command : flatten(program)) {
        std::vector<std::string> options{"--help", "--version"};
        for (const Parameter& option : command->options) {
            for (const std::string& name : option.names) {
                options.push_back(name);
                if (!option.value.empty()) {
                    for_values += fmt::format("        '{} {}:'*) choices='{}' ;;\n", command->path,
                                              name, fmt::join(option.choices, " "));
                }
            }
        }
        std::vector<std::string> words = operand_choices(*command);
        for (const Outline& subcommand : command->subcommands) {
            words.push_back(subcommand.name);
        }
        for_commands += fmt::format("            '{0}:-'*) choices='{1}' ;;\n"
                                    "            '{0}:'*) choices='{2}' ;;\n",
                                    command->path, fmt::join(options, " "), fmt::join(words, " "));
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
                       subcommand_paths(program, " | "), for_values, for_commands);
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
    for (const std::string& name : option.names) {
        flags += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    if (!option.choices.empty()) {
        flags += fmt::format(" -x -a '{}'", fmt::join(option.choices, " "));
    } else if (!option.value.empty()) {
        flags += " -r";
    }
    return flags + " -d " + quoted_for_fish(option.help);
}

} // namespace

std::string bash_completion(const Outline& program) {
    return fmt::format(R"sh(_wonderland() {{
    local before=("${{COMP_WORDS[@]:1:COMP_CWORD-1}}") current=${{COMP_WORDS[COMP_CWORD]}}
{}    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}}
complete -o default -F _wonderland wonderland
)sh",
                       choose_words(program));
}

std::string zsh_completion(const Outline& program) {
    return fmt::format(R"sh(#compdef wonderland
    local before=("${{(@)words[2,CURRENT-1]}}") current=$words[CURRENT]
{}    compadd -- ${{=choices}} || _files
)sh",
                       choose_words(program));
}

std::string fish_completion(const Outline& program) {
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
                                     subcommand_paths(program, " "));
    for (const Outline* command : flatten(program)) {
        const std::string here =
            fmt::format("complete -c wonderland -n '__wonderland_at {}'", command->path);
        for (const Outline& subcommand : command->subcommands) {
            script += fmt::format("{} -f -a {} -d {}\n", here, subcommand.name,
                                  quoted_for_fish(subcommand.help));
        }
        if (const auto words = operand_choices(*command); !words.empty()) {
            script += fmt::format("{} -f -a '{}'\n", here, fmt::join(words, " "));
        }
        for (const Parameter& option : command->options) {
            script += here + fish_flags(option) + "\n";
        }
    }
    return script;
}

} // namespace wonderland
