#include "engine/games/four_colors/waves.hpp"

#include "engine/grid/direction.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wonderland {
namespace {

using namespace std::chrono_literals;

/// The fewest waves of a medium, a hard and a wacky board.
constexpr std::array<double, 3> wave_ceilings{3, 5, 8};

constexpr Millis time_to_settle = 3s;
constexpr Millis time_per_blank = 1500ms;
/// More for a blank that isn't forced at first, since it is looked at in vain.
constexpr Millis time_per_wait = 1200ms;
constexpr Millis time_per_cell = 100ms;
constexpr Millis time_per_wave = 1s;

std::vector<Cell> forced_among(const FillBoard& board, const std::vector<Cell>& blanks) {
    return filter_to_vector(
        blanks, [&](Cell cell) { return four_colors_options(board, cell).is_single(); });
}

} // namespace

std::string four_colors_name(int value) {
    constexpr std::array<const char*, four_colors_count> names{"red", "green", "blue", "yellow"};
    return names.at(value - 1);
}

std::vector<Cell> four_colors_neighbors(Size size, Cell cell) {
    auto neighbors =
        map_to_vector(side_directions, [&](Direction side) { return step(cell, side); });
    std::erase_if(neighbors, [&](Cell neighbor) { return !size.contains(neighbor); });
    return neighbors;
}

FillSet four_colors_options(const FillBoard& board, Cell cell) {
    FillSet options = FillSet::up_to(four_colors_count);
    for (const Direction side : side_directions) {
        if (const Cell neighbor = step(cell, side); board.contains(neighbor)) {
            options.remove(board[neighbor]);
        }
    }
    return options;
}

std::vector<Cell> four_colors_patch(const FillBoard& board, Cell blank) {
    std::vector<Cell> patch{blank};
    for (int index = 0; index < count_of(patch); ++index) {
        for (const Direction side : side_directions) {
            const Cell next = step(patch[index], side);
            if (board.contains(next) && board[next] == 0 && std::ranges::count(patch, next) == 0) {
                patch.push_back(next);
            }
        }
    }
    return patch;
}

FourColorsWaves four_colors_spread(FillBoard& board, std::vector<Cell> blanks) {
    std::vector<Cell> forced = forced_among(board, blanks);
    FourColorsWaves waves{.openings = count_of(forced)};
    for (; !forced.empty(); forced = forced_among(board, blanks)) {
        ++waves.count;
        for (const Cell cell : forced) {
            // On a board with no answer, a neighbor in the same wave may have taken its color.
            const FillSet options = four_colors_options(board, cell);
            board[cell] = options.empty() ? 0 : options.first();
        }
        std::erase_if(blanks, [&](Cell cell) { return board[cell] != 0; });
    }
    waves.is_complete = blanks.empty();
    return waves;
}

FillSurvey four_colors_survey(const FillRivals& /*rivals*/, const FillBoard& givens) {
    FillSurvey survey{givens};
    const std::vector<Cell> blanks = fill_blanks(givens);
    const FourColorsWaves waves = four_colors_spread(survey.reached, blanks);
    survey.rating = {time_to_settle + time_per_blank * count_of(blanks) +
                         time_per_wait * (count_of(blanks) - waves.openings) +
                         time_per_cell * givens.size().area() + time_per_wave * waves.count,
                     grade(waves.count, wave_ceilings)};
    survey.hardest = waves.count > 0 ? 0 : -1;
    return survey;
}

} // namespace wonderland
