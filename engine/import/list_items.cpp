#include "engine/import/list_items.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/import/headings.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Words = std::vector<Snippet>;

constexpr std::u32string_view bullets = U"•◦▪▫■□☐☑✓✔●○‣·►▶➢→*>\uF0B7";
constexpr std::u32string_view dashes = U"-–—+_/";
constexpr std::size_t longest_numbering = 5;

/// `1.`, `2)`, `(3)`, `4:`, `#5` or `f.`
bool is_numbering(std::string_view word) {
    const std::string_view bare = strip(word, U"().:#[]");
    const bool is_count = is_digits(bare) && bare.size() <= longest_numbering;
    const bool is_lettered =
        bare.size() == 1 &&
        (word.ends_with(')') || (word.ends_with('.') && tally(bare).small_letters == 1));
    return bare.size() < word.size() && (is_count || is_lettered);
}

bool is_checkbox(std::string_view word) {
    return word == "[" || word == "]" || word == "[]" || word == "[x]" || word == "[X]";
}

/// The word without a bullet or number that touches it, or quotes or emphasis around it.
Snippet without_marks(const Snippet& word, bool opens_item) {
    std::string_view text = without_zero_fraction(word.text);
    if (opens_item) {
        const auto mark = text.find_first_not_of("0123456789");
        const bool is_numbered =
            mark > 0 && mark < text.size() - 1 &&
            (text[mark] == ')' || (text[mark] == '.' && !is_digit(text[mark + 1])));
        const bool is_dashed = text.starts_with('-') && tally(text).letters > 0;
        text.remove_prefix(is_numbered ? mark + 1 : static_cast<std::size_t>(is_dashed));
    }
    return word.slice(strip(strip(text, bullets), U"\"“”`"));
}

int end_of(const Snippet& word) {
    return word.at.column + count_code_points(word.text);
}

Snippet joined(const Words& words) {
    Snippet item{"", words.front().at};
    for (const Snippet& word : words) {
        item.text += (item.text.empty() ? "" : " ") + word.text;
    }
    return item;
}

bool is_one_cell(std::string_view text, Alphabet alphabet) {
    return alphabet == Alphabet::numbers ? parse_integer(text).has_value() : is_one_character(text);
}

/// Cuts a field at its bullets and numbering, and at the wide gaps between columns.
void cut_field(const Snippet& field, bool ends_line, Alphabet alphabet,
               std::vector<Words>& pieces) {
    const auto words = split_words(field);
    const auto is_dash_mark = [](const Field& word) {
        return strip(word.snippet.text, dashes).empty();
    };
    // Otherwise a dash is part of a phrase, or stands between the digits of one target.
    const auto is_long = [](const Field& word) {
        return word.snippet.text.size() > 2 && is_digits(word.snippet.text);
    };
    const bool is_dashed =
        (!words.empty() && is_dash_mark(words.front())) || std::ranges::any_of(words, is_long);
    pieces.emplace_back();
    for (int index = 0; index < count_of(words); ++index) {
        const Snippet& word = words[index].snippet;
        const bool is_last = ends_line && index + 1 == count_of(words);
        const bool is_marker = strip(word.text, bullets).empty() || is_checkbox(word.text) ||
                               (is_dashed && is_dash_mark(words[index])) ||
                               (!is_last && is_numbering(word.text));
        const bool after_gap = index > 0 && word.at.column - end_of(words[index - 1].snippet) > 1;
        if (is_marker || (after_gap && !pieces.back().empty() &&
                          !(is_one_cell(word.text, alphabet) &&
                            is_one_cell(pieces.back().back().text, alphabet)))) {
            pieces.emplace_back();
        }
        if (Snippet bare = without_marks(word, pieces.back().empty());
            !is_marker && !bare.text.empty()) {
            pieces.back().push_back(std::move(bare));
        }
    }
}

/// Reads "Find 12, 34, and 56." as a list.
void drop_sentence_marks(std::vector<Words>& pieces, Alphabet alphabet) {
    const auto is_and = [](const Snippet& word) { return word.text == "and" || word.text == "&"; };
    if (Words& first = pieces.front(); alphabet != Alphabet::letters) {
        const auto number = std::ranges::find_if(first, is_digits, &Snippet::text);
        if (number != first.begin() && number != first.end() &&
            usual_heading(joined({first.begin(), number}).text) == Role::list_heading) {
            first.erase(first.begin(), number);
        }
    }
    Words& last = pieces.back();
    if (pieces.size() > 1 && last.size() > 1 && is_and(last.front())) {
        last.erase(last.begin());
    }
    const bool is_sentence =
        pieces.size() > 1 || (alphabet != Alphabet::letters && last.size() > 1);
    if (std::string& word = last.back().text;
        is_sentence && word.size() > 1 && word.ends_with('.')) {
        word.pop_back();
    }
    if (alphabet == Alphabet::digits && last.size() == 3 && is_and(last[1])) {
        last.erase(last.begin() + 1);
    }
}

/// A small number before a longer word, but not `25 931`, which is how some write thousands.
bool is_column_number(std::string_view number, std::string_view word) {
    return is_digits(number) && number.size() <= 2 && word.size() > (is_digits(word) ? 3 : 2);
}

