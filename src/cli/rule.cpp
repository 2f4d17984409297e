#include "cli/commands.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/diagnostics.hpp"
#include "engine/format/limits.hpp"
#include "engine/rules/account.hpp"
#include "engine/rules/filling.hpp"
#include "engine/rules/knight.hpp"
#include "engine/rules/memory.hpp"
#include "engine/rules/scattergories.hpp"
#include "engine/rules/searching.hpp"
#include "engine/rules/vertical_runs.hpp"
#include "engine/rules/zero_rects.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <istream>
#include <limits>
#include <variant>

namespace wonderland {
// A namespace of their own lets the readers have short names.
namespace json_rules {
namespace {

using Json = nlohmann::json;
using Values = std::span<const Json>;

// Readers of the rules' arguments. Each throws `std::invalid_argument` for a value of another kind.

[[noreturn]] void refuse(const Json& value, std::string_view wanted) {
    const std::string_view kind = value.is_array() ? "a list" : "an object";
    // Nested values are named and not written out, which would take as much stack as they are deep.
    throw std::invalid_argument(fmt::format(
        "{} is not {}", value.is_structured() ? std::string(kind) : quote(value.dump()), wanted));
}

std::int64_t integer(const Json& value) {
    constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
    if (!value.is_number_integer() ||
        (value.is_number_unsigned() && value.get<std::uint64_t>() > largest)) {
        refuse(value, "a whole number that fits in 64 bits");
    }
    return value.get<std::int64_t>();
}

std::string string(const Json& value) {
    if (!value.is_string()) {
        refuse(value, "a string");
    }
    return value.get<std::string>();
}

/// Any single value, except an integer so long that reading it has already rounded it.
Json scalar(const Json& value) {
    if (value.is_structured() ||
        (value.is_number_float() && std::abs(value.get<double>()) >= 0x1p63)) {
        refuse(value, "a string, or a number that fits in 64 bits");
    }
    return value;
}

/// A number or a string, in a form that compares exactly. 2.0 is 2, and "2" is neither.
using Symbol = std::variant<std::int64_t, double, std::string>;

Symbol symbol(const Json& value) {
    if (value.is_string()) {
        return string(value);
    }
    if (!scalar(value).is_number()) {
        refuse(value, "a number or a string");
    }
    if (value.is_number_integer()) {
        return integer(value);
    }
    const double number = value.get<double>();
    if (number == std::trunc(number)) {
        return static_cast<std::int64_t>(number);
    }
    return number;
}

/// The code point of a string of one letter.
std::int64_t letter(const Json& value) {
    const std::string whole = composed(string(value));
    std::string_view rest = whole;
    if (count_code_points(rest) != 1) {
        refuse(value, "one letter");
    }
    return take_code_point(rest);
}

char tile(const Json& value) {
    const std::string name = string(value);
    if (name.size() != 1) {
        refuse(value, "a tile: write one letter, or a space for a blank");
    }
    return name.front();
}

TrailItem trail_item(const Json& value) {
    return value.is_string() ? TrailItem{string(value)} : TrailItem{integer(value)};
}

template <auto Element>
auto list_of(const Json& value) -> std::vector<decltype(Element(value))> {
    if (!value.is_array()) {
        refuse(value, "a list");
    }
    std::vector<decltype(Element(value))> elements;
    elements.reserve(value.size());
    for (const Json& element : value) {
        elements.push_back(Element(element));
    }
    return elements;
}

template <auto Element>
auto grid_of(const Json& value) -> Grid<decltype(Element(value))> {
    constexpr std::size_t most = std::size_t{limits::board_side} * limits::board_side;
    if (value.is_array() && !value.empty() && value.size() * value.front().size() > most) {
        throw std::length_error(fmt::format("a matrix has at most {} cells", most));
    }
    return Grid<decltype(Element(value))>::from_rows(list_of<list_of<Element>>(value));
}

constexpr auto list = list_of<integer>;
constexpr auto matrix = grid_of<integer>;
constexpr auto table = grid_of<string>;

/// Calls the function with each argument as its reader gives it, and writes the result as JSON.
template <auto Function, auto... Readers>
std::string call(Values a) {
    const auto with_each = [&]<std::size_t... Index>(std::index_sequence<Index...>, auto... read) {
        return Json(Function(read(a[Index])...)).dump();
    };
    return with_each(std::make_index_sequence<sizeof...(Readers)>(), Readers...);
}

std::string fold(Values a) {
    auto items = list_of<trail_item>(a[0]);
    fold_type_run(items);
    Json folded = Json::array();
    for (const TrailItem& item : items) {
        std::visit([&](const auto& value) { folded.push_back(value); }, item);
    }
    return folded.dump();
}

std::string find_word(Values a) {
    Series word;
    const std::string letters = composed(string(a[1]));
    for (std::string_view rest = letters; !rest.empty();) {
        word.push_back(take_code_point(rest));
    }
    const auto line = word_search(grid_of<letter>(a[0]), word);
    return line ? Json::array({a[1], {line->start.row, line->start.col}, name_of(line->direction)})
                      .dump()
                : "null";
}

std::string blank_runs(Values a) {
    Grid<char> board = grid_of<tile>(a[0]);
    blank_vertical_sequences(board);
    Json rows = Json::array();
    for (const Cell cell : board.cells()) {
        rows[cell.row].push_back(std::string(1, board[cell]));
    }
    return rows.dump();
}

/// This rule takes any value, and what is no grid of tiles is no coloring.
std::string judge_coloring(Values a) {
    try {
        return call<is_valid_four_neighbor_coloring, grid_of<tile>>(a);
    } catch (const std::invalid_argument&) {
        return "false";
    }
}

std::string score_table(Values a) {
    Json scores = Json::array();
    for (const auto& [name, score] : scattergories_scores(table(a[0]))) {
        scores.push_back(Json::array({name, score}));
    }
    return scores.dump();
}

/// One of the engine's rules, with JSON in and out.
struct Rule {
    std::string_view name;
    std::string_view parameters; ///< Their names, with a space between.
    /// Gives JSON text, and throws `std::invalid_argument` for input outside the rule's domain.
    std::string (*evaluate)(Values arguments);

