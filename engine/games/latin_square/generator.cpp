#include "engine/games/latin_square/generator.hpp"

#include "engine/games/latin_square/solver.hpp"
#include "engine/grid/direction.hpp"

#include <algorithm>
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

/// The attempts at a square with signs or cages, for each side from 4 up.
constexpr std::array clued_attempts{400, 600, 400, 250, 100, 50};
/// The share of all sides between cells that have a sign before any is taken away.
constexpr int signs_percent = 45;
constexpr int largest_easy_cage = 3;
constexpr int largest_cage = 4;

std::vector<int> shuffled(int count, Random& random) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

FillBoard random_square(const FillRivals& rivals, Random& random) {
    const FillBoard empty(rivals.size());
    std::vector<FillBoard> found;
    while (found.empty()) {
        Budget budget(budget_per_square);
        found = fill_by_trial(rivals, empty, 1, budget, &random);
    }
    return std::move(found.front());
}

/// Whether the given that was just removed can be deduced. If so, the rest follows as it did
/// before.
bool is_deducible(const FillProblem& problem, Cell taken, int highest) {
    LatinSolver solver(problem.givens, problem.clues);
    while (solver.cube().options(taken).size() > 1) {
        const auto finding = solver.find(highest);
        if (!finding) {
            return false;
        }
        solver.apply(*finding);
    }
    return true;
}

void remove_givens(FillProblem& problem, int fewest, int highest, Random& random) {
    FillBoard& board = problem.givens;
    int givens = board.size().area();
    for (const int index : shuffled(givens, random)) {
        const Cell cell = board.size().cell_at(index);
        const int value = std::exchange(board[cell], 0);
        if (givens > fewest && is_deducible(problem, cell, highest)) {
            --givens;
        } else {
            board[cell] = value;
        }
    }
}

/// The highest rung that it takes to complete the square, unless `highest` is too low for that.
std::optional<int> rung_needed(const FillProblem& problem, int highest) {
    const FillSurvey survey = LatinSolver(problem.givens, problem.clues).survey(highest);
    return std::ranges::count(survey.reached, 0) == 0 ? std::optional(survey.hardest)
                                                      : std::nullopt;
}

/// A true sign for every side between two cells, in a random order.
std::vector<FillSign> all_signs(const FillBoard& square, Random& random) {
    std::vector<FillSign> signs;
    for (const Cell cell : square.cells()) {
        for (const Direction side : side_directions) {
            if (const Cell next = step(cell, side);
                square.contains(next) && square[cell] < square[next]) {
                signs.push_back({cell, next});
            }
        }
    }
    random.shuffle(signs);
    return signs;
}

/// Takes away the givens that signs make up for, and then, above easy, the signs that are spare.
FillAttempt attempt_unequal(const FillBoard& square, const FillAim& aim, Random& random) {
    const bool is_easy = aim.difficulty == Difficulty::easy;
    FillProblem problem{square, {all_signs(square, random)}};
    std::vector<FillSign>& signs = problem.clues.signs;
    signs.resize(signs.size() * signs_percent / 100);
    remove_givens(problem, std::max(aim.size.area() - aim.most_blanks, is_easy ? aim.size.rows : 0),
                  aim.highest, random);
    int hardest = rung_needed(problem, aim.highest).value_or(-1);
    for (int index = count_of(signs) - 1; index >= 0 && !is_easy && count_of(signs) > aim.size.rows;
         --index) {
        const FillSign sign = signs[index];
        signs.erase(signs.begin() + index);
        if (const auto needed = rung_needed(problem, aim.highest)) {
            hardest = *needed;
        } else {
            signs.insert(signs.begin() + index, sign);
        }
    }
    return {std::move(problem), hardest};
}

/// The cells of a cell's cage, or a given alone.
std::vector<Cell> cage_around(const FillClues& clues, Cell cell) {
    const FillCage* cage = clues.cage_of(cell);
    return cage != nullptr ? cage->cells : std::vector{cell};
}

