#include "engine/import/brackets.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/import/headings.hpp"

#include <algorithm>
#include <optional>

namespace wonderland {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";
/// A list of a grid and its targets needs three. Giving up early keeps a file of brackets cheap.
constexpr int deepest = 4;

/// Adds what stands between two brackets: a row of cells, or a column of rows or of targets.
void add_row(const Snippet& text, bool is_outermost, std::vector<SourceLine>& lines) {
    SourceLine row = split_fields({text.text + ',', text.at});
    std::erase_if(row.fields,
                  [](const Field& field) { return field.text == "None" || field.text == "null"; });
    // Strings of digits are rows only if they are of one length.
    const auto is_as_long = [&](const Field& field) {
        return field.text.size() == row.fields[0].text.size();
    };
    const bool may_be_rows = is_outermost && std::ranges::all_of(row.fields, is_as_long);
    const auto is_word = [&](const Field& field) {
        return !is_one_character(field.text) && (may_be_rows || !parse_integer(field.text));
    };
    if (text.text.find('"') == std::string::npos || std::ranges::none_of(row.fields, is_word)) {
        lines.push_back(row.fields.empty() && !text.text.empty() ? split_fields({".,", text.at})
                                                                 : row);
        return;
    }
    lines.push_back(split_fields({"", text.at}));
    for (const Field& field : row.fields) {
        lines.emplace_back(split_fields(field)).indent = 0;
    }
}

/// A list that is being taken apart.
struct OpenList {
    std::vector<SourceLine> lines;
    Snippet row; ///< Since the last bracket.
    int depth = 0;

    /// Takes in one more line of text, and says whether it can still be a list.
    bool read(const Snippet& line) {
        Position at = line.at;
        std::string_view rest = line.text;
        do {
            const bool is_quote = rest.find_first_of("\"'") == 0;
            const auto length = is_quote ? rest.find(rest[0], 1) + 1 : 1;
            if (rest.empty() || rest.starts_with("# ") || rest.starts_with("//") || length == 0) {
                row.text += row.text.empty() ? "" : " ";
                return length > 0;
            }
            take(is_quote ? fmt::format("\"{}\"", rest.substr(1, length - 2))
                          : std::string(1, rest[0]),
                 at);
            at.column += is_quote ? count_code_points(rest.substr(0, length)) : 1;
            rest.remove_prefix(length);
        } while (depth > 0 && depth <= deepest);
        return depth == 0 &&
               strip(rest.substr(0, std::min(rest.find("# "), rest.find("//"))), U",;").empty();
    }

    void take(const std::string& token, Position at) {
        row.at = row.text.empty() ? at : row.at;
        const bool opens = openers.find(token) != std::string_view::npos;
        if (opens || closers.find(token) != std::string_view::npos) {
            if (!opens || !row.text.empty()) {
                add_row(row, depth == 1, lines);
            }
            row.text.clear();
            depth += opens ? 1 : -1;
        } else if (!row.text.empty() || token.find_first_of(" \t,;") != 0) {
            row.text += token;
        }
    }
};

/// Where the list's first bracket is: at the start of the line, or after a name and `=` or `:`.
std::optional<std::size_t> find_opening(std::string_view line) {
    if (trim(line).find_first_of(openers) == 0) {
        return usual_heading(line) ? std::nullopt : std::optional(line.find_first_of(openers));
    }
    const auto sign = line.find_first_of("=:");
    if (sign == std::string_view::npos || trim(line.substr(sign + 1)).find_first_of("[{") != 0) {
        return std::nullopt;
    }
    const auto opening = line.find_first_of("[{", sign);
    // Otherwise it may be a title or a clue in brackets.
    const std::string_view inside = trim(line.substr(opening + 1));
    const bool is_code =
        line[sign] == '=' && (inside.empty() || inside.find_first_of("[{'\"") == 0);
    const bool is_named = role_of_name(line.substr(0, sign)) != Role::other_heading;
    return is_code || is_named ? std::optional(opening) : std::nullopt;
}

/// Adds the list that the records begin with, and gives how many it took up: 0 if there is none.
int read_list(std::span<const Snippet> records, std::vector<SourceLine>& lines) {
    const Snippet& first = records.front();
    const auto opening = find_opening(first.text);
    OpenList list;
    bool is_sound =
        opening && list.read(first.slice(std::string_view(first.text).substr(*opening)));
    int taken = 1;
    for (; is_sound && list.depth > 0 && taken < count_of(records); ++taken) {
        is_sound = list.read(records[taken]);
    }
    if (!is_sound || list.depth > 0) {
        return 0;
    }
    const std::string name = first.text.substr(0, *opening);
    if (trim(name).ends_with(':')) {
        lines.push_back(split_fields({name, first.at}));
    } else if (!trim(name).empty()) {
        lines.emplace_back(split_fields({"", first.at})).role = role_of_name(name);
    }
    lines.insert(lines.end(), list.lines.begin(), list.lines.end());
    return taken;
}

} // namespace

std::vector<SourceLine> unfold_brackets(std::span<const Snippet> records) {
    std::vector<SourceLine> lines;
    while (!records.empty()) {
        const int taken = read_list(records, lines);
        if (taken == 0) {
            lines.push_back(split_fields(records.front()));
        }
        records = records.subspan(std::max(taken, 1));
    }
    return lines;
}

} // namespace wonderland
