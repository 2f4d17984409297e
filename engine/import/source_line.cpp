#include "engine/import/source_line.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/import/brackets.hpp"

#include <algorithm>
#include <tuple>

namespace wonderland {
namespace {

/// The strongest first: a comma may stand inside a field that tabs delimit.
constexpr std::string_view delimiters = "|\t;,";
constexpr std::u32string_view upright_rules = U"│┃║┆┊¦｜";
constexpr std::u32string_view commas = U"，、";
constexpr char32_t last_ascii = 0x7F;

/// What `whole` has before `piece`, which is a view into it.
std::string_view before(std::string_view whole, std::string_view piece) {
    return whole.substr(0, piece.data() - whole.data());
}

bool is_blank(char32_t character) {
    return is_space(character) || character == U'\u200B' || character == U'\uFEFF';
}

char delimiter_of(char32_t character) {
    if (character <= last_ascii) {
        const bool is_one =
            character == '|' || character == '\t' || character == ';' || character == ',';
        return is_one ? static_cast<char>(character) : '\0';
    }
    if (upright_rules.find(character) != std::u32string_view::npos) {
        return '|';
    }
    return commas.find(character) != std::u32string_view::npos ? ',' : '\0';
}

char strongest_delimiter(std::string_view text) {
    auto strongest = std::string_view::npos;
    for (bool quoted = false; !text.empty();) {
        const char32_t character = take_code_point(text);
        quoted = quoted != (character == '"');
        if (const char delimiter = delimiter_of(character); delimiter != '\0' && !quoted) {
            strongest = std::min(strongest, delimiters.find(delimiter));
        }
    }
    return strongest == std::string_view::npos ? '\0' : delimiters[strongest];
}

/// Undoes CSV quoting, and the two ways to keep a spreadsheet from changing a cell: `="007"` and
/// `'007`.
Snippet unquoted(std::string_view text, Position at) {
    Snippet field{std::string(text), at};
    const int opening = text.starts_with("=\"") ? 2 : 1;
    if (count_of(text) > opening && text[opening - 1] == '"' && text.ends_with('"')) {
        std::string inside;
        for (int index = opening; index + 1 < count_of(text); ++index) {
            if (text[index] == '"') {
                ++index;
                if (text[index] != '"') {
                    return field;
                }
            }
            inside += text[index];
        }
        const Snippet padded{inside, {at.line, at.column + opening}};
        field = padded.slice(strip(padded.text));
    }
    const std::string_view value = field.text;
    if (value.size() > 2 && text.starts_with('\'') && value.find('\'', 1) == value.size() - 1) {
        return field.slice(value.substr(1, value.size() - 2));
    }
    const bool is_guarded =
        value.starts_with('\'') && value.find_first_of("0123456789=+-@'", 1) == 1;
    return is_guarded ? field.slice(value.substr(1)) : field;
}

/// Takes everything before the next delimiter outside quotes.
std::string_view take_field(std::string_view& rest, char delimiter) {
    const std::string_view start = rest;
    for (bool quoted = false; !rest.empty();) {
        std::string_view after = rest;
        const char32_t character = take_code_point(after);
        quoted = quoted != (character == '"');
        if (!quoted && delimiter != '\0' && delimiter_of(character) == delimiter) {
            break;
        }
        rest = after;
    }
    return before(start, rest);
}

} // namespace

SourceLine split_fields(const Snippet& line) {
    SourceLine result{.whole = {"", line.at}, .delimiter = strongest_delimiter(line.text)};
    std::string_view span; // From the first field to the last, as written.
    Position at = line.at;
    for (std::string_view rest = line.text;; take_code_point(rest)) {
        const std::string_view padded = take_field(rest, result.delimiter);
        if (const std::string_view text = strip(padded); !text.empty()) {
            const int column = at.column + count_code_points(before(padded, text));
            if (Snippet field = unquoted(text, {at.line, column}); !field.text.empty()) {
                const std::size_t first = before(line.text, span.empty() ? text : span).size();
                span = std::string_view(line.text).substr(first, before(line.text, text).size() +
                                                                     text.size() - first);
                result.fields.push_back({std::move(field), result.slots});
            }
        }
        ++result.slots;
        at.column += count_code_points(padded) + 1;
        if (rest.empty()) {
            break;
        }
    }
    if (result.fields.empty()) {
        result.role = Role::blank;
        return result;
    }
    if (result.fields.size() == 1 && strongest_delimiter(span) != '\0') {
        return split_fields(line.slice(span)); // The delimiter was only a border or an indent.
    }
    result.whole = result.fields.size() == 1 ? result.fields.front().snippet : line.slice(span);
    result.indent = line.at.column - 1 + display_width(before(line.text, span));
    return result;
}

std::vector<SourceLine> read_source_lines(std::string_view text) {
    const auto texts = split_lines(text);
    std::vector<SourceLine> lines;
    for (int index = 0; index < count_of(texts);) {
        if (const int taken = read_bracketed_list(texts, index, lines); taken > 0) {
            index += taken;
        } else {
            lines.push_back(split_fields({std::string(texts[index]), {index + 1, 1}}));
            ++index;
        }
    }
    return lines;
}

std::vector<Field> split_words(const Snippet& snippet, std::string_view separators,
                               int first_slot) {
    std::vector<Field> words;
    Position at = snippet.at;
    int slot = first_slot;
    bool in_word = false;
    for (std::string_view rest = snippet.text; !rest.empty(); ++at.column) {
        const std::string_view start = rest;
        const char32_t character = take_code_point(rest);
        const std::string_view bytes = before(start, rest);
        const bool parts =
            is_blank(character) || separators.find(bytes.front()) != std::string_view::npos;
        if (!parts && !in_word) {
            words.push_back({{"", at}, slot});
        }
        if (!parts) {
            words.back().snippet.text += bytes;
        }
        in_word = !parts;
        slot += character <= last_ascii ? 1 : display_width(bytes);
    }
    return words;
}

std::string_view strip(std::string_view text, std::u32string_view marks) {
    std::size_t first = 0;
    std::size_t end = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        const char32_t character = take_code_point(rest);
        if (!is_blank(character) && marks.find(character) == std::u32string_view::npos) {
            first = end == 0 ? start : first;
            end = text.size() - rest.size();
        }
    }
    return text.substr(first, end - first);
}

std::string_view without_zero_fraction(std::string_view text) {
    const std::string_view whole = text.substr(0, text.find('.'));
    const std::string_view fraction = text.substr(whole.size());
    return (fraction == ".0" || fraction == ".00") && parse_integer(whole) ? whole : text;
}

bool is_one_character(std::string_view text) {
    return text.size() == 1 || (!text.empty() && split_characters(text).size() == 1);
}

Tally tally(std::string_view text) {
    Tally counts;
    while (!text.empty()) {
        const bool digit = is_digit(text.front());
        const char32_t character = take_code_point(text);
        if (digit) {
            ++counts.digits;
        } else if (is_letter(character)) {
            ++counts.letters;
            counts.small_letters += to_upper(character) != character ? 1 : 0;
        } else if (!is_blank(character)) {
            ++counts.others;
        }
    }
    return counts;
}

bool look_alike(std::string_view one, std::string_view other) {
    const auto look_of = [](Tally counts) {
        return counts.digits >= counts.letters
                   ? std::tuple(false, false)
                   : std::tuple(counts.small_letters > 0, counts.small_letters < counts.letters);
    };
    return look_of(tally(one)) == look_of(tally(other));
}

} // namespace wonderland
