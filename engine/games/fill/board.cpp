#include "engine/games/fill/board.hpp"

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

} // namespace wonderland
