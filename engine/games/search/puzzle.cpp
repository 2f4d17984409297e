#include "engine/games/search/puzzle.hpp"

#include "engine/base/text.hpp"
#include "engine/games/search/coverage.hpp"
#include "engine/games/search/state.hpp"

namespace wonderland {

std::unique_ptr<GameState> SearchPuzzle::start(std::string_view /*seed*/) const {
    return std::make_unique<SearchState>(*this);
}

std::string SearchPuzzle::summary() const {
    return fmt::format("{}×{}, {}", board.rows(), board.cols(),
                       plural(count_of(targets), "target"));
}

std::vector<Cell> SearchPuzzle::leftover_cells() const {
    const auto owners = owners_of_cells(board, Matcher(series_of(targets)));
    std::vector<Cell> cells;
    for (const Cell cell : board.cells()) {
        if (board[cell] && !owners[cell]) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::shared_ptr<const Puzzle> SearchPuzzle::relaxed() const {
    if (!twists.one_at_a_time()) {
        return nullptr;
    }
    auto calm = std::make_shared<SearchPuzzle>(*this);
    calm->twists.flash.reset();
    calm->twists.penalty = Millis{0};
    return calm;
}

std::string describe(Line line) {
    const std::string cell = cell_in_words(line.start);
    return line.length == 1 ? cell : fmt::format("{}, going {}", cell, name_of(line.direction));
}

} // namespace wonderland
