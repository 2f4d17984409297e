#include "engine/games/search/board_text.hpp"

#include "engine/base/language.hpp"
#include "engine/base/range.hpp"
#include "engine/base/result.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/amounts.hpp"
#include "engine/games/search/clues.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr std::string_view hole = ".";

/// The letters and digits that get typed for each other, at matching places.
constexpr std::string_view look_alike_letters = "OIZSBolz";
constexpr std::string_view look_alike_digits = "01258012";

std::string suggestion(std::string_view cell, std::string_view typed, std::string_view meant) {
    const auto index = cell.size() == 1 ? typed.find(cell) : std::string_view::npos;
    return index == std::string_view::npos ? "change it, or write . for a hole"
                                           : fmt::format("was {} meant?", meant[index]);
}

Result<Symbol> read_number(std::string_view cell, bool has_amounts) {
    if (const auto number = parse_integer(cell)) {
        return *number;
    }
    if (const auto marked = has_amounts ? read_marked_cell(cell) : std::nullopt) {
        return *marked;
    }
    if (is_digits(cell.substr(cell.find_first_of("+-") == 0 ? 1 : 0))) {
        return failure("{} is too large for a cell, which holds 64 bits", quote(cell));
    }
    if (split_characters(cell).size() == 1 && letter_symbol(cell)) {
        return failure("this is the letter {} in a grid of digits: {}", cell,
                       suggestion(cell, look_alike_letters, look_alike_digits));
    }
    return failure("{} is not a cell: write a whole number, or . for a hole", quote(cell));
}

Result<Symbol> read_letter(std::string_view cell, std::string_view language) {
    if (is_digits(cell) && cell.size() > 1) {
        return failure("this is the number {} in a grid of letters: write one digit to a cell",
                       shortened(cell, 20));
    }
    const auto letter = is_digits(cell) ? word_symbol(cell) : letter_symbol(cell);
    if (!letter || split_characters(cell).size() != 1) {
        return failure("{} is not a cell: write one letter, or . for a hole", quote(cell));
    }
    if (language.empty() || cell == spell(*letter, Alphabet::letters)) {
        return *letter;
    }
    const std::string capital = in_capitals(cell, language);
    return split_characters(capital).size() == 1 ? letter_symbol(capital).value_or(*letter)
                                                 : *letter;
}

/// By how many the letters outnumber the digits.
int lead_of_letters(std::string_view text) {
    int lead = 0;
    while (!text.empty()) {
        lead -= is_digit(text.front()) ? 1 : 0;
        lead += is_letter(take_code_point(text)) ? 1 : 0;
    }
    return lead;
}

} // namespace

bool is_mostly_letters(const Entry& grid) {
    int lead = 0;
    for (const Snippet& line : grid.lines) {
        lead += lead_of_letters(line.text);
    }
    return lead > 0;
}

bool has_any_letter(const Entry& grid) {
    return std::ranges::any_of(grid.lines, [](const Snippet& line) {
        return lead_of_letters(line.text) > -std::ranges::count_if(line.text, is_digit);
    });
}

bool is_word_list(const Entry& find) {
    int lead = 0;
    bool all_open_with_letters = !find.lines.empty();
    for (const Snippet& line : find.lines) {
        const std::string_view target = split_clue(line.text).target;
        lead += lead_of_letters(target);
        // B52 and R2D2 are words.
        std::string_view rest = target;
        all_open_with_letters =
            all_open_with_letters && !rest.empty() && is_letter(take_code_point(rest));
    }
    return lead > 0 || all_open_with_letters;
}

void report_digits(const Entry& grid, Diagnostics& diagnostics) {
    for (const Snippet& line : grid.lines) {
        for (const std::string_view cell : split_cells(line.text)) {
            if (is_digits(cell) && diagnostics.error_count() <= Diagnostics::most_kept) {
                diagnostics.error(line.position_of(cell),
                                  "this is the number {} in a grid of letters: {}", cell,
                                  suggestion(cell, look_alike_digits, look_alike_letters));
            }
        }
    }
}

std::optional<Board> read_board(const Entry& entry, bool letters, Diagnostics& diagnostics,
                                std::string_view language, bool has_amounts) {
    const int errors_before = diagnostics.error_count();
    const auto cells = read_cells(entry, diagnostics);
    Board board(cells ? cells->size() : Size{});

    // Ragged rows are read too, so that one run reports every bad cell.
    for (int row = 0; row < std::min(count_of(entry.lines), limits::board_side); ++row) {
        const Snippet& line = entry.lines[row];
        const auto texts = split_cells(line.text);
        for (int col = 0; col < std::min(count_of(texts), limits::board_side); ++col) {
            if (texts[col] == hole) {
                continue;
            }
            const auto symbol =
                letters ? read_letter(texts[col], language) : read_number(texts[col], has_amounts);
            if (symbol && cells) {
                board[{row, col}] = *symbol;
            } else if (!symbol && diagnostics.error_count() <= Diagnostics::most_kept) {
                diagnostics.error(line.position_of(texts[col]), "{}", symbol.error());
            }
        }
    }
    return cells && diagnostics.error_count() == errors_before ? std::optional(std::move(board))
                                                               : std::nullopt;
}

std::vector<std::string> write_board(const Board& board, Alphabet alphabet) {
    return write_cells(board.map([&](const std::optional<Symbol>& symbol) {
        if (symbol && alphabet != Alphabet::letters && is_marked(*symbol)) {
            return write_marked_cell(*symbol);
        }
        return symbol ? spell(*symbol, alphabet) : std::string(hole);
    }));
}

} // namespace wonderland