    [[nodiscard]] std::size_t arity() const { return std::ranges::count(parameters, ' ') + 1; }
};

constexpr std::array rules{
    Rule{"is_valid_account", "NUMBERS", call<is_valid_account, list>},
    Rule{"memory_median", "NUMBERS", [](Values a) { return memory_median(list(a[0])).text(); }},
    Rule{"memory_sequence", "NUMBERS", call<memory_sequence, list>},
    Rule{"memory_count", "NUMBERS ASKED", call<memory_count, list, list>},
    Rule{"fold_type_run", "ITEMS", fold},
    Rule{"col_count", "MATRIX COL VALUE",
         call<col_count<Symbol>, grid_of<symbol>, integer, symbol>},
    Rule{"swap_around", "MATRIX",
         [](Values a) { return Json(swap_around(grid_of<scalar>(a[0])).to_rows()).dump(); }},
    Rule{"search_list", "NUMBERS SERIES", call<search_list, list, list>},
    Rule{"search_rows", "MATRIX SERIES", call<search_rows, matrix, list>},
    Rule{"search_columns", "MATRIX SERIES", call<search_columns, matrix, list>},
    Rule{"search_diagonals", "MATRIX SERIES", call<search_diagonals, matrix, list>},
    Rule{"validate_coordinates", "MATRIX ROW COL SERIES",
         call<validate_coordinates, matrix, integer, integer, list>},
    Rule{"word_search", "BOARD WORD", find_word},
    Rule{"blank_vertical_sequences", "BOARD", blank_runs},
    Rule{"is_valid_four_neighbor_coloring", "VALUE", judge_coloring},
    Rule{"zero_rect_count", "MATRIX", call<zero_rect_count, matrix>},
    Rule{"is_latin_square", "BOARD", call<is_latin_square<Symbol>, grid_of<symbol>>},
    Rule{"is_knights_tour", "BOARD", call<is_knights_tour, matrix>},
    Rule{"scattergories_scores", "TABLE", score_table},
    Rule{"scattergories_winners", "TABLE", call<scattergories_winners, table>},
};

/// Fails for what is not JSON, and for JSON beyond the limits.
Result<Json> parse_json(std::string_view text) {
    // Copying and printing JSON recurse, so nesting is bounded before it is read.
    int depth = 0;
    int values = 1;
    bool in_string = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char byte = text[index];
        in_string = in_string != (byte == '"');
        if (in_string) {
            index += byte == '\\' ? 1 : 0;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (byte == '[' || byte == '{' || byte == ',') {
            depth += byte == ',' ? 0 : 1;
            ++values;
        }
        if (depth > limits::nesting) {
            return failure("{} nests more than {} deep", quote(text), limits::nesting);
        }
        if (values > limits::values) {
            return failure("{} holds more than {} values", quote(text), limits::values);
        }
    }
    Json value = Json::parse(text, nullptr, false);
    if (value.is_discarded()) {
        return failure("{} is not JSON: check its brackets, and put strings in double quotes",
                       quote(text));
    }
    return value;
}

/// The same JSON, with an escape for each character that could steer a terminal.
std::string printable_json(std::string_view json) {
    if (printable(json) == json) {
        return std::string(json);
    }
    std::string escaped;
    while (!json.empty()) {
        const char32_t code_point = take_code_point(json);
        const std::string character = to_utf8(code_point);
        escaped += printable(character) == character
                       ? character
                       : fmt::format("\\u{:04x}", std::uint32_t{code_point});
    }
    return escaped;
}

/// Fails for what is wrong usage: an unknown rule, or the wrong number of arguments.
Result<const Rule*> find_rule(std::string_view name, std::size_t argument_count) {
    std::vector<std::string_view> names;
    for (const Rule& rule : rules) {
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

Result<std::string> evaluate(const Rule& rule, Values arguments) {
    try {
        return printable_json(rule.evaluate(arguments));
    } catch (const std::logic_error& error) {
        return failure("{}: {}", rule.name, error.what());
    }
}

Result<std::string> answer_line(std::string_view line) {
    return parse_json(line).and_then([](const Json& parsed) -> Result<std::string> {
        if (!parsed.is_array() || parsed.empty() || !parsed.front().is_string()) {
            return failure(R"(a line must be ["name", argument, ...])");
        }
        const auto arguments = std::span(parsed.get_ref<const Json::array_t&>()).subspan(1);
        return find_rule(parsed.front().get<std::string>(), arguments.size())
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

Exit run_rule(const Arguments& given, const Console& console) {
    if (given.flags.at("--batch")) {
        return run_batch(console);
    }
    if (given.text("NAME").empty()) {
        return console.fail("name a rule, or give --batch (see --help)", Exit::usage);
    }
    const auto rule = find_rule(given.text("NAME"), given.lists.at("ARG").size());
    if (!rule) {
        return console.fail(rule.error(), Exit::usage);
    }
    std::vector<Json> arguments;
    for (const std::string& text : given.lists.at("ARG")) {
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

} // namespace
} // namespace json_rules

Command rule_command() {
    Parameter batch =
        flag("--batch", R"(Answer one ["name", arg, ...] per line of standard input)");
    batch.excludes = "NAME";
    Command command{"rule",
                    "Evaluate one of the games' rules",
                    json_rules::run_rule,
                    {{"NAME", "The rule"},
                     {"ARG", "Its arguments, each as JSON", Parameter::Kind::list},
                     batch}};
    command.footer = "Rules:\n";
    for (const json_rules::Rule& rule : json_rules::rules) {
        command.footer += fmt::format("  {} {}\n", rule.name, rule.parameters);
    }
    return command;
}

} // namespace wonderland
