#include "engine/import/source_line.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <csv.h>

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

/// A field as it was written, with its padding and quotes, and what it says.
struct RawField {
    std::string_view written;
    std::string value;
};

/// The fields of an RFC 4180 record, or none if its quotes are not those of one.
std::vector<RawField> read_csv(std::string_view record, char delimiter) {
    const auto take = [](void* bytes, std::size_t size, void* fields) {
        static_cast<std::vector<RawField>*>(fields)->push_back(
            {{}, size > 0 ? std::string(static_cast<const char*>(bytes), size) : ""});
    };
    std::vector<RawField> fields;
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, delimiter);
    // The library tells no places, so it is given one byte at a time.
    for (std::size_t start = 0, end = 0; end <= record.size() && csv_error(&parser) == 0; ++end) {
        const std::size_t count = fields.size();
        if (end < record.size()) {
            csv_parse(&parser, &record[end], 1, take, nullptr, &fields);
        } else {
            csv_fini(&parser, take, nullptr, &fields);
        }
        if (fields.size() > count) {
            fields.back().written = record.substr(start, end - start);
            start = end + 1;
        }
    }
    fields.resize(csv_error(&parser) == 0 ? fields.size() : 0);
    csv_free(&parser);
    return fields;
}

std::vector<RawField> cut_at(std::string_view line, char delimiter) {
    auto fields = line.find('"') != std::string_view::npos ? read_csv(line, delimiter)
                                                           : std::vector<RawField>{};
    for (bool goes_on = fields.empty(); goes_on;) {
        const char* start = line.data();
        const char* end = start;
        while (!line.empty() &&
               (delimiter_of(take_code_point(line)) != delimiter || delimiter == '\0')) {
            end = line.data();
        }
        fields.push_back({{start, end}, {start, end}});
        goes_on = end != line.data();
    }
    return fields;
}

/// Undoes the ways to keep a spreadsheet from changing a cell, `="007"` and `'007`, and
/// a program's single quotes.
Snippet unescaped(const Snippet& field, bool was_quoted) {
    const std::string_view value = field.text;
    const std::size_t opening = value.starts_with("=\"") ? 2 : 1;
    if (!was_quoted && value.size() > opening + 1 && (opening == 2 || value.front() == '\'') &&
        value.find(value[opening - 1], opening) == value.size() - 1) {
        return field.slice(value.substr(opening, value.size() - opening - 1));
    }
    const bool is_escaped =
        value.starts_with('\'') && value.find_first_of("0123456789=+-@'", 1) == 1;
    return is_escaped ? field.slice(value.substr(1)) : field;
}

} // namespace

SourceLine split_fields(const Snippet& line) {
    SourceLine result{{"", line.at}, {}, strongest_delimiter(line.text)};
    std::string_view span; // From the first field to the last, as written.
    Position at = line.at;
    for (const auto& [padded, value] : cut_at(line.text, result.delimiter)) {
        if (const std::string_view text = strip(padded); !strip(value).empty()) {
            const int column = at.column + count_code_points(before(padded, text)) +
                               (strip(value) != text ? 1 : 0);
            span = {span.empty() ? text.data() : span.data(), text.data() + text.size()};
            result.fields.push_back(
                {unescaped({std::string(strip(value)), {at.line, column}}, strip(value) != text),
                 result.slots});
        }
        ++result.slots;
        at.column += count_code_points(padded) + 1;
    }
    if (result.fields.empty()) {
        result.role = Role::blank;
        return result;
    }
    if (result.fields.size() == 1 && span != line.text && strongest_delimiter(span) != '\0') {
        return split_fields(line.slice(span)); // The delimiter was only a border or an indent.
    }
    static_cast<Snippet&>(result) =
        result.fields.size() == 1 ? Snippet(result.fields.front()) : line.slice(span);
    result.indent = line.at.column - 1 + display_width(before(line.text, span));
    return result;
}

std::vector<Snippet> split_records(std::string_view text) {
    constexpr int most_breaks = 200;
    const auto is_open = [](std::string_view line) {
        return std::ranges::count(line, '"') % 2 == 1;
    };
    const auto lines = split_lines(text);
    std::vector<Snippet> records;
    for (int index = 0; index < count_of(lines); ++index) {
        Snippet& record =
            records.emplace_back(Snippet{with_plain_spaces(lines[index]), {index + 1, 1}});
        // A quote in a level's clue opens no cell.
        const bool opens_cell =
            is_open(record.text) && record.text.find('"') < record.text.find(" = ");
        std::string joined = opens_cell ? record.text : "";
        for (int next = index + 1;
             !joined.empty() && next < std::min(count_of(lines), index + most_breaks); ++next) {
            joined.append(joined.ends_with(' ') ? "" : " ").append(with_plain_spaces(lines[next]));
            if (is_open(lines[next])) {
                if (!read_csv(joined, strongest_delimiter(joined)).empty()) {
                    record.text = joined;
                    index = next;
                }
                break;
            }
        }
    }
    return records;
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
            words.back().text += bytes;
        }
        in_word = !parts;
        slot += character <= last_ascii ? 1 : display_width(bytes);
    }
    return words;
}

std::string_view strip(std::string_view text, std::u32string_view marks) {
    const auto stays = [&](char byte) {
        return byte > ' ' && byte < '~' && marks.find(byte) == std::u32string_view::npos;
    };
    if (!text.empty() && stays(text.front()) && stays(text.back())) {
        return text;
    }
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
                   ? std::tuple(false, false, true)
                   : std::tuple(counts.small_letters > 0, counts.small_letters < counts.letters,
                                counts.small_letters > 0 && counts.digits > 0);
    };
    return look_of(tally(one)) == look_of(tally(other));
}

} // namespace wonderland
