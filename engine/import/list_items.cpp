#include "engine/import/list_items.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/import/headings.hpp"

#include <algorithm>

namespace wonderland {
namespace {

using Words = std::vector<Snippet>;

constexpr std::u32string_view bullets = U"•◦▪▫■□☐☑✓✔●○‣·►▶➢→*>\uF0B7";
constexpr std::u32string_view dashes = U"-–—+_/";
constexpr std::size_t longest_numbering = 5;

/// These stand for a comma and a space inside a number, while a line is cut at the others.
constexpr char held_comma = '\1';
constexpr char held_space = '\2';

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

/// A sum and its answer, either way round.
bool is_equation(std::string_view text) {
    return is_sum(split_clue(text).clue);
}

/// A target and its clue, less what marks it as an item.
Snippet item_with_clue(const Snippet& written, Alphabet alphabet) {
    const std::string_view text = written.text;
    const std::string_view mark = text.substr(0, text.find_first_of(" \t"));
    const bool is_marked = is_numbering(mark) || strip(strip(mark, bullets), dashes).empty();
    if (const auto rest = trim(text.substr(mark.size())); is_marked && is_equation(rest)) {
        return written.slice(rest);
    }
    const auto equals = text.find('=');
    const auto parts =
        items_of(split_fields(written.slice(text.substr(0, equals))).fields, alphabet);
    if (parts.empty() || is_equation(text)) {
        return written;
    }
    return {fmt::format("{} {}", joined(parts).text, text.substr(equals)), parts.front().at};
}

/// A clue runs to the end of the line, unless each column has its own.
std::vector<Snippet> items_with_clues(const SourceLine& line, Alphabet alphabet) {
    std::vector<Snippet> items;
    for (const Field& field : line.fields) {
        if (has_clue(field)) {
            items.push_back(item_with_clue(field.snippet, alphabet));
        }
    }
    const bool is_by_column =
        items.size() == line.fields.size() &&
        (line.delimiter == '\t' || std::ranges::all_of(items, is_equation, &Snippet::text));
    return is_by_column ? items : std::vector{item_with_clue(line.whole, alphabet)};
}

/// The line without its first word, if that is `number` and a whole target follows it.
std::optional<SourceLine> without_number(const SourceLine& line, int number, Alphabet alphabet) {
    const auto words = split_words(line.whole, alphabet == Alphabet::numbers ? ",;|" : ",;|-");
    if (words.size() < 2 || words[0].snippet.text != std::to_string(number) ||
        (is_equation(line.whole.text) && line.fields.size() == 1)) {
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

/// Where the word `Clue` stands in a heading of several columns: first, last or nowhere.
std::optional<bool> is_clue_first(const SourceLine* heading) {
    const auto names_clues = [](const Field& field) {
        const std::string name = ascii_lower(field.snippet.text);
        return name.starts_with("clue") || name.starts_with("hint");
    };
    if (heading == nullptr || heading->fields.size() < 2) {
        return std::nullopt;
    }
    const bool is_first = names_clues(heading->fields.front());
    return is_first || names_clues(heading->fields.back()) ? std::optional(is_first) : std::nullopt;
}

/// Blanks each `(2)`, `(0,0)` and `x2` that follows a target, and with `Asides::loose` every word
/// that tells a place.
void blank_asides(std::string& text, Asides asides) {
    for (std::size_t start = 0; start < text.size();) {
        const auto bracket = std::string_view("([").find(text[start]);
        const auto closing = bracket < 2 ? text.find_first_of("()[]", start + 1) : text.size();
        const auto end = closing < text.size()
                             ? closing + 1
                             : std::min(text.find_first_of(" \t,;|([", start + 1), text.size());
        const std::string_view word =
            strip(std::string_view(text).substr(start, end - start), U",;|");
        const bool is_times = !is_digits(word) && is_digits(strip(word, U"x×"));
        const bool is_sure = start > 0 && (closing < text.size() || is_times);
        if ((is_sure || asides == Asides::loose) && is_place(word)) {
            const auto first = static_cast<std::size_t>(word.data() - text.data());
            text.replace(first, word.size(), word.size(), ' ');
        }
        start = end;
    }
}

/// Keeps `1,250`, `1 250` and `3,75` from being cut.
void hold_numbers_together(std::string& text, Grouping grouping) {
    std::size_t group = 0; // How many digits came last.
    bool is_inside = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (is_digit(text[index])) {
            ++group;
            continue;
        }
        const auto end = std::min(text.find_first_not_of("0123456789", index + 1), text.size());
        const std::string_view next = std::string_view(text).substr(index + 1, end - index - 1);
        const bool is_likely = is_inside || group < 3 || next == "000" || grouping == Grouping::any;
        is_inside = next.size() == 3 ? Range{1, 3}.contains(static_cast<int>(group)) && is_likely
                                     : text[index] == ',' && group == 1 && next.size() == 2 &&
                                           grouping == Grouping::likely;
        is_inside = is_inside && (text[index] == ',' || text[index] == ' ');
        if (is_inside) {
            text[index] = text[index] == ',' ? held_comma : held_space;
        }
        group = 0;
    }
}

SourceLine prepared(const SourceLine& line, const ListStyle& style) {
    Snippet text = line.whole;
    if (text.text.find('=') == std::string::npos && !is_clue_first(style.heading)) {
        blank_asides(text.text, style.asides);
    }
    if (style.grouping != Grouping::none && text.text.find('=') == std::string::npos) {
        hold_numbers_together(text.text, style.grouping);
    }
    return text.text == line.whole.text ? line : split_fields(text);
}

std::vector<Snippet> items_on(const SourceLine& line, const ListStyle& style) {
    if (const auto clue_first = is_clue_first(style.heading);
        clue_first && line.fields.size() == 2) {
        auto items =
            items_of(std::span(line.fields).subspan(*clue_first ? 1 : 0, 1), style.alphabet);
        for (Snippet& item : items) {
            item.text += fmt::format(" = {}", line.fields[*clue_first ? 0 : 1].snippet.text);
        }
        return items;
    }
    if (std::ranges::any_of(line.fields, has_clue)) {
        return items_with_clues(line, style.alphabet);
    }
    auto items = items_of(line.fields, style.alphabet);
    for (Snippet& item : items) {
        std::ranges::replace(item.text, held_comma, ',');
        std::ranges::replace(item.text, held_space, ' ');
    }
    return items;
}

} // namespace

std::vector<std::vector<Snippet>> split_items(std::span<const SourceLine> written,
                                              const ListStyle& style) {
    std::vector<SourceLine> lines;
    std::ranges::transform(written, std::back_inserter(lines),
                           [&](const SourceLine& line) { return prepared(line, style); });
    // Among digits, a dash that touches every line's number is a bullet and not a minus.
    const bool is_dashed = style.alphabet == Alphabet::digits && lines.size() > 1 &&
                           std::ranges::all_of(lines, [](const SourceLine& line) {
                               return parse_integer(line.whole.text).value_or(0) < 0;
                           });
    // Numbers with no mark after them are numbering when they count up from 1.
    const auto first = std::ranges::find_if(lines, [&](const SourceLine& line) {
        return &line != &lines.back() && without_number(line, 1, style.alphabet) &&
               without_number(*(&line + 1), 2, style.alphabet);
    });
    std::vector<std::vector<Snippet>> items;
    int next_number = 1;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        auto bare =
            line >= first ? without_number(*line, next_number, style.alphabet) : std::nullopt;
        next_number += bare ? 1 : 0;
        if (is_dashed) {
            bare = split_fields(line->whole.slice(strip(line->whole.text, U"-−–")));
        }
        items.push_back(items_on(bare ? *bare : *line, style));
    }
    return items;
}

} // namespace wonderland
