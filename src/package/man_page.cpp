#include "package/manual.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wonderland {
namespace {

using Parameter = Outline::Parameter;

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
    std::vector<std::string> words;
    if (!parameter.names.empty()) {
        words.push_back(
            fmt::format(R"(\fB{}\fR)", escaped(fmt::to_string(fmt::join(parameter.names, ", ")))));
    }
    if (!parameter.value.empty()) {
        words.push_back(
            fmt::format(R"(\fI{}\fR{})", escaped(parameter.value), parameter.repeats ? "..." : ""));
    }
    return fmt::to_string(fmt::join(words, " "));
}

std::string usage_of(const Outline& command) {
    std::string usage = fmt::format(R"(\fB{}\fR)", escaped(command.path));
    bool has_optional = false;
    for (Parameter option : command.options) {
        option.names = {option.names.back()};
        usage += option.is_required ? " " + term_for(option) : "";
        has_optional = has_optional || !option.is_required;
    }
    usage += has_optional ? R"( [\fIOPTION\fR...])" : "";
    for (const Parameter& operand : command.operands) {
        usage += operand.is_required ? " " + term_for(operand) : " [" + term_for(operand) + "]";
    }
    return command.subcommands.empty() ? usage : usage + R"( \fICOMMAND\fR)";
}

std::string describe(const std::vector<Parameter>& parameters) {
    std::string roff;
    for (const Parameter& parameter : parameters) {
        roff += fmt::format(".TP\n{}\n{}\n", term_for(parameter), escaped(parameter.help));
    }
    return roff;
}

} // namespace

std::string describe_commands(const Outline& program) {
    std::string roff;
    for (const Outline* command : flatten(program)) {
        if (command == &program) {
            continue;
        }
        roff += fmt::format(".SS {}\n{}\n.PP\n{}.\n{}{}",
                            escaped(command->path.substr(program.path.size() + 1)),
                            usage_of(*command), escaped(command->help), describe(command->operands),
                            describe(command->options));
        if (!command->footer.empty()) {
            roff += fmt::format(".PP\n.nf\n{}\n.fi\n", escaped(command->footer));
        }
    }
    return roff;
}

} // namespace wonderland
