#include "engine/games/four_colors/generator.hpp"
#include "engine/games/four_colors/waves.hpp"
#include "engine/grid/direction.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

/// What a board should come as near to as it can, without going over.
struct Aim {
    int waves = 0;
    int blanks = 0;
    /// Smaller patches stay given. A lone blank is trivial, so a hard board has none.
    int least_patch = 1;
};

constexpr std::array<int, 4> waves_aimed{2, 4, 7, 16};
constexpr std::array<int, 4> least_patches{1, 1, 2, 3};
/// The attempts at one board come to this many cells in all.
constexpr int cells_attempted = 3000;
/// In judging an attempt, a wave is worth this many blanks.
constexpr int worth_of_wave = 4;
constexpr int tries_per_row = 6;

/// Paints a row, where it can, with the colors that the cells above it have yet to touch.
void paint_row(FillBoard& board, int row, Random& random) {
    for (Cell cell{row, 0}; cell.col < board.cols(); ++cell.col) {
        FillSet options = four_colors_options(board, cell);
        if (row > 0) {
            const FillSet wanted = options & four_colors_options(board, step(cell, Direction::up));
            options = wanted.empty() ? options : wanted;
        }
        board[cell] = random.pick(fill_members(options));
    }
}

/// Only a cell that touches three colors can be a blank, so this has as many as it can.
FillBoard random_coloring(Size size, Random& random) {
    FillBoard board(size);
    for (int row = 0; row < size.rows; ++row) {
        const FillBoard above = board;
        int most_forced = -1;
        for (int tried = 0; tried < tries_per_row; ++tried) {
            FillBoard painted = above;
            paint_row(painted, row, random);
            int forced = 0;
            for (Cell cell{std::max(row - 1, 0), 0}; cell.col < size.cols; ++cell.col) {
                forced += four_colors_options(painted, cell).is_single() ? 1 : 0;
            }
            if (forced > most_forced) {
                most_forced = forced;
                board = std::move(painted);
            }
        }
    }
    return board;
}

/// Blanks a given, unless its patch would then be stuck, too deep, or have too many ways in.
bool try_remove_given(FillBoard& board, Cell cell, int most_waves, int most_openings) {
    const int value = std::exchange(board[cell], 0);
    const std::vector<Cell> patch = four_colors_patch(board, cell);
    const FourColorsWaves waves = four_colors_spread(board, patch);
    for (const Cell member : patch) {
        board[member] = 0;
    }
    const bool is_taken =
        waves.is_complete && waves.count <= most_waves && waves.openings <= most_openings;
    board[cell] = is_taken ? 0 : value;
    return is_taken;
}

/// Takes givens from `start` onward, depth first, and says which. It takes at most `aim.blanks`.
std::vector<Cell> grow_patch(FillBoard& board, Cell start, Aim aim, int most_openings,
                             Random& random) {
    std::vector<Cell> taken;
    std::vector<Cell> waiting{start};
    while (!waiting.empty() && count_of(taken) < aim.blanks) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        if (board[cell] != 0 && try_remove_given(board, cell, aim.waves, most_openings)) {
            taken.push_back(cell);
            std::vector<Cell> neighbors = four_colors_neighbors(board.size(), cell);
            random.shuffle(neighbors);
            waiting.insert(waiting.end(), neighbors.begin(), neighbors.end());
        }
    }
    return taken;
}

/// Grows chains of blanks with one way in, and then branches on them.
FillBoard remove_givens(const FillBoard& coloring, Aim aim, Random& random) {
    auto starts = filter_to_vector(coloring.cells(), [&](Cell cell) {
        return four_colors_options(coloring, cell).is_single();
    });
    random.shuffle(starts);
    FillBoard board = coloring;
    for (const int most_openings : {1, coloring.size().area()}) {
        for (const Cell start : starts) {
            const std::vector<Cell> taken = grow_patch(board, start, aim, most_openings, random);
            if (taken.empty() || count_of(four_colors_patch(board, start)) >= aim.least_patch) {
                aim.blanks -= count_of(taken);
                continue;
            }
            for (const Cell cell : taken) {
                board[cell] = coloring[cell];
            }
        }
    }
    return board;
}

Aim measure(FillBoard board) {
    const std::vector<Cell> blanks = fill_blanks(board);
    return {four_colors_spread(board, blanks).count, count_of(blanks)};
}

FillBoard best_attempt(Size size, Aim aim, Random& random) {
    const auto worth = [](Aim of) { return of.waves * worth_of_wave + of.blanks; };
    FillBoard best;
    int best_worth = 0;
    for (int cells = 0; cells < cells_attempted || best_worth == 0; cells += size.area()) {
        // The smallest boards have no room for large patches.
        aim.least_patch = cells < cells_attempted ? aim.least_patch : 1;
        const FillBoard coloring = random_coloring(size, random);
        FillBoard board = remove_givens(coloring, aim, random);
        if (const int reached = worth(measure(board)); reached > best_worth) {
            best_worth = reached;
            best = std::move(board);
        }
        if (best_worth == worth(aim)) {
            break;
        }
    }
    return best;
}

} // namespace

FillProblem four_colors_generate_grid(const FillRules& /*rules*/, const FillAim& aim,
                                      Random& random) {
    const auto tier = static_cast<std::size_t>(aim.difficulty);
    return {
        best_attempt(aim.size, {waves_aimed[tier], aim.size.area(), least_patches[tier]}, random)};
}

FillBoard four_colors_twin(const FillBoard& givens, Random& random) {
    Aim aim = measure(givens);
    aim.least_patch = least_patches.back();
    for (const Cell blank : fill_blanks(givens)) {
        aim.least_patch = std::min(aim.least_patch, count_of(four_colors_patch(givens, blank)));
    }
    return best_attempt(givens.size(), aim, random);
}

} // namespace wonderland
