#include "engine/games/fifteen/problem.hpp"

#include <algorithm>

namespace wonderland {
namespace {

/// Whether one position is the other, turned or mirrored.
bool look_alike(const FifteenPosition& one, const FifteenPosition& other) {
    constexpr int symmetries = 8;
    constexpr int last = FifteenPosition::size.rows - 1;
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
        bool is_same = true;
        for (const Cell cell : CellsOf{FifteenPosition::size}) {
            const Cell mirrored{symmetry % 2 == 1 ? last - cell.row : cell.row,
                                symmetry / 2 % 2 == 1 ? last - cell.col : cell.col};
            is_same = is_same && one[cell] == other[symmetry < 4 ? mirrored : transposed(mirrored)];
        }
        if (is_same) {
            return true;
        }
    }
    return false;
}

/// How many numbers are on the grid of a dealt puzzle. With more, a guess is as good as a thought.
Range usually_placed(FifteenTechnique technique) {
    if (technique == FifteenTechnique::long_trap) {
        return {2, 2};
    }
    return {technique == FifteenTechnique::open_line ? 5 : 4, 6};
}

FifteenPosition random_position(int placed, Random& random) {
    FifteenPosition position;
    while (position.placed() < placed && !position.is_over()) {
        position = position.after(random.pick(position.empty_cells()));
    }
    return position;
}

} // namespace

Result<FifteenProblem> FifteenProblem::of(const FifteenPosition& position) {
    if (position.is_over()) {
        return failure("the game on this grid is over: take the {} off", position.placed());
    }
    const std::vector<Cell> best = fifteen_choices(position, FifteenStrength::hard);
    const auto moves = fifteen_moves_to_win(position, best.front());
    if (!moves) {
        return failure("no cell for the {} forces a win on this grid: move a number",
                       position.next_number());
    }
    if (best.size() > 1) {
        return failure("this grid has more than one answer, since the {} wins in {} both in {} and "
                       "in {}: move a number",
                       position.next_number(), *moves, cell_in_words(best[0]),
                       cell_in_words(best[1]));
    }
    return FifteenProblem{position, best.front(), *moves,
                          fifteen_technique_of(position, best.front())};
}

FifteenProblem FifteenProblem::deal(FifteenTechnique technique, std::optional<int> placed,
                                    std::span<const FifteenProblem> avoid, Random& random) {
    constexpr int most_repeats = 30;
    const Range counts = placed ? Range{*placed, *placed} : usually_placed(technique);
    for (int repeats = 0;;) {
        const FifteenPosition position =
            random_position(static_cast<int>(random.within(counts)), random);
        if (position.is_over() || fifteen_forced_winner(position) != position.mover()) {
            continue;
        }
        const auto problem = of(position);
        const auto is_alike = [&](const FifteenProblem& other) {
            return look_alike(position, other.position);
        };
        if (problem && problem->technique == technique &&
            (std::ranges::none_of(avoid, is_alike) || ++repeats > most_repeats)) {
            return *problem;
        }
    }
}

std::vector<Cell> FifteenProblem::main_line() const {
    std::vector<Cell> cells;
    for (FifteenPosition now = position; !now.is_over(); now = now.after(cells.back())) {
        cells.push_back(now.mover() == position.mover() ? fifteen_advice(now).cell
                                                        : fifteen_defense(now));
    }
    return cells;
}

Cell fifteen_defense(const FifteenPosition& position) {
    const std::vector<Cell> longest = fifteen_choices(position, FifteenStrength::hard);
    const auto threat = position.chance_for(position.next_number() + 1);
    const auto block = std::ranges::find_if(
        longest, [&](Cell cell) { return threat && threat->line.covers(cell); });
    return block != longest.end() ? *block : longest.front();
}

} // namespace wonderland
