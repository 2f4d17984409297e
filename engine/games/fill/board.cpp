#include "engine/games/fill/board.hpp"

#include "engine/base/range.hpp"

namespace wonderland {

std::vector<int> fill_members(FillSet set) {
    return map_to_vector(set, std::identity{});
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
