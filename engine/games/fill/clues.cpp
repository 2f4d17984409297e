#include "engine/games/fill/clues.hpp"

#include "engine/games/wording.hpp"
#include "engine/grid/direction.hpp"

#include <algorithm>
#include <map>

namespace wonderland {
namespace {

/// How far inside its region a cell lies. A side counts for more than a corner.
int depth_in_region(const Grid<int>& regions, Cell cell) {
    int depth = 0;
    for (const Direction direction : all_directions) {
        const Cell next = step(cell, direction);
        if (regions.contains(next) && regions[next] == regions[cell]) {
            depth += is_diagonal(direction) ? 1 : 3;
        }
    }
    return depth;
}

FillSet allowed_in_cage(const FillCage& cage, const FillBoard& board, Cell cell, FillSet values) {
    int so_far = cage.nothing();
    int blanks = 0;
    for (const Cell other : cage.cells) {
        if (other != cell && board[other] == 0) {
            ++blanks;
        } else if (other != cell) {
            so_far = cage.with(so_far, board[other]);
        }
    }
    FillSet open;
    for (const int value : values) {
        if (cage.is_open(cage.with(so_far, value), blanks)) {
            open.add(value);
        }
    }
    return open;
}

} // namespace

std::string FillCage::label() const {
    return fmt::format("{}{}", total, kind == Kind::sum ? "+" : "×");
}

FillClues FillClues::map_of(const Grid<int>& regions) {
    std::map<int, Cell> deepest;
    for (const Cell cell : regions.cells()) {
        Cell& seat = deepest.try_emplace(regions[cell], cell).first->second;
        seat = depth_in_region(regions, cell) > depth_in_region(regions, seat) ? cell : seat;
    }
    return {.seats = regions.map([&](int region) { return deepest.at(region); })};
}

FillBoard FillClues::blank_board(Size size) const {
    return make_grid(size, [&](Cell cell) { return seat_of(cell) == cell ? 0 : fill_covered; });
}

FillBoard FillClues::spread(const FillBoard& board) const {
    return make_grid(board.size(), [&](Cell cell) { return board[seat_of(cell)]; });
}

std::vector<Cell> FillClues::spread(const std::vector<Cell>& cells) const {
    if (!is_map()) {
        return cells;
    }
    return filter_to_vector(seats.cells(),
                            [&](Cell cell) { return std::ranges::count(cells, seats[cell]) > 0; });
}

Grid<int> FillClues::parts(Size size) const {
    std::map<Cell, int> numbers;
    return make_grid(size, [&](Cell cell) {
        const FillCage* cage = cage_of(cell);
        if (cage == nullptr && !is_map()) {
            return 0;
        }
        const Cell key = cage != nullptr ? cage->cells.front() : seats[cell];
        return numbers.try_emplace(key, count_of(numbers) + 1).first->second;
    });
}

std::string FillClues::name_of(Cell cell) const {
    return (is_map() ? "the region at " : "") + cell_in_words(cell);
}

const FillCage* FillClues::cage_of(Cell cell) const {
    const auto found = std::ranges::find_if(
        cages, [&](const FillCage& cage) { return std::ranges::count(cage.cells, cell) > 0; });
    return found == cages.end() ? nullptr : &*found;
}

FillSet FillClues::allowed(const FillBoard& board, Cell cell, FillSet values) const {
    for (const auto [lesser, greater] : signs) {
        if (cell == greater) {
            values = values - FillSet::up_to(board[lesser]);
        } else if (cell == lesser && board[greater] != 0) {
            values = values & FillSet::up_to(board[greater] - 1);
        }
    }
    const FillCage* cage = cage_of(cell);
    return cage == nullptr ? values : allowed_in_cage(*cage, board, cell, values);
}

std::vector<Cell> FillClues::partners_of(Cell cell) const {
    const FillCage* cage = cage_of(cell);
    std::vector<Cell> partners = cage == nullptr ? std::vector<Cell>{} : cage->cells;
    std::erase(partners, cell);
    for (const auto [lesser, greater] : signs) {
        if (cell == lesser || cell == greater) {
            partners.push_back(cell == lesser ? greater : lesser);
        }
    }
    return partners;
}

void FillClues::sort() {
    std::ranges::sort(signs, {}, [](FillSign sign) {
        return FillSign{std::min(sign.lesser, sign.greater), std::max(sign.lesser, sign.greater)};
    });
    for (FillCage& cage : cages) {
        std::ranges::sort(cage.cells);
    }
    std::ranges::sort(cages, {}, [](const FillCage& cage) { return cage.cells.front(); });
}

FillProblem FillProblem::mirrored(bool flips_rows, bool flips_cols) const {
    const Size size = givens.size();
    const auto image = [&](Cell cell) {
        return Cell{flips_rows ? size.rows - 1 - cell.row : cell.row,
                    flips_cols ? size.cols - 1 - cell.col : cell.col};
    };
    FillClues other = clues;
    if (clues.is_map()) {
        const Grid<int> regions = clues.parts(size);
        other = FillClues::map_of(make_grid(size, [&](Cell cell) { return regions[image(cell)]; }));
    }
    for (FillSign& sign : other.signs) {
        sign = {image(sign.lesser), image(sign.greater)};
    }
    for (FillCage& cage : other.cages) {
        cage.cells = map_to_vector(cage.cells, image);
    }
    other.sort();
    FillBoard board = other.blank_board(size);
    for (const Cell cell : board.cells()) {
        board[other.seat_of(cell)] = givens[clues.seat_of(image(cell))];
    }
    return {std::move(board), std::move(other)};
}

} // namespace wonderland
