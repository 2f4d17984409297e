#include "engine/games/color_drop/board.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

/// Gives how far each tile came.
Grid<int> let_fall(DropBoard& board) {
    Grid<int> fallen(board.size());
    for (int col = 0; col < board.cols(); ++col) {
        int floor = board.rows() - 1;
        for (int row = floor; row >= 0; --row) {
            if (board[{row, col}] != drop_blank) {
                std::swap(board[{row, col}], board[{floor, col}]);
                fallen[{floor, col}] = floor - row;
                --floor;
            }
        }
    }
    return fallen;
}

} // namespace

std::string_view drop_color_name(char color) {
    constexpr std::array<std::string_view, 3> names{"red", "green", "blue"};
    return names.at(std::ranges::find(drop_colors, color) - drop_colors.begin());
}

int count_drop_tiles(const DropBoard& board) {
    return board.size().area() - count_drop_tiles(board, drop_blank);
}

int count_drop_tiles(const DropBoard& board, char color) {
    return static_cast<int>(std::ranges::count(board, color));
}

std::optional<Direction> DropSwap::direction() const {
    for (const Direction side : side_directions) {
        if (step(from, side) == to) {
            return side;
        }
    }
    return std::nullopt;
}

DropCascade DropCascade::of(DropBoard board) {
    DropCascade cascade;
    for (int place = 1;; ++place) {
        DropLink& link = cascade.links.emplace_back();
        link.fallen = let_fall(board);
        link.landed = board;
        blank_vertical_sequences(board);
        link.left = board;
        link.points =
            (count_drop_tiles(link.landed) - count_drop_tiles(board)) * drop_tile_points * place;
        if (link.points == 0) {
            return cascade;
        }
    }
}

DropCascade DropCascade::after(DropBoard board, DropSwap swap) {
    std::swap(board[swap.from], board[swap.to]);
    return of(std::move(board));
}

int DropCascade::points() const {
    int sum = 0;
    for (const DropLink& link : links) {
        sum += link.points;
    }
    return sum;
}

int DropCascade::chain() const {
    return static_cast<int>(
        std::ranges::count_if(links, [](const DropLink& link) { return link.points > 0; }));
}

bool is_drop_board_still(const DropBoard& board) {
    return DropCascade::of(board).board() == board;
}

bool has_drop_swap(const DropBoard& board) {
    for (const Cell cell : board.cells()) {
        for (const Cell other : {step(cell, Direction::right), step(cell, Direction::down)}) {
            if (board.contains(other) && board[other] != board[cell] &&
                DropCascade::after(board, {cell, other}).chain() > 0) {
                return true;
            }
        }
    }
    return false;
}

void fill_drop_board(DropBoard& board, Random& random) {
    for (int col = 0; col < board.cols(); ++col) {
        DropBoard column({board.rows(), 1}, drop_blank);
        for (int row = board.rows() - 1; row >= 0; --row) {
            char& tile = column[{row, 0}];
            tile = board[{row, col}];
            while (tile == drop_blank) {
                tile = random.pick(drop_colors);
                DropBoard tried = column;
                blank_vertical_sequences(tried);
                tile = tried[{row, 0}];
            }
            board[{row, col}] = tile;
        }
    }
}

bool DropTask::is_won() const {
    return points ? *points <= 0 : count_drop_tiles(board) == 0;
}

std::optional<DropCascade> DropTask::play(DropSwap swap) {
    DropCascade cascade = DropCascade::after(board, swap);
    if (moves == 0 || cascade.chain() == 0) {
        return std::nullopt;
    }
    board = cascade.board();
    --moves;
    if (points) {
        *points -= cascade.points();
    }
    return cascade;
}

bool DropTask::is_won_by(std::span<const DropSwap> swaps) const {
    DropTask task = *this;
    return std::ranges::all_of(swaps,
                               [&](DropSwap swap) { return !task.is_won() && task.play(swap); }) &&
           task.is_won();
}

} // namespace wonderland
