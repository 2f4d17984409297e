#include "engine/import/list_items.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/search/clues.hpp"
#include "engine/import/headings.hpp"

#include <algorithm>
#include <set>

namespace wonderland {
namespace {

using Items = std::vector<Snippet>;

constexpr std::u32string_view bullets = U"•◦▪▫■□☐☑✓✔●○‣·►▶➢→*>\uF0B7";
constexpr std::u32string_view dashes = U"-–—+_/";

struct Word : Snippet {
    enum class Gap { space, wide, delimiter } gap; ///< What stands before it.
};
using Words = std::span<const Word>;

/// `1.`, `2)`, `(3)`, `4:`, `#5` or `f.`
bool is_numbering(std::string_view word) {
    constexpr std::size_t longest = 5;
    const std::string_view bare = strip(word, U"().:#[]");
    const bool is_lettered =
        bare.size() == 1 &&
        (word.ends_with(')') || (word.ends_with('.') && tally(bare).small_letters == 1));
    return bare.size() < word.size() &&
           ((is_digits(bare) && bare.size() <= longest) || is_lettered);
}

/// The word without a bullet or number that touches it, or quotes or emphasis around it.
std::string_view without_marks(std::string_view word, bool opens_item) {
    if (const auto mark = word.find_first_not_of("0123456789");
        opens_item && mark < word.size() - 1) {
        const bool is_numbered =
            mark > 0 && (word[mark] == ')' || (word[mark] == '.' && !is_digit(word[mark + 1])));
        const bool is_dashed = word.starts_with('-') && tally(word).letters > 0;
        word.remove_prefix(is_numbered || is_dashed ? mark + 1 : 0);
    }
    return strip(strip(word, bullets), U"\"“”`");
}

/// The line without its check boxes, and its counts and places in brackets.
SourceLine without_bracketed_places(const SourceLine& line) {
    // What follows the colon of `moth: 2` is a count too.
    std::string text =
        line.text.substr(0, line.key.empty() ? std::string::npos : line.text.find(':'));
    for (auto open = text.find_first_of("(["); open < text.size();
         open = text.find_first_of("([", open + 1)) {
        const auto close = text.find_first_of("()[]", open + 1);
        if (close < text.size() && is_place(std::string_view(text).substr(open, close - open))) {
            text.replace(open, close + 1 - open, std::string(close + 1 - open, ' '));
        }
    }
    return text == line.text ? line : split_fields({text, line.at});
}

/// Whether it has a number such as `3.50`, beside which the zeros of `4.0` are no spreadsheet's.
bool has_decimal(const SourceLine& line) {
    const auto is_decimal = [](std::string_view word) {
        const auto parts = split(word, ".");
        return parts.size() == 2 && is_digits(parts[0]) && is_digits(parts[1]) &&
               parts[1].size() < 3 && without_zero_fraction(word) == word;
    };
    return line.role == Role::content &&
           std::ranges::any_of(split(split_clue(line.text).target, " \t,;\""), is_decimal);
}

bool is_equation(std::string_view text) {
    return is_sum(split_clue(text).clue);
}

class ItemSplitter {
public:
    ItemSplitter(Lines lines, Alphabet alphabet, Cut cut)
        : alphabet_(alphabet), cut_(cut), has_decimals_(std::ranges::any_of(lines, has_decimal)) {
        // Numbers with no mark after them are numbering when they count up from 1.
        std::set<std::int64_t> numbers;
        for (const SourceLine& line : lines) {
            const bool may_count = line.role == Role::content && is_digit(line.text.front()) &&
                                   !is_equation(line.text);
            const auto words = may_count ? words_of(line) : std::vector<Word>{};
            for (Words rest = words; !rest.empty(); rest = rest.subspan(1)) {
                numbers.insert(number_before_item(rest));
            }
        }
        while (numbers.contains(2) && numbers.contains(last_number_ + 1)) {
            ++last_number_;
        }
    }

    [[nodiscard]] Items items_on(const SourceLine& line) const {
        const auto has_clue = [](const Field& field) {
            return field.text.find('=') != std::string::npos;
        };
        if (std::ranges::none_of(line.fields, has_clue)) {
            return targets_on(line);
        }
        Items columns;
        for (const Field& field :
             std::ranges::all_of(line.fields, has_clue) ? line.fields : std::vector<Field>{}) {
            columns.push_back(with_clue(field));
        }
        // A clue runs to the end of the line, unless each column has its own.
        const bool is_by_column =
            !columns.empty() &&
            (line.delimiter == '\t' || std::ranges::all_of(columns, is_equation, &Snippet::text));
        return is_by_column ? columns : Items{with_clue(line)};
    }

private:
    [[nodiscard]] bool is_one_cell(std::string_view text) const {
        return alphabet_ == Alphabet::numbers ? parse_integer(text).has_value()
                                              : is_one_character(text);
    }

