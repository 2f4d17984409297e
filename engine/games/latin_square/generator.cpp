#include "engine/games/latin_square/generator.hpp"

#include "engine/games/latin_square/cube.hpp"

#include <array>
#include <numeric>
#include <utility>

namespace wonderland {
namespace {

/// An easy square keeps this share of its givens, so that many cells are open at once.
constexpr int easy_givens_percent = 50;
/// For each side from 4 up. Below 6, more attempts find nothing harder.
constexpr std::array most_attempts{20, 100, 500, 450, 160, 90};
constexpr int smallest_side = latin_largest_side + 1 - count_of(most_attempts);
constexpr int budget_per_square = 200'000;

std::vector<int> shuffled(int count, Random& random) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

FillBoard random_square(const FillRivals& rivals, Random& random) {
    const FillBoard empty({rivals.value_count(), rivals.value_count()});
    std::vector<FillBoard> found;
    while (found.empty()) {
        Budget budget(budget_per_square);
        found = fill_by_trial(rivals, empty, 1, budget, &random);
    }
    return std::move(found.front());
}

/// Once the one given that was taken is won back, the rest follows as it did before.
bool wins_back(const FillBoard& board, Cell taken, Difficulty hardest) {
    LatinCube cube(board);
    while (cube.options(taken).size() > 1) {
        const auto finding = cube.find(hardest);
        if (!finding) {
            return false;
        }
        cube.apply(finding->pattern);
    }
    return true;
}

FillBoard carve(FillBoard board, Difficulty difficulty, Random& random) {
    int givens = board.size().area();
    const int fewest = difficulty == Difficulty::easy ? givens * easy_givens_percent / 100 : 0;
    for (const int index : shuffled(givens, random)) {
        const Cell cell = board.size().cell_at(index);
        const int value = std::exchange(board[cell], 0);
        if (givens > fewest && wins_back(board, cell, difficulty)) {
            --givens;
        } else {
            board[cell] = value;
        }
    }
    return board;
}

/// Rows become columns, columns numbers and numbers rows. The answer is still forced, but a pair
/// may now be an X-wing, so each carving gives three chances at a difficulty.
FillBoard tumbled(const FillBoard& givens) {
    FillBoard turned(givens.size());
    for (const Cell cell : givens.cells()) {
        if (givens[cell] != 0) {
            turned[{givens[cell] - 1, cell.row}] = cell.col + 1;
        }
    }
    return turned;
}

} // namespace

FillBoard latin_generate(const FillRivals& rivals, Difficulty difficulty, Random& random) {
    FillBoard best;
    Rating hardest;
    for (int left = most_attempts.at(rivals.value_count() - smallest_side); left > 0; --left) {
        FillBoard square = random_square(rivals, random);
        FillBoard board = carve(std::move(square), difficulty, random);
        for (int turn = 0; turn < 3; ++turn, board = tumbled(board)) {
            const Rating rating = latin_survey(board).rating;
            if (rating.difficulty == difficulty) {
                return board;
            }
            if (rating.difficulty < difficulty && std::pair(rating.difficulty, rating.par) >
                                                      std::pair(hardest.difficulty, hardest.par)) {
                hardest = rating;
                best = board;
            }
        }
    }
    return best;
}

FillBoard latin_twin(const FillBoard& givens, Random& random) {
    const std::vector<int> rows = shuffled(givens.rows(), random);
    const std::vector<int> cols = shuffled(givens.rows(), random);
    const std::vector<int> numbers = shuffled(givens.rows(), random);
    const bool is_turned = random.chance(50);
    FillBoard twin(givens.size());
    for (const Cell cell : givens.cells()) {
        const Cell moved{rows[cell.row], cols[cell.col]};
        twin[is_turned ? transposed(moved) : moved] =
            givens[cell] == 0 ? 0 : numbers[givens[cell] - 1] + 1;
    }
    return twin;
}

} // namespace wonderland
