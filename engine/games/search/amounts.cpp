#include "engine/games/search/amounts.hpp"

#include "engine/base/arithmetic.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/number_list.hpp"
#include "engine/games/search/clues.hpp"

#include <algorithm>

namespace wonderland {
namespace {

// A marked symbol is a tag above four bits for each figure, which are its place here plus one.
constexpr std::string_view all_figures = "0123456789.,/-";
constexpr int bits_per_figure = 4;
constexpr int most_figures = 9;
constexpr Symbol marked_tag = 0x7A3C5E1;
constexpr int tag_shift = bits_per_figure * most_figures;

bool has_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

bool take_minus(std::string_view& text) {
    std::string_view rest = text;
    const bool is_minus = !rest.empty() && is_dash(take_code_point(rest));
    text = is_minus ? rest : text;
    return is_minus;
}

bool take_unit(std::string_view& text) {
    const std::string_view currency = currency_in(text);
    if (!currency.empty() && text.starts_with(currency)) {
        text = trim(text.substr(currency.size()));
        return true;
    }
    for (const std::string_view unit : std::to_array<std::string_view>({currency, "%", "p", "¢"})) {
        if (!unit.empty() && text.ends_with(unit)) {
            text = trim(text.substr(0, text.size() - unit.size()));
            return true;
        }
    }
    return false;
}

/// The figures of a number with a decimal mark or a slash.
std::optional<std::string> figures_around_mark(std::string_view number) {
    const auto mark = number.find_last_of(".,/");
    if (mark == std::string_view::npos || !is_digits(number.substr(mark + 1))) {
        return std::nullopt;
    }
    const std::string_view whole = number.substr(0, mark);
    if (is_digits(whole)) {
        return std::string(number);
    }
    const auto joined = has_any(whole, number.substr(mark, 1)) || number[mark] == '/'
                            ? std::nullopt
                            : without_thousands_marks(whole);
    return joined ? std::optional(*joined + std::string(number.substr(mark))) : std::nullopt;
}

/// Whether the number, which could be either, is a decimal and not thousands.
bool is_meant_as_decimal(std::string_view text, const std::string& decimal, std::string_view clue,
                         bool point_is_decimal) {
    const bool has_point = has_any(decimal, ".");
    const auto mark = has_point ? DecimalMark::point : DecimalMark::comma;
    const auto other = has_point ? DecimalMark::comma : DecimalMark::point;
    // Where both fit, as with `1,250 = 1,000 + 250`, thousands are far likelier.
    if (comes_to(sum_in(clue), value_of_number(text, other))) {
        return has_point && point_is_decimal &&
               work_out(sum_in(clue), mark).value_or(Fraction{}) == value_of_number(text, mark);
    }
    return (has_point && point_is_decimal) || comes_to(sum_in(clue), value_of_number(text, mark));
}

/// Whether the piece could be read as nothing but a decimal, a fraction or a number with a unit.
bool is_surely_amount(std::string_view piece, std::string_view clue, Alphabet alphabet) {
    const auto amount = read_amount(piece, clue, clue.empty());
    if (!amount || amount->has_unit || has_any(amount->figures, "./")) {
        return amount.has_value();
    }
    const auto comma = amount->figures.find(',');
    if (comma == std::string::npos || alphabet == Alphabet::numbers) {
        return comma != std::string::npos && is_sum(sum_in(clue));
    }
    // `63,36` is two targets and `3,5` two cells.
    return !clue.empty() || (comma == 1 && amount->figures.size() == 4);
}

} // namespace

std::optional<Symbol> marked_symbol(std::string_view figures) {
    if (count_of(figures) > most_figures || !has_any(figures, ".,/-") ||
        figures.find_first_not_of(all_figures) != std::string_view::npos) {
        return std::nullopt;
    }
    Symbol packed = 0;
    for (const char figure : figures) {
        packed = (packed << bits_per_figure) + static_cast<Symbol>(all_figures.find(figure)) + 1;
    }
    return (marked_tag << tag_shift) + packed;
}

std::string figures_of(Symbol symbol) {
    std::string figures;
    if (symbol >> tag_shift != marked_tag) {
        return figures;
    }
    for (Symbol packed = symbol - (marked_tag << tag_shift); packed > 0;
         packed >>= bits_per_figure) {
        const auto place = packed % (1 << bits_per_figure) - 1;
        if (place < 0 || place >= count_of(all_figures)) {
            return "";
        }
        figures.insert(0, 1, all_figures[place]);
    }
    return has_any(figures, ".,/-") ? figures : "";
}

bool is_marked(Symbol symbol) {
    return symbol >> tag_shift == marked_tag && !figures_of(symbol).empty();
}

bool has_marks(const Target& target) {
    return std::ranges::any_of(target.series, is_marked);
}

bool has_lone_marks(const Board& board) {
    return std::ranges::any_of(board, [](const std::optional<Symbol>& cell) {
        return cell && is_marked(*cell) && figures_of(*cell).size() == 1;
    });
}

std::optional<Symbol> read_marked_cell(std::string_view cell) {
    constexpr std::u32string_view typed = U"·*‚'−";
    constexpr std::string_view meant = "..,,-";
    std::string figures;
    for (const char32_t character : code_points(cell)) {
        const auto index = typed.find(character);
        figures +=
            index == std::u32string_view::npos ? to_utf8(character) : std::string(1, meant[index]);
    }
    const auto amount = read_amount(figures);
    const bool is_sound = figures.size() == 1 || (amount && has_any(figures, ".,/"));
    return is_sound ? marked_symbol(figures) : std::nullopt;
}

std::string write_marked_cell(Symbol symbol) {
    std::string cell = spell(symbol, Alphabet::digits);
    if (const auto comma = cell.find(','); comma != std::string::npos) {
        cell.replace(comma, 1, "‚");
    }
    return cell == "." ? "·" : cell;
}

std::optional<Series> Amount::cells(Alphabet alphabet) const {
    if (alphabet == Alphabet::numbers) {
        const auto cell = has_any(figures, ".,/") ? marked_symbol(figures) : parse_integer(figures);
        return cell ? std::optional(Series{*cell}) : std::nullopt;
    }
    return map_to_vector(
        figures, [](char figure) { return marked_symbol({&figure, 1}).value_or(figure - '0'); });
}

std::optional<Amount> read_amount(std::string_view text, std::string_view clue,
                                  bool point_is_decimal) {
    std::string_view number = trim(text);
    bool is_negative = take_minus(number);
    const bool has_unit = take_unit(number);
    is_negative = is_negative || (has_unit && take_minus(number));

    auto figures = figures_around_mark(number);
    if (is_digits(number)) {
        figures = number;
    } else if (const auto whole = without_thousands_marks(number);
               whole && (has_unit || has_any(number, ".,")) &&
               !(figures && is_meant_as_decimal(text, *figures, clue, point_is_decimal))) {
        figures = whole;
    }
    return figures ? std::optional(Amount{(is_negative ? "-" : "") + *figures, has_unit})
                   : std::nullopt;
}

bool lists_amounts(const Entry& find, Alphabet alphabet) {
    return std::ranges::any_of(find.lines, [&](const Snippet& line) {
        const ClueSides sides = split_clue(line.text, alphabet);
        const auto is_amount = [&](std::string_view piece) {
            return is_surely_amount(piece, sides.clue, alphabet);
        };
        return is_amount(sides.target) ||
               (sides.clue.empty() && std::ranges::any_of(split_list(sides.target), is_amount));
    });
}

bool lists_negatives(const Entry& find) {
    return std::ranges::any_of(find.lines, [](const Snippet& line) {
        std::string_view target = split_clue(line.text).target;
        return take_minus(target);
    });
}

std::optional<Target> read_amount_target(const Snippet& snippet, std::string_view clue,
                                         Alphabet alphabet, bool among_amounts) {
    const std::string_view text = snippet.text;
    const auto amount = alphabet == Alphabet::letters || is_digits(text)
                            ? std::nullopt
                            : read_amount(text, clue, among_amounts);
    if (!amount) {
        return std::nullopt;
    }
    // Commas part cells and targets too.
    const bool is_thousands = alphabet == Alphabet::digits && is_digits(amount->figures) &&
                              (!clue.empty() || text.find(',') < 3);
    const bool is_sure = among_amounts || is_thousands || !has_any(text, ".,");
    auto series = amount->cells(alphabet);
    if (!is_sure || !series) {
        return std::nullopt;
    }
    // `-007` and `–7` are listed as their cell is.
    const bool is_cell = !among_amounts && !is_thousands && !series->empty() &&
                         text != "−" + spell(*series, alphabet).substr(1);
    return Target{.series = *series,
                  .text = is_cell ? spell(*series, alphabet) : snippet.text,
                  .at = snippet.at,
                  .written = snippet.text};
}

bool has_own_spelling(const Target& target) {
    return target.text.find_first_not_of("0123456789 -") != std::string::npos;
}

void report_missing_marks(const SearchPuzzle& puzzle, Diagnostics& diagnostics) {
    const auto targets = filter_to_vector(puzzle.targets, has_marks);
    if (targets.empty() || puzzle.alphabet != Alphabet::digits || has_lone_marks(puzzle.board)) {
        return;
    }
    for (const Target& target : targets) {
        if (is_marked(target.series.front())) {
            diagnostics.error(
                target.at,
                "{} is negative, and this grid has only the digits 0 to 9: remove the minus",
                quote(target.text));
        } else {
            diagnostics.error(
                target.at,
                "{} has a mark, and this grid has only digits: in a grid, where . is "
                "a hole, write · for a decimal point, ' for a comma and / for a slash",
                quote(target.text));
        }
    }
}

} // namespace wonderland
