#include "engine/rules/vertical_runs.hpp"
#include "support/drop_boards.hpp"
#include "support/property.hpp"

#include <stdexcept>

namespace wonderland::test {
namespace {

Grid<char> blanked(Grid<char> board) {
    blank_vertical_sequences(board);
    return board;
}

TEST_CASE("a vertical run turns blank however long it is, and nothing falls", "[color-drop]") {
    CHECK(blanked(drop_board_of({"GR", "RR", "RR", "RR", "BR"})) ==
          drop_board_of({"G.", "..", "..", "..", "B."}));
}

TEST_CASE("horizontal runs, pairs and runs broken by a blank stay", "[color-drop]") {
    const auto board = drop_board_of({"RRR", "RGB", ".GB", "RBR"});
    CHECK(blanked(board) == board);
}

TEST_CASE("blanking takes one step, so the tiles around a run don't join", "[color-drop]") {
    CHECK(blanked(drop_board_of({"G", "G", "R", "R", "R", "G"})) ==
          drop_board_of({"G", "G", ".", ".", ".", "G"}));
}

TEST_CASE("a board with a strange cell or with none is refused unchanged", "[color-drop]") {
    const auto strange = drop_board_of({"RG", "RG", GENERATE("RY", "Rg")});
    auto board = strange;
    CHECK_THROWS_AS(blank_vertical_sequences(board), std::invalid_argument);
    CHECK(board == strange);
    CHECK_THROWS_AS(blanked({}), std::invalid_argument);
}

TEST_CASE("a cell turns blank exactly when it is one of three alike in a column", "[color-drop]") {
    holds_always([] {
        const int rows = any_int(1, 9);
        Grid<char> board({rows, any_int(1, 4)});
        for (const Cell cell : board.cells()) {
            board[cell] = any_of<char>({'R', 'R', 'R', 'G', 'G', 'B', ' '});
        }
        Grid<char> expected = board;
        for (const auto [row, col] : CellsOf{{rows - std::min(rows, 2), board.cols()}}) {
            if (board[{row, col}] == board[{row + 1, col}] &&
                board[{row, col}] == board[{row + 2, col}]) {
                expected[{row, col}] = expected[{row + 1, col}] = expected[{row + 2, col}] = ' ';
            }
        }
        RC_ASSERT(blanked(board) == expected);
    });
}

} // namespace
} // namespace wonderland::test
