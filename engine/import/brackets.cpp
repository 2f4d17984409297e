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
    bool read(std::string_view text, Position at) {
        while (!(text = skip(text, at, text.find_first_not_of(" \t"))).empty()) {
            if (text.starts_with("# ") || text.starts_with("//")) {
                break;
            }
            if (is_closed()) {
                return strip(text, U",;").empty();
            }
            const auto length = read_token(text, at);
            if (!length) {
                return false;
            }
            text = skip(text, at, *length);
        }
        return true;
    }

    [[nodiscard]] bool is_closed() const { return opened_ && depth_ == 0; }
    [[nodiscard]] const std::vector<SourceLine>& lines() const { return lines_; }

private:
    static std::string_view skip(std::string_view text, Position& at, std::size_t bytes) {
        at.column += count_code_points(text.substr(0, bytes));
        return text.substr(std::min(bytes, text.size()));
    }

    /// Gives the token's length in bytes.
    std::optional<std::size_t> read_token(std::string_view text, Position at) {
        const char first = text.front();
        if (openers.find(first) != std::string_view::npos) {
            end_row(at);
            opened_ = true;
            return ++depth_ <= deepest ? std::optional(std::size_t{1}) : std::nullopt;
        }
        if (closers.find(first) != std::string_view::npos) {
            if (!end_row(at)) {
                lines_.push_back({.whole = {"", at}, .role = Role::blank});
            }
            --depth_;
            return 1;
        }
        if (first == ',' || first == ';') {
            return 1;
        }
        if (first == '"' || first == '\'') {
            const auto end = text.find(first, 1);
            if (end == std::string_view::npos) {
                return std::nullopt;
            }
            add(strip(text.substr(1, end - 1)), {at.line, at.column + 1});
            has_words_ = has_words_ || end > 2;
            return end + 1;
        }
        const std::string_view bare = text.substr(0, text.find_first_of(",;[]{}()"));
        add(strip(bare) == "None" || strip(bare) == "null" ? "" : strip(bare), at);
        return bare.size();
    }

    void add(std::string_view text, Position at) {
        if (!text.empty()) {
            row_.fields.push_back({{std::string(text), at}, row_.slots});
        }
        ++row_.slots;
    }

    /// Says whether there was a row to end.
    bool end_row(Position at) {
        SourceLine row = std::exchange(row_, {.delimiter = ','});
        const auto is_long = [](const Field& field) {
            return !is_one_character(field.snippet.text);
        };
        const auto is_number = [](const Field& field) {
            return parse_integer(field.snippet.text).has_value();
        };
        const bool has_words =
            std::exchange(has_words_, false) && std::ranges::any_of(row.fields, is_long);
        if (row.slots == 0) {
            return false;
        }
        // A list of strings is a column of rows or of targets.
        if (has_words && (depth_ == 1 || !std::ranges::all_of(row.fields, is_number))) {
            lines_.push_back({.whole = {"", at}, .role = Role::blank});
            for (const Field& field : row.fields) {
                lines_.push_back(split_fields(field.snippet));
                lines_.back().indent = 0;
            }
            return true;
        }
        if (row.fields.empty()) {
            row.fields.push_back({{".", at}, 0}); // A row of holes.
        }
        row.whole.at = row.fields.front().snippet.at;
        for (const Field& field : row.fields) {
            row.whole.text += (row.whole.text.empty() ? "" : ", ") + field.snippet.text;
        }
        lines_.push_back(std::move(row));
        return true;
    }

    std::vector<SourceLine> lines_;
    SourceLine row_{.delimiter = ','};
    int depth_ = 0;
    bool opened_ = false;
    bool has_words_ = false;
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

} // namespace

int read_bracketed_list(std::span<const std::string_view> texts, int first,
                        std::vector<SourceLine>& lines) {
    const auto opening = find_opening(texts[first]);
    if (!opening) {
        return 0;
    }
    const std::string_view name = texts[first].substr(0, *opening);
    ListReader reader;
    bool sound =
        reader.read(texts[first].substr(*opening), {first + 1, count_code_points(name) + 1});
    int next = first + 1;
    for (; sound && !reader.is_closed() && next < count_of(texts); ++next) {
        sound = reader.read(texts[next], {next + 1, 1});
    }
    if (!sound || !reader.is_closed()) {
        return 0;
    }
    if (trim(name).ends_with(':')) {
        lines.push_back(split_fields({std::string(name), {first + 1, 1}}));
    } else if (!trim(name).empty()) {
        lines.push_back({.whole = {"", {first + 1, 1}}, .role = role_of_name(name)});
    }
    lines.insert(lines.end(), reader.lines().begin(), reader.lines().end());
    return next - first;
}

} // namespace wonderland