/// Drops the numbering of `1 OWL   2 BEE`.
void drop_column_numbers(std::vector<Words>& pieces) {
    const auto is_numbered = [](const Words& piece) {
        return piece.size() == 2 && is_column_number(piece[0].text, piece[1].text);
    };
    if (pieces.size() > 1 && std::ranges::all_of(pieces, is_numbered)) {
        for (Words& piece : pieces) {
            piece.erase(piece.begin());
        }
    }
}

std::vector<Snippet> items_of(std::span<const Field> fields, Alphabet alphabet) {
    std::vector<Words> pieces;
    for (const Field& field : fields) {
        cut_field(field.snippet, &field == &fields.back(), alphabet, pieces);
    }
    std::erase_if(pieces, [](const Words& piece) { return piece.empty(); });
    if (pieces.empty()) {
        return {};
    }
    drop_sentence_marks(pieces, alphabet);
    if (alphabet != Alphabet::numbers) {
        drop_column_numbers(pieces);
    }

    const auto is_cell = [&](const Words& piece) {
        return piece.size() == 1 && is_one_cell(piece[0].text, alphabet);
    };
    const auto is_long_number = [](const Snippet& word) {
        return word.text.size() > 1 && is_digits(word.text);
    };
    std::vector<Snippet> items;
    for (const Words& piece : pieces) {
        if (alphabet == Alphabet::digits && std::ranges::all_of(piece, is_long_number)) {
            items.insert(items.end(), piece.begin(), piece.end());
        } else {
            items.push_back(joined(piece));
        }
    }
    // Cells with delimiters between them are one target.
    return std::ranges::all_of(pieces, is_cell) ? std::vector{joined(items)} : items;
}

bool has_clue(const Field& field) {
    return field.snippet.text.find('=') != std::string::npos;
}

/// A clue runs to the end of the line, or to a tab if each column has one.
std::vector<Snippet> items_with_clues(const SourceLine& line, Alphabet alphabet) {

    const bool by_field = line.delimiter == '\t' && std::ranges::all_of(line.fields, has_clue);
    std::vector<Snippet> items;
    for (const Field& field : by_field ? line.fields : std::vector{Field{line.whole}}) {
        const std::string_view text = field.snippet.text;
        const auto equals = text.find('=');
        const auto parts =
            items_of(split_fields(field.snippet.slice(text.substr(0, equals))).fields, alphabet);
        if (parts.empty()) {
            items.push_back(field.snippet);
        } else {
            items.push_back(joined(parts));
            items.back().text += fmt::format(" {}", text.substr(equals));
        }
    }
    return items;
}

/// The line without its first word, if that is `number` and a whole target follows it.
std::optional<SourceLine> without_number(const SourceLine& line, int number, Alphabet alphabet) {
    const auto words = split_words(line.whole, alphabet == Alphabet::numbers ? ",;|" : ",;|-");
    if (words.size() < 2 || words[0].snippet.text != std::to_string(number)) {
        return std::nullopt;
    }
    if (words.size() > 3 && is_column_number(words[2].snippet.text, words[3].snippet.text)) {
        return std::nullopt;
    }
    const bool has_own_field = line.fields.size() == 2 && words.size() > 2 &&
                               line.fields[0].snippet.text == words[0].snippet.text;
    if (!has_own_field && is_one_cell(words[1].snippet.text, alphabet)) {
        return std::nullopt;
    }
    return split_fields(
        line.whole.slice(std::string_view(line.whole.text).substr(words[0].snippet.text.size())));
}

bool heads_clue_column(const SourceLine& line) {
    return line.fields.size() > 1 && usual_heading(line.whole.text) &&
           ascii_lower(line.fields.back().snippet.text).starts_with("clue");
}

std::vector<Snippet> items_on(const SourceLine& line, bool has_clue_column, Alphabet alphabet) {
    if (has_clue_column && line.fields.size() == 2) {
        auto items = items_of(std::span(line.fields).first(1), alphabet);
        for (Snippet& item : items) {
            item.text += fmt::format(" = {}", line.fields.back().snippet.text);
        }
        return items;
    }
    return std::ranges::any_of(line.fields, has_clue) ? items_with_clues(line, alphabet)
                                                      : items_of(line.fields, alphabet);
}

} // namespace

std::vector<std::vector<Snippet>> split_items(std::span<const SourceLine> lines,
                                              Alphabet alphabet) {
    std::vector<std::vector<Snippet>> items;
    // Among digits, a dash that touches every line's number is a bullet and not a minus.
    const bool is_dashed =
        alphabet == Alphabet::digits && lines.size() > 1 &&
        std::ranges::all_of(lines, [](const SourceLine& line) {
            return line.whole.text.starts_with('-') && parse_integer(line.whole.text);
        });
    int next_number = 1;
    for (const SourceLine& written : lines) {
        // Numbers with no mark after them are numbering when they count up from 1.
        auto unnumbered = without_number(written, next_number, alphabet);
        if (unnumbered && next_number == 1 &&
            (&written == &lines.back() || !without_number(*(&written + 1), 2, alphabet))) {
            unnumbered.reset();
        }
        next_number += unnumbered ? 1 : 0;
        if (is_dashed) {
            unnumbered =
                split_fields(written.whole.slice(std::string_view(written.whole.text).substr(1)));
        }
        const SourceLine& line = unnumbered ? *unnumbered : written;
        items.push_back(items_on(
            line, &written != &lines.front() && heads_clue_column(lines.front()), alphabet));
    }
    return items;
}

std::string_view target_of(std::string_view item) {
    return trim(item.substr(0, item.find('=')));
}

} // namespace wonderland