/// With one cage over these cells, in place of the givens and cages that were there.
FillProblem with_cage(FillProblem problem, FillCage cage, const FillBoard& square) {
    std::erase_if(problem.clues.cages, [&](const FillCage& other) {
        return std::ranges::count(cage.cells, other.cells.front()) > 0;
    });
    cage.total = cage.nothing();
    for (const Cell cell : cage.cells) {
        cage.total = cage.with(cage.total, square[cell]);
        problem.givens[cell] = 0;
    }
    problem.clues.cages.push_back(std::move(cage));
    return problem;
}

/// Joins neighbors into cages for as long as the square can still be solved: first two givens,
/// then a given and a cage, and last two cages.
FillAttempt attempt_cages(const FillBoard& square, const FillAim& aim, Random& random) {
    const int largest = aim.difficulty == Difficulty::easy ? largest_easy_cage : largest_cage;
    const std::vector<FillSign> sides = all_signs(square, random);
    FillAttempt attempt{{square}};
    for (const int givens_joined : {2, 1, 0}) {
        for (const auto [one, other] : sides) {
            const FillProblem& problem = attempt.problem;
            std::vector<Cell> cells = cage_around(problem.clues, one);
            const std::vector<Cell> more = cage_around(problem.clues, other);
            if (cells == more || count_of(cells) + count_of(more) > largest ||
                (cells.size() == 1 ? 1 : 0) + (more.size() == 1 ? 1 : 0) != givens_joined ||
                std::ranges::count(problem.givens, 0) + givens_joined > aim.most_blanks) {
                continue;
            }
            cells.insert(cells.end(), more.begin(), more.end());
            const auto kind = aim.cages.value_or(static_cast<FillCage::Kind>(random.below(2)));
            FillProblem joined = with_cage(problem, {std::move(cells), kind}, square);
            if (const auto needed = rung_needed(joined, aim.highest)) {
                attempt = {std::move(joined), *needed};
            }
        }
    }
    return attempt;
}

FillProblem best_clued(const FillRules& rules, const FillAim& aim, Random& random,
                       FillAttempt (*attempt)(const FillBoard&, const FillAim&, Random&)) {
    const FillRivals rivals(rules, aim.size);
    return fill_best_attempt(aim, clued_attempts.at(aim.size.rows - smallest_side),
                             [&] { return attempt(random_square(rivals, random), aim, random); });
}

/// Rows become columns, columns numbers and numbers rows. The answer is still forced, but a pair
/// may now be an X-wing, so each puzzle gives three chances at a difficulty.
FillBoard with_axes_rotated(const FillBoard& givens) {
    FillBoard turned(givens.size());
    for (const Cell cell : givens.cells()) {
        if (givens[cell] != 0) {
            turned[{givens[cell] - 1, cell.row}] = cell.col + 1;
        }
    }
    return turned;
}

} // namespace

FillProblem latin_generate_plain(const FillRules& rules, const FillAim& aim, Random& random) {
    const FillRivals rivals(rules, aim.size);
    const int fewest =
        aim.difficulty == Difficulty::easy ? aim.size.area() * easy_givens_percent / 100 : 0;
    FillBoard best;
    Rating hardest;
    for (int left = most_attempts.at(aim.size.rows - smallest_side); left > 0; --left) {
        FillProblem problem{random_square(rivals, random)};
        remove_givens(problem, fewest, aim.highest, random);
        FillBoard& board = problem.givens;
        for (int turn = 0; turn < 3; ++turn, board = with_axes_rotated(board)) {
            const auto [reached, rating, rung] = latin_survey(rivals, board);
            if (rung >= aim.lowest && rung <= aim.highest) {
                return problem;
            }
            if (rung < aim.lowest && std::pair(rating.difficulty, rating.par) >
                                         std::pair(hardest.difficulty, hardest.par)) {
                hardest = rating;
                best = board;
            }
        }
    }
    return {best};
}

FillProblem latin_generate_unequal(const FillRules& rules, const FillAim& aim, Random& random) {
    return best_clued(rules, aim, random, attempt_unequal);
}

FillProblem latin_generate_cages(const FillRules& rules, const FillAim& aim, Random& random) {
    return best_clued(rules, aim, random, attempt_cages);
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
