#include "engine/games/search/board_text.hpp"

#include "engine/base/range.hpp"
#include "engine/base/result.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"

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

Result<Symbol> read_number(std::string_view cell) {
    if (const auto number = parse_integer(cell)) {
        return *number;
    }
    if (is_digits(cell.substr(cell.starts_with('-') ? 1 : 0))) {
        return failure("{} is too large for a cell, which holds 64 bits", quote(cell));
    }
    if (split_characters(cell).size() == 1 && letter_symbol(cell)) {
        return failure("this is the letter {} in a grid of digits: {}", cell,
                       suggestion(cell, look_alike_letters, look_alike_digits));
    }
    return failure("{} is not a cell: write a whole number, or . for a hole", quote(cell));
}

Result<Symbol> read_letter(std::string_view cell) {
    if (is_digits(cell)) {
        return failure("this is the number {} in a grid of letters: {}", shortened(cell, 20),
                       suggestion(cell, look_alike_digits, look_alike_letters));
    }
    if (const auto letter = letter_symbol(cell); letter && split_characters(cell).size() == 1) {
        return *letter;
    }
    return failure("{} is not a cell: write one letter, or . for a hole", quote(cell));
}

} // namespace

bool is_mostly_letters(const Entry& entry) {
    int lead = 0;
    for (const Snippet& line : entry.lines) {
        for (auto rest = std::string_view(line.text).substr(0, line.text.find('='));
             !rest.empty();) {
            lead -= is_digit(rest.front()) ? 1 : 0;
            lead += is_letter(take_code_point(rest)) ? 1 : 0;
        }
    }
    return lead > 0;
}

std::optional<Board> read_board(const Entry& entry, bool letters, Diagnostics& diagnostics) {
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
            const auto symbol = letters ? read_letter(texts[col]) : read_number(texts[col]);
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
    return write_cells(board, [&](const std::optional<Symbol>& symbol) {
        return symbol ? spell(*symbol, alphabet) : std::string(hole);
    });
}

} // namespace wonderland
