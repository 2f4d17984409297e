#include "engine/import/evidence.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"
#include "engine/format/limits.hpp"
#include "engine/games/search/target_text.hpp"
#include "engine/search/matcher.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace wonderland {
namespace {

Board board_of(const CellTable& table, Alphabet alphabet) {
    const Size size = table.size();
    Board board({std::min(size.rows, limits::board_side), std::min(size.cols, limits::board_side)});
    std::unordered_map<std::string_view, std::optional<Symbol>> symbols;
    for (const Cell cell : board.cells()) {
        if (cell.col < count_of(table.rows[cell.row])) {
            const std::string& text = table.rows[cell.row][cell.col].text;
            const auto [known, is_new] = symbols.try_emplace(text);
            if (is_new) {
                known->second =
                    alphabet == Alphabet::letters ? letter_symbol(text) : parse_integer(text);
            }
            board[cell] = known->second;
        }
    }
    return board;
}

} // namespace

Evidence::Evidence(const CellTable& table, Alphabet alphabet, std::span<const std::string> texts) {
    // A cell of 64 bits and its separator.
    constexpr int most_bytes_per_cell = 21;
    const Board board = board_of(table, alphabet);
    const int room = std::max(board.rows(), board.cols());
    std::map<Series, std::vector<std::string_view>> spellings;
    for (const std::string& text : texts) {
        Diagnostics ignored;
        const auto target = count_of(text) <= room * most_bytes_per_cell
                                ? read_target({text, {}}, alphabet, ignored)
                                : std::nullopt;
        if (target && count_of(target->series) <= room) {
            fitting_.insert(text);
            spellings[target->series].emplace_back(text);
        }
    }
    std::vector<Series> sought;
    for (const auto& spelling : spellings) {
        sought.push_back(spelling.first);
    }
    if (sought.empty()) {
        return;
    }
    std::vector<bool> is_held(sought.size());
    Matcher(sought).scan(board, [&](const Match& match) { is_held[match.target] = true; });
    for (int index = 0; index < count_of(sought); ++index) {
        if (is_held[index]) {
            for (const std::string_view text : spellings[sought[index]]) {
                held_.emplace(text);
            }
        }
    }
}

} // namespace wonderland
