#include "cli/commands.hpp"
#include "cli/rule_json.hpp"
#include "cli/rule_table.hpp"
#include "engine/base/text.hpp"
#include "engine/format/diagnostics.hpp"
#include "engine/format/limits.hpp"

#include <algorithm>
#include <istream>
#include <limits>
#include <ostream>

namespace wonderland {
namespace {

using Json = nlohmann::json;
using rule_json::parse_json;
using rule_json::printable_json;

/// Fails for what is wrong usage: an unknown rule, or the wrong number of arguments.
Result<const Rule*> find_rule(std::string_view name, std::size_t argument_count) {
    std::vector<std::string_view> names;
    for (const Rule& rule : all_rules()) {
        if (rule.name == name && rule.arity() != argument_count) {
            return failure("{} takes {} ({}), not {}", name,
                           plural(static_cast<std::int64_t>(rule.arity()), "argument"),
                           rule.parameters, argument_count);
        }
        if (rule.name == name) {
            return &rule;
        }
        names.push_back(rule.name);
    }
    if (const auto nearest = nearest_word(name, names)) {
        return failure("there is no rule {}: was '{}' meant?", quote(name), *nearest);
    }
    return failure("there is no rule {}: choose {}", quote(name), list_choices(names));
}

Result<std::string> evaluate(const Rule& rule, std::span<const Json> arguments) {
    try {
        return printable_json(rule.evaluate(arguments));
    } catch (const std::logic_error& error) {
        return failure("{}: {}", rule.name, error.what());
    }
}

Result<std::string> answer_line(std::string_view line) {
    return parse_json(line).and_then([](const Json& call) -> Result<std::string> {
        if (!call.is_array() || call.empty() || !call.front().is_string()) {
            return failure(R"(a line must be ["name", argument, ...])");
        }
        const auto arguments = std::span(call.get_ref<const Json::array_t&>()).subspan(1);
        return find_rule(call.front().get<std::string>(), arguments.size())
            .and_then([&](const Rule* rule) { return evaluate(*rule, arguments); });
    });
}

/// Like `std::getline`, but it stops as soon as the line is too long.
bool read_line(std::istream& in, std::string& line) {
    using Traits = std::istream::traits_type;
    line.clear();
    while (line.size() <= limits::file_bytes) {
        const auto next = in.rdbuf()->sbumpc();
        if (next == '\n' || next == Traits::eof()) {
            return next == '\n' || !line.empty();
        }
        line += Traits::to_char_type(next);
    }
    return true;
}

/// A bad line gets its error as its answer, and the run still succeeds.
Exit run_batch(const Console& console) {
    for (std::string line; console.out && read_line(console.in, line);) {
        const bool is_cut = line.size() > limits::file_bytes;
        const auto answer = is_cut ? failure("a line has at most {} MiB", limits::file_bytes >> 20U)
                                   : answer_line(line);
        // Flushed, so that a program can ask and wait.
        console.out << (answer ? *answer : Json{{"error", answer.error()}}.dump()) << '\n'
                    << std::flush;
        if (is_cut) {
            console.in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        }
    }
    return Exit::success;
}

} // namespace

std::string list_rules() {
    std::string text;
    for (const Rule& rule : all_rules()) {
        text += fmt::format("  {} {}\n", rule.name, rule.parameters);
    }
    return text;
}

Exit run(const RuleCommand& command, const Console& console) {
    if (command.batch) {
        return run_batch(console);
    }
    if (command.name.empty()) {
        return console.fail("name a rule, or give --batch (see --help)", Exit::usage);
    }
    const auto rule = find_rule(command.name, command.arguments.size());
    if (!rule) {
        return console.fail(rule.error(), Exit::usage);
    }
    std::vector<Json> arguments;
    for (const std::string& text : command.arguments) {
        auto argument = parse_json(text);
        if (!argument) {
            return console.fail(argument.error());
        }
        arguments.push_back(std::move(*argument));
    }
    const auto answer = evaluate(**rule, arguments);
    if (!answer) {
        return console.fail(answer.error());
    }
    console.out << *answer << '\n';
    return Exit::success;
}

} // namespace wonderland