    /// Whether the next word, after this mark, is more of the same number.
    [[nodiscard]] bool goes_on(const std::string& number, char mark,
                               const std::string& next) const {
        const bool is_likely = number.size() != 3 || next == "000";
        const bool is_decimal = mark == ',' && number.size() == 1 && next.size() == 2;
        const bool is_allowed = cut_ == Cut::likely_numbers ? is_likely : cut_ == Cut::any_numbers;
        return is_allowed && (mark == ',' || mark == ' ') &&
               (without_thousands_marks(number + mark + next) ||
                (is_decimal && cut_ == Cut::likely_numbers && is_digits(number + next)));
    }

    [[nodiscard]] std::vector<Word> words_of(const SourceLine& line) const {
        std::vector<Word> words;
        int end = 0;
        const SourceLine bare = without_bracketed_places(line);
        for (const Field& field : bare.fields) {
            for (bool is_first = true; const Field& word : split_words(field)) {
                const bool is_next = word.at.column - end == 1;
                const char mark = is_first ? bare.delimiter : ' ';
                if (!words.empty() && is_next && goes_on(words.back().text, mark, word.text)) {
                    words.back().text += mark + word.text;
                } else {
                    words.push_back({word, is_next ? Word::Gap::space : Word::Gap::wide});
                    words.back().gap = is_first ? Word::Gap::delimiter : words.back().gap;
                }
                end = word.at.column + count_code_points(word.text);
                is_first = false;
            }
        }
        return words;
    }

    /// The number that the words begin with, if a whole item follows it, and otherwise 0.
    [[nodiscard]] std::int64_t number_before_item(Words words) const {
        const std::string_view first = words.front().text;
        const auto dash = first.find('-');
        if (dash != std::string_view::npos) {
            const auto rest = first.substr(dash + 1);
            const bool is_item =
                alphabet_ != Alphabet::numbers && rest.size() > 1 && rest[1] != '-';
            return is_item ? parse_integer(first.substr(0, dash)).value_or(0) : 0;
        }
        const bool has_dash = words.size() > 2 && strip(words[1].text, dashes).empty();
        const bool has_own_field = words.size() > 2 && words[0].gap == Word::Gap::delimiter &&
                                   words[1].gap == Word::Gap::delimiter &&
                                   words[2].gap == Word::Gap::space;
        const bool is_item =
            words.size() > 1 && (has_own_field || (has_dash && alphabet_ == Alphabet::numbers) ||
                                 !is_one_cell(words[has_dash ? 2 : 1].text));
        return is_item && !first.starts_with('0') ? parse_integer(first).value_or(0) : 0;
    }

    /// Whether the first of the words only marks, counts or joins the items of a line.
    [[nodiscard]] bool is_marker(Words words, bool is_dashed) const {
        const std::string& text = words.front().text;
        const bool is_times = !is_digits(text) && text.size() < 5 && is_digits(strip(text, U"x×"));
        const bool joins =
            (text == "and" || text == "&") && words.size() > 1 &&
            (words.front().gap == Word::Gap::delimiter || alphabet_ == Alphabet::digits);
        return strip(text, bullets).empty() || (is_dashed && strip(text, dashes).empty()) ||
               joins || (words.size() > 1 && is_numbering(text)) ||
               (is_times && words.front().gap != Word::Gap::delimiter) ||
               (cut_ == Cut::without_places && is_place(text));
    }

    /// The line's words, cut at delimiters, at markers, and at the wide gaps between columns.
    [[nodiscard]] std::vector<Items> pieces_of(const SourceLine& line) const {
        const auto words = words_of(line);
        // Otherwise a dash is part of a phrase, or stands between the digits of one target.
        const bool is_dashed = std::ranges::any_of(words, [&](const Word& word) {
            return (word.text.size() > 2 && is_digits(word.text)) ||
                   (word.gap == Word::Gap::delimiter && strip(word.text, dashes).empty());
        });
        std::vector<Items> pieces(1);
        bool follows_mark = false;
        for (Words rest = words; !rest.empty(); rest = rest.subspan(1)) {
            const Word& word = rest.front();
            const bool is_number = Range{1, last_number_}.contains(number_before_item(rest));
            const bool is_mark =
                is_marker(rest, is_dashed || follows_mark) || (is_number && is_digits(word.text));
            const bool is_apart =
                word.gap == Word::Gap::wide && !pieces.back().empty() &&
                !(is_one_cell(word.text) && is_one_cell(pieces.back().back().text));
            if (is_mark || is_apart || word.gap == Word::Gap::delimiter) {
                pieces.emplace_back();
            }
            const auto text =
                std::string_view(word.text).substr(is_number ? word.text.find('-') + 1 : 0);
            // With no grid to say otherwise, two zeros are a price's.
            const bool keeps_zeros =
                has_decimals_ || (cut_ == Cut::likely_numbers && text.ends_with(".00"));
            if (const auto bare = without_marks(keeps_zeros ? text : without_zero_fraction(text),
                                                pieces.back().empty());
                !is_mark && !bare.empty()) {
                const bool is_grouped = cut_ == Cut::any_numbers ||
                                        (cut_ == Cut::plain && bare.find(',') < bare.size());
                const auto number = is_grouped ? without_thousands_marks(bare) : std::nullopt;
                pieces.back().push_back(
                    {number.value_or(std::string(bare)), word.position_of(bare)});
            }
            follows_mark = is_mark;
        }
        std::erase_if(pieces, [](const Items& piece) { return piece.empty(); });
        return pieces;
    }

