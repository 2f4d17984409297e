#include "engine/games/fill/board.hpp"

#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace wonderland {

std::vector<int> fill_members(FillSet set) {
    std::vector<int> members;
    members.reserve(set.size());
    for (const int member : set) {
        members.push_back(member);
    }
    return members;
}

std::vector<Cell> fill_blanks(const FillBoard& board) {
    std::vector<Cell> blanks;
    for (const Cell cell : board.cells()) {
        if (board[cell] == 0) {
            blanks.push_back(cell);
        }
    }
    return blanks;
}

std::string fill_place(Cell cell) {
    return fmt::format("row {}, column {}", cell.row + 1, cell.col + 1);
}

std::string fill_list(std::vector<std::string> words) {
    if (words.size() < 2) {
        return join(words, "");
    }
    const std::string last = std::move(words.back());
    words.pop_back();
    return fmt::format("{} and {}", join(words, ", "), last);
}

} // namespace wonderland
