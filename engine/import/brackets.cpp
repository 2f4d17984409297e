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

/// Takes a list apart, one line of text at a time.
class ListReader {
public:
    /// Says whether the text so far can be a list.
    bool read(const Snippet& line) {
        Position at = line.at;
        for (std::string_view rest = line.text;
             !rest.empty() && !rest.starts_with("# ") && !rest.starts_with("//");) {
            const char first = rest.front();
            const bool is_quote = first == '"' || first == '\'';
            const auto end = is_quote ? rest.find(first, 1) : 0;
            if (is_closed() ? !strip({&first, 1}, U",;").empty() : end > rest.size()) {
                return false;
            }
            const bool opens = openers.find(first) != std::string_view::npos;
            if (opens || closers.find(first) != std::string_view::npos) {
                end_row(at, opens);
                if (depth_ > deepest) {
                    return false;
                }
            } else if (is_quote) {
                add(fmt::format("\"{}\"", rest.substr(1, end - 1)), at);
            } else {
                add({&first, 1}, at);
            }
            at.column += is_quote ? count_code_points(rest.substr(0, end + 1)) : 1;
            rest.remove_prefix(end + 1);
        }
        add(" ", at);
        return true;
    }

    [[nodiscard]] bool is_closed() const { return depth_ == 0 && !lines_.empty(); }
    [[nodiscard]] const std::vector<SourceLine>& lines() const { return lines_; }

private:
    void add(std::string_view text, Position at) {
        if (!row_.text.empty() || text.find_first_of(" \t,;") != 0) {
            row_.at = row_.text.empty() ? at : row_.at;
            row_.text += text;
        }
    }

    void end_row(Position at, bool opens) {
        SourceLine row = split_fields({row_.text + ',', row_.text.empty() ? at : row_.at});
        std::erase_if(row.fields, [](const Field& field) {
            return field.snippet.text == "None" || field.snippet.text == "null";
        });
        const auto is_long = [](const Field& field) {
            return !is_one_character(field.snippet.text);
        };
        const auto is_word = [&](const Field& field) {
            return is_long(field) && (depth_ == 1 || !parse_integer(field.snippet.text));
        };
        // A list of strings is a column of rows or of targets.
        if (row_.text.find('"') != std::string::npos && std::ranges::any_of(row.fields, is_word)) {
            lines_.push_back({.whole = {"", row_.at}, .role = Role::blank});
            for (const Field& field : row.fields) {
                lines_.push_back(split_fields(field.snippet));
                lines_.back().indent = 0;
            }
        } else if (!row_.text.empty() || !opens) {
            if (row.fields.empty() && !row_.text.empty()) {
                row = split_fields({".,", row_.at}); // A row of holes.
            }
            lines_.push_back(std::move(row));
        }
        row_.text.clear();
        depth_ += opens ? 1 : -1;
    }

    std::vector<SourceLine> lines_;
    Snippet row_;
    int depth_ = 0;
};

/// Where the list's first bracket is: at the start of the line, or after a name and `=` or `:`.
std::optional<std::size_t> find_opening(std::string_view line) {
    const auto start = line.find_first_not_of(" \t");
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    if (openers.find(line[start]) != std::string_view::npos) {
        return start;
    }
    const auto sign = line.find_first_of("=:");
    if (sign == std::string_view::npos) {
        return std::nullopt;
    }
    const auto opening = line.find_first_not_of(" \t", sign + 1);
    if (opening == std::string_view::npos || (line[opening] != '[' && line[opening] != '{')) {
        return std::nullopt;
    }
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
    ListReader reader;
    bool sound = opening && reader.read(first.slice(std::string_view(first.text).substr(*opening)));
    int taken = 1;
    for (; sound && !reader.is_closed() && taken < count_of(records); ++taken) {
        sound = reader.read(records[taken]);
    }
    if (!sound || !reader.is_closed()) {
        return 0;
    }
    const std::string name = first.text.substr(0, *opening);
    if (trim(name).ends_with(':')) {
        lines.push_back(split_fields({name, first.at}));
    } else if (!trim(name).empty()) {
        lines.push_back({.whole = {"", first.at}, .role = role_of_name(name)});
    }
    lines.insert(lines.end(), reader.lines().begin(), reader.lines().end());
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
