#include "engine/games/four_colors/generator.hpp"
#include "engine/games/four_colors/solver.hpp"
#include "engine/games/four_colors/waves.hpp"

#include <algorithm>
#include <utility>

namespace wonderland {
namespace {

constexpr int cells_per_region = 4;
constexpr int fewest_regions = 8;
/// The attempts at one map come to this many regions in all.
constexpr int regions_attempted = 50'000;
/// A map is given up if coloring it takes more trials than this for each region.
constexpr int trials_per_region = 4;

/// Regions start at random cells, and take turns to claim a free cell beside them.
Grid<int> random_regions(Size size, int count, Random& random) {
    auto starts = filter_to_vector(CellsOf{size}, [](Cell) { return true; });
    random.shuffle(starts);
    Grid<int> regions(size);
    std::vector<std::vector<Cell>> borders;
    for (int region = 1; region <= count; ++region) {
        borders.push_back({starts[region - 1]});
    }
    for (int turn = 0, unclaimed = size.area(); unclaimed > 0; ++turn) {
        std::vector<Cell>& border = borders[turn % count];
        std::erase_if(border, [&](Cell cell) { return regions[cell] != 0; });
        if (!border.empty()) {
            const Cell claimed = random.pick(border);
            regions[claimed] = turn % count + 1;
            --unclaimed;
            const std::vector<Cell> beside = four_colors_neighbors(size, claimed);
            border.insert(border.end(), beside.begin(), beside.end());
        }
    }
    return regions;
}

/// Takes each color that the techniques up to the aim's highest win back.
FillAttempt remove_colors(const FillRivals& rivals, FillBoard board, const FillAim& aim,
                          Random& random) {
    std::vector<Cell> seats = fill_blanks(rivals.clues().blank_board(aim.size));
    random.shuffle(seats);
    int hardest = -1;
    int blanks = 0;
    for (const Cell seat : seats) {
        const int color = std::exchange(board[seat], 0);
        MapSolver solver(rivals, board);
        const int needed = solver.survey(aim.highest).hardest;
        if (solver.blanks().empty() && blanks < aim.most_blanks) {
            hardest = needed;
            ++blanks;
        } else {
            board[seat] = color;
        }
    }
    return {{std::move(board), rivals.clues()}, hardest};
}

} // namespace

FillProblem four_colors_generate_map(const FillRules& rules, const FillAim& aim, Random& random) {
    const int area = aim.size.area();
    const int count = aim.regions.value_or(std::max(area / cells_per_region, fewest_regions));
    return fill_best_attempt(aim, regions_attempted / count, [&] {
        for (;;) {
            const FillRivals rivals(rules, aim.size,
                                    FillClues::map_of(random_regions(aim.size, count, random)));
            Budget budget(std::int64_t{trials_per_region} * count * area);
            auto colored =
                fill_by_trial(rivals, rivals.clues().blank_board(aim.size), 1, budget, &random);
            if (!colored.empty()) {
                return remove_colors(rivals, std::move(colored.front()), aim, random);
            }
        }
    });
}

} // namespace wonderland