    static Snippet joined(const Items& words) {
        Snippet item{"", words.front().at};
        for (const Snippet& word : words) {
            item.text += (item.text.empty() ? "" : " ") + word.text;
        }
        return item;
    }

    [[nodiscard]] Items targets_on(const SourceLine& line) const {
        auto pieces = pieces_of(line);
        if (pieces.empty()) {
            return {};
        }
        // "Find 12, 34, and 56." is a list.
        Items& first = pieces.front();
        const auto number = std::ranges::find_if(first, is_digits, &Snippet::text);
        if (alphabet_ != Alphabet::letters && number != first.begin() && number != first.end() &&
            usual_heading(joined({first.begin(), number}).text) == Role::list_heading) {
            first.erase(first.begin(), number);
        }
        const bool is_sentence =
            pieces.size() > 1 || (alphabet_ != Alphabet::letters && first.size() > 1);
        if (std::string& last = pieces.back().back().text;
            is_sentence && last.size() > 1 && last.ends_with('.')) {
            last.pop_back();
        }
        Items items;
        bool are_all_cells = true;
        for (const Items& piece : pieces) {
            const bool are_several =
                alphabet_ == Alphabet::digits &&
                std::ranges::all_of(piece, [](const Snippet& word) {
                    return word.text.size() > 1 &&
                           (is_digits(word.text) || without_thousands_marks(word.text));
                });
            std::ranges::copy(are_several ? piece : Items{joined(piece)},
                              std::back_inserter(items));
            are_all_cells = are_all_cells && piece.size() == 1 && is_one_cell(piece[0].text);
        }
        // Cells with delimiters between them are one target.
        return are_all_cells ? Items{joined(items)} : items;
    }

    [[nodiscard]] Snippet with_clue(const Snippet& written) const {
        const std::string_view text = written.text;
        const std::string_view mark = text.substr(0, text.find_first_of(" \t"));
        const bool is_marked = is_numbering(mark) || strip(strip(mark, bullets), dashes).empty();
        if (const auto rest = trim(text.substr(mark.size())); is_marked && is_equation(rest)) {
            return written.slice(rest);
        }
        const auto equals = text.find('=');
        const Items target = targets_on(split_fields(written.slice(text.substr(0, equals))));
        return target.empty() || is_equation(text)
                   ? written
                   : Snippet{fmt::format("{} {}", joined(target).text, text.substr(equals)),
                             target.front().at};
    }

    Alphabet alphabet_;
    Cut cut_;
    bool has_decimals_;
    int last_number_ = 0;
};

/// With a column headed `Clue` at either end, the line with its clue after an `=`.
SourceLine with_clue_column(const SourceLine& line, const SourceLine& heading) {
    for (const bool is_last : {true, false}) {
        const auto pick = [&](const SourceLine& row) {
            return row.fields[is_last ? row.fields.size() - 1 : 0];
        };
        const std::string name = ascii_lower(pick(heading).text);
        if (line.fields.size() == heading.fields.size() &&
            (name.starts_with("clue") || name.starts_with("hint"))) {
            Snippet item = line.fields[line.fields.size() - (is_last ? 2 : 1)];
            item.text += " = " + pick(line).text;
            return {item, {{item}}};
        }
    }
    return line;
}

} // namespace

std::vector<Items> split_items(Lines lines, Alphabet alphabet, Cut cut) {
    const ItemSplitter splitter(lines, alphabet, cut);
    const auto is_negative = [&](int index) {
        return index >= 0 && index < count_of(lines) &&
               parse_integer(lines[index].text).value_or(0) < 0;
    };
    std::vector<Items> items(lines.size());
    const SourceLine* heading = nullptr;
    for (int index = 0; index < count_of(lines); ++index) {
        const SourceLine& line = lines[index];
        if (line.role != Role::content) {
            heading = line.role == Role::rule ? heading : nullptr;
        } else if (alphabet == Alphabet::digits && is_negative(index) &&
                   (is_negative(index - 1) || is_negative(index + 1))) {
            // Among digits, a dash that touches the number on line after line is a bullet.
            items[index] = {line.slice(strip(line.text, U"-−–"))};
        } else if (heading != nullptr) {
            items[index] = splitter.items_on(with_clue_column(line, *heading));
        } else {
            items[index] = splitter.items_on(line);
            heading = line.fields.size() > 1 && usual_heading(line.text) ? &line : nullptr;
        }
    }
    return items;
}

} // namespace wonderland
